package policy

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"
	"unique"

	strict "github.com/go-json-experiment/json"
	"github.com/google/jsonschema-go/jsonschema"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/rego"

	"deskwall.example/deskwall/engine/internal/timeout"
	"deskwall.example/deskwall/internal/base/lists"
)

const (
	evalTimeout      = 5 * time.Second
	cachedDecisions  = 1 << 15 // a desk's clients, times its categories, times the usual scores
	decodedDecisions = 1 << 8
	maxCachedSize    = 8 << 10 // of a decision, in bytes
)

// A Query evaluates the rule "decision" of one package, with an In as its input
// and an Out as its result. It is safe for concurrent use.
type Query[In, Out any] struct {
	name        string
	limitMemory bool // only for an overlay: the built-in rules need little, and other work must not fail them
	prepared    func() (*rego.PreparedEvalQuery, error)
	fieldsRead  func() inputFields
	// A sandboxed policy is a pure function, so equal facts share one evaluation.
	decisions *cache
	decoded   *lru.Cache[string, Out] // by their JSON, if an Out is a cloner
}

// A cloner is a decision that can be copied, which is much quicker than decoding it again.
type cloner[Out any] interface{ Clone() Out }

// A cache maps the digest of some facts to their decision, as JSON. An entry is
// small whatever the size of the facts, and equal decisions are stored once.
type cache = lru.Cache[[sha256.Size]byte, unique.Handle[string]]

func newCache(size int) *cache {
	c, _ := lru.New[[sha256.Size]byte, unique.Handle[string]](size) // only a size below 1 is an error
	return c
}

// Declare returns the query of one package.
func Declare[In, Out any](p *Policies, name string) *Query[In, Out] {
	q := &Query[In, Out]{
		name: name, limitMemory: p.overlaid, fieldsRead: p.fieldsReadBy(name), decisions: newCache(cachedDecisions),
	}
	q.decoded, _ = lru.New[string, Out](decodedDecisions) // only a size below 1 is an error
	q.prepared = sync.OnceValues(func() (*rego.PreparedEvalQuery, error) { return prepare[In](p, name) })
	p.declared[name] = func() error {
		_, err := q.prepared()
		return err
	}
	return q
}

// Uncached returns the query with a cache of its own. It is for an input that will
// not come again, or a decision that must not stay in memory.
func (q *Query[In, Out]) Uncached() *Query[In, Out] {
	uncached := *q
	uncached.decisions = newCache(1)
	return &uncached
}

// prepare compiles one package and the library. A reference to a field that In
// lacks is an error here, where at run time it would only switch its rule off.
func prepare[In any](p *Policies, name string) (*rego.PreparedEvalQuery, error) {
	schemas, schemaErr := schemaOf[In]()
	needed, err := p.modulesFor(name)
	if err := errors.Join(schemaErr, err); err != nil {
		return nil, err
	}
	modules := byFile(lists.Map(needed, p.respell))
	compiler := ast.NewCompiler().WithCapabilities(p.capabilities).WithSchemas(schemas)
	compiler.Compile(modules)
	if compiler.Failed() {
		return nil, withHints(compiler.Errors)
	}
	decision := "data." + name + ".decision"
	if len(compiler.GetRules(ast.MustParseRef(decision))) == 0 {
		return nil, position(nil).Errorf("no rule %s", decision).
			WithHint("a file with the name of a built-in policy replaces it; to add rules, give the file another name").
			Coded("rego-compile")
	}
	prepared, err := rego.New(
		rego.Query(decision), rego.Compiler(compiler), rego.Store(p.data), rego.StrictBuiltinErrors(true),
	).PrepareForEval(context.Background()) // the result outlives the call that needed it first
	return &prepared, err
}

func schemaOf[T any]() (*ast.SchemaSet, error) {
	schema, err := jsonschema.For[T](nil)
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(schema)
	if err != nil {
		return nil, err
	}
	var document any // the form that OPA wants
	if err := json.Unmarshal(encoded, &document); err != nil {
		return nil, err
	}
	schemas := ast.NewSchemaSet()
	schemas.Put(ast.SchemaRootRef, document)
	return schemas, nil
}

// Decide returns the policy's decision, or the zero Out and an error.
func (q *Query[In, Out]) Decide(ctx context.Context, facts In) (Out, error) {
	var decision, none Out
	encoded, err := q.evaluate(ctx, facts)
	if err != nil {
		return none, fmt.Errorf("policy %s: %w", q.name, err)
	}
	if known, ok := q.decoded.Get(encoded); ok {
		return any(known).(cloner[Out]).Clone(), nil
	}
	if err := strict.Unmarshal([]byte(encoded), &decision, strict.RejectUnknownMembers(true)); err != nil {
		return none, fmt.Errorf("policy %s: malformed decision: %w", q.name, err)
	}
	if c, ok := any(decision).(cloner[Out]); ok && len(encoded) <= maxCachedSize {
		q.decoded.Add(encoded, c.Clone())
	}
	return decision, nil
}

func (q *Query[In, Out]) evaluate(ctx context.Context, facts In) (string, error) {
	input, err := json.Marshal(facts)
	if err != nil {
		return "", err
	}
	key := sha256.Sum256(input)
	if decision, ok := q.decisions.Get(key); ok {
		return decision.Value(), nil
	}
	parsed, err := ast.ValueFromReader(bytes.NewReader(input)) // or OPA would encode the facts again
	if err != nil {
		return "", err
	}
	results, err := q.run(ctx, rego.EvalParsedInput(parsed), rego.EvalMetrics(metrics.NoOp()))
	if err != nil {
		return "", err
	}
	if len(results) != 1 {
		return "", errors.New("the decision is undefined")
	}
	decision, err := json.Marshal(results[0].Expressions[0].Value)
	if err == nil && len(decision) <= maxCachedSize {
		q.decisions.Add(key, unique.Make(string(decision)))
	}
	return string(decision), err
}

func (q *Query[In, Out]) run(ctx context.Context, options ...rego.EvalOption) (rego.ResultSet, error) {
	prepared, err := q.prepared()
	if err != nil {
		return nil, err
	}
	ctx, cancel := timeout.Context(ctx, evalTimeout)
	defer cancel()
	if q.limitMemory {
		ctx, cancel = withMemoryLimit(ctx)
		defer cancel()
	}
	results, err := prepared.Eval(ctx, options...)
	if err != nil && ctx.Err() != nil { // OPA would only say that it was cancelled
		return nil, fmt.Errorf("stopped: %w", context.Cause(ctx))
	}
	return results, err
}

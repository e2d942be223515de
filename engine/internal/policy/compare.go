package policy

import (
	"context"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"

	"deskwall.example/deskwall/internal/usererr"
)

// A Comparison is a place where an overlay's rule compares a fact with a constant.
type Comparison struct {
	// Fact is a path from input or from a rule, with * for any member: input.after.status, verdict.findings.*.id.
	Fact     string
	Constant string
	At       usererr.Position
	Case     Case // that the fact is put in first
	// FromSettings means that the constant is written there, and Partial that it is compared with a part of the fact.
	FromSettings, Partial bool
}

// A Case is the name of the built-in that changes a text's letter case, or empty.
type Case string

// Of returns a text in that case.
func (c Case) Of(text string) string {
	switch string(c) {
	case ast.Lower.Name:
		return strings.ToLower(text)
	case ast.Upper.Name:
		return strings.ToUpper(text)
	default:
		return text
	}
}

// Comparisons returns those of the overlay's rules. It follows variables, imports, constants,
// and the overlay's functions in the same package.
func (p *Policies) Comparisons() []Comparison {
	overlays, err := p.overlayModules()
	if err != nil {
		return nil
	}
	w := comparer{isOverlay: p.isOverlay}
	if root, _ := storage.ReadOne(context.Background(), p.data, nil); root != nil { // the root is always there
		w.settings = ast.NewTerm(root.(ast.Value))
	}
	for _, module := range overlays {
		modules, _ := p.modulesFor(packageOf(module)) // the rest are built in, and so parse
		w.module(module, modules)
	}
	return w.found
}

// An operand is what is known of a term: the fact that it stands for, or the values that it may have.
type operand struct {
	fact   string
	inCase Case
	values []*ast.Term
	// fallbacks are what it may be instead of the fact.
	fallbacks []*ast.Term
	member    *operand // of a comprehension
}

// members returns what "some x in o" binds x to.
func (o operand) members() operand {
	if o.member != nil {
		return *o.member
	}
	var members operand
	if o.fact != "" {
		members.fact = o.fact + ".*"
	}
	for _, term := range o.values {
		add := func(member *ast.Term) { members.values = append(members.values, member) }
		switch collection := term.Value.(type) {
		case *ast.Array:
			collection.Foreach(add)
		case ast.Set:
			collection.Foreach(add)
		case ast.Object:
			collection.Foreach(func(_, value *ast.Term) { add(value) })
		}
	}
	return members
}

// keys returns what o can be indexed with.
func (o operand) keys() (keys operand) {
	for _, term := range o.values {
		switch collection := term.Value.(type) {
		case ast.Set:
			keys.values = append(keys.values, collection.Slice()...)
		case ast.Object:
			keys.values = append(keys.values, collection.Keys()...)
		}
	}
	return keys
}

func (o operand) field(key *ast.Term, name string) (field operand) {
	if o.fact != "" {
		field.fact = o.fact + "." + name
	}
	for _, term := range o.values {
		if object, isObject := term.Value.(ast.Object); isObject && object.Get(key) != nil {
			field.values = append(field.values, object.Get(key))
		}
	}
	return field
}

// A comparer walks the rules of modules.
type comparer struct {
	settings  *ast.Term
	isOverlay func(*ast.Module) bool
	found     []Comparison

	home      string // the module's package, without deskwall
	globals   map[ast.Var]operand
	added     []Comparison // the constants that rules add to sets, which are members whatever else is
	functions map[string][]*ast.Rule
	calls     int // how deep in them it is
	locals    map[ast.Var]operand
	at        *ast.Location
}

func (w *comparer) module(module *ast.Module, all []*ast.Module) {
	w.home, w.locals, w.added = strings.TrimPrefix(packageOf(module), "deskwall."), nil, nil
	w.globals = map[ast.Var]operand{"input": {fact: "input"}, "data": {values: []*ast.Term{w.settings}}}
	w.functions = make(map[string][]*ast.Rule)
	for _, imported := range module.Imports {
		w.globals[imported.Name()] = w.resolve(imported.Path)
	}
	for _, sibling := range all {
		for _, rule := range sibling.Rules {
			if packageOf(sibling) == packageOf(module) {
				w.declare(rule, w.isOverlay(sibling))
			}
		}
	}
	ast.WalkRules(module, func(rule *ast.Rule) bool {
		w.locals = make(map[ast.Var]operand)
		w.body(rule.Body)
		return false
	})
}

func (w *comparer) declare(rule *ast.Rule, isOverlay bool) {
	name, head := nameOf(rule), rule.Head
	if len(head.Args) > 0 && isOverlay {
		w.functions[name] = append(w.functions[name], rule)
	}
	global := w.globals[ast.Var(name)]
	global.fact = w.home + "." + name
	if head.Value != nil && len(head.Args) == 0 && len(head.Ref()) == 1 && head.Value.IsGround() {
		value := w.resolve(head.Value)
		global.values = append(global.values, value.values...)
		global.fallbacks = slices.Concat(global.fallbacks, value.values, value.fallbacks)
		if strings.HasPrefix(value.fact, "input.") { // it is another name for that
			global.fact, global.inCase = value.fact, value.inCase
		}
	}
	if member, isText := memberOf(rule).(ast.String); isText {
		w.added = append(w.added, Comparison{Fact: global.fact + ".*", Constant: string(member)})
	}
	w.globals[ast.Var(name)] = global
}

func (w *comparer) body(body ast.Body) {
	ast.WalkExprs(body, func(expr *ast.Expr) bool {
		w.at = expr.Location
		switch terms := expr.Terms.(type) {
		case *ast.Term:
			w.resolve(terms)
		case []*ast.Term:
			w.call(terms)
		case *ast.Every:
			w.bind(terms.Value, w.resolve(terms.Domain).members())
		case *ast.SomeDecl:
			if call, isCall := terms.Symbols[0].Value.(ast.Call); isCall {
				w.bind(call[len(call)-2], w.resolve(call[len(call)-1]).members())
			}
		}
		return false
	})
}

func (w *comparer) bind(term *ast.Term, to operand) {
	if name, isVar := term.Value.(ast.Var); isVar && w.locals != nil {
		w.locals[name] = to
	}
}

// call notes the comparison that a call makes, if it makes one, and returns its result.
func (w *comparer) call(call ast.Call) operand {
	operands := make([]operand, len(call)-1)
	for i, term := range call[1:] {
		operands[i] = w.resolve(term)
	}
	switch name := call[0].String(); {
	case w.functions[name] != nil:
		return w.enter(w.functions[name], operands)
	case len(operands) == 1 && (name == ast.Lower.Name || name == ast.Upper.Name):
		return operand{fact: operands[0].fact, inCase: Case(name), fallbacks: operands[0].fallbacks}
	case len(operands) == 1 && name == ast.TrimSpace.Name:
		return operands[0]
	case len(operands) == 3 && name == ast.ObjectGet.Name:
		path := []*ast.Term{call[2]}
		if array, isPath := call[2].Value.(*ast.Array); isPath {
			path = elementsOf(array)
		}
		got := w.follow(operands[0], path)
		got.fallbacks = operands[2].values
		return got
	case len(operands) != 2:
	case name == ast.Assign.Name || name == ast.Equality.Name && w.isUnbound(call[1]):
		w.bind(call[1], operands[1])
	case name == ast.Equal.Name || name == ast.NotEqual.Name || name == ast.Equality.Name:
		w.compare(operands[0], operands[1])
	case name == ast.Member.Name:
		w.compare(operands[0], operands[1].members())
	case slices.Contains([]string{ast.StartsWith.Name, ast.EndsWith.Name, ast.Contains.Name}, name):
		w.note(operands[0], operands[1], true)
	case name == ast.RegexMatch.Name:
		w.note(operands[1], operands[0], true)
	}
	return operand{}
}

func elementsOf(array *ast.Array) (elements []*ast.Term) {
	array.Foreach(func(element *ast.Term) { elements = append(elements, element) })
	return elements
}

func (w *comparer) isUnbound(term *ast.Term) bool {
	name, isVar := term.Value.(ast.Var)
	_, isLocal := w.locals[name]
	_, isGlobal := w.globals[name]
	return isVar && !isLocal && !isGlobal
}

// enter walks the rules of a function with some arguments. Its result is known only if it has one rule.
func (w *comparer) enter(rules []*ast.Rule, arguments []operand) (result operand) {
	const deepest = 3
	if w.calls == deepest {
		return operand{}
	}
	caller := *w
	w.calls++
	for _, rule := range rules {
		w.locals = make(map[ast.Var]operand)
		for i, parameter := range rule.Head.Args[:min(len(rule.Head.Args), len(arguments))] {
			w.bind(parameter, arguments[i])
			w.compare(arguments[i], operand{values: []*ast.Term{parameter}})
		}
		w.body(rule.Body)
		if len(rules) == 1 && rule.Else == nil && rule.Head.Value != nil {
			result = w.resolve(rule.Head.Value)
		}
	}
	w.calls, w.locals, w.at = caller.calls, caller.locals, caller.at
	return result
}

func (w *comparer) resolve(term *ast.Term) operand {
	switch value := term.Value.(type) {
	case ast.Var:
		if local, isLocal := w.locals[value]; isLocal {
			return local
		}
		return w.globals[value]
	case ast.Ref:
		return w.follow(w.resolve(value[0]), value[1:])
	case ast.Call:
		return w.call(value)
	case *ast.SetComprehension:
		w.body(value.Body)
		return operand{member: new(w.resolve(value.Term))}
	case *ast.ArrayComprehension:
		w.body(value.Body)
		return operand{member: new(w.resolve(value.Term))}
	default:
		return operand{values: []*ast.Term{term}}
	}
}

func (w *comparer) follow(o operand, path []*ast.Term) operand {
	for _, key := range path {
		if name, isText := key.Value.(ast.String); isText {
			o = o.field(key, string(name))
			continue
		}
		w.compare(w.resolve(key), o.keys())
		o = o.members()
	}
	return o
}

func (w *comparer) compare(a, b operand) {
	w.note(a, b, false)
	w.note(b, a, false)
}

// note records a comparison for each constant, if the first operand is a fact.
func (w *comparer) note(fact, constants operand, partial bool) {
	for _, term := range constants.values {
		c := Comparison{Fact: fact.fact}
		switch constant := term.Value.(type) {
		case ast.String:
			c.Constant = string(constant)
		case ast.Number:
			c.Constant = constant.String()
		}
		if c.Fact == "" || c.Constant == "" || slices.Contains(w.added, c) ||
			slices.ContainsFunc(fact.fallbacks, term.Equal) {
			continue
		}
		c.At, c.Case, c.Partial = position(term.Location), fact.inCase, partial
		if term.Location == nil {
			c.At, c.FromSettings = position(w.at), true
		}
		w.found = append(w.found, c)
	}
}

package pattern

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/dlclark/regexp2/v2/syntax"

	"deskwall.example/deskwall/internal/usererr"
)

// maxExpressionSize bounds a pattern with its word lists written out, since
// lists that name lists can multiply.
const maxExpressionSize = 1 << 20

// A Compiler compiles the patterns of one pack, and then their shared prefilter.
type Compiler struct {
	*listCompiler
	patterns []*Pattern
}

// A listCompiler is what the forks of a compiler share.
type listCompiler struct {
	sources Lists
	known   Known

	mutex      sync.Mutex
	lists      map[string]*fragment // nil while a list is being compiled
	sound      map[string]bool      // whether a list is known to compile
	plain      *plainReader
	badEntries []error
}

// A fragment is a checked pattern or word list.
type fragment struct {
	expression *expression
	shape      *shape
	branches   []branch
	shapes     []*shape // of each branch
}

// NewCompiler checks the word lists and returns a compiler for patterns that use
// them. The error joins their mistakes, and the compiler does without those entries.
func NewCompiler(lists Lists) (*Compiler, error) {
	return NewLazyCompiler(lists, Known{
		Compiles: func(Source) bool { return false }, Network: func(Digest) *Network { return nil },
	})
}

// NewLazyCompiler is like [NewCompiler], but spares itself the work whose result is known.
func NewLazyCompiler(lists Lists, known Known) (*Compiler, error) {
	c := &listCompiler{
		sources: lists, known: known,
		lists: make(map[string]*fragment), sound: make(map[string]bool, len(lists)), plain: newPlainReader(),
	}
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		if !c.isSoundList(name) {
			_, err := c.list(name, usererr.Position{})
			c.badEntries = append(c.badEntries, err)
		}
	}
	return &Compiler{listCompiler: c}, errors.Join(c.badEntries...)
}

// Compile checks and compiles a pattern. A mistake is a [*usererr.Problem].
func (c *Compiler) Compile(source Source) (*Pattern, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	p := &Pattern{Source: source, id: int32(len(c.patterns)) + 1}
	if c.isSound(source) {
		p.compiled = sync.OnceValue(func() *fragment { return c.mustCompile(source) })
	} else {
		f, err := c.fragment(source)
		if err != nil {
			return nil, err
		}
		p.compiled = func() *fragment { return f }
	}
	c.patterns = append(c.patterns, p)
	return p, nil
}

// Fork returns a compiler with the same word lists and no patterns yet, for
// patterns that run on other texts and so deserve a prefilter of their own.
func (c *Compiler) Fork() *Compiler { return &Compiler{listCompiler: c.listCompiler} }

func (c *listCompiler) list(name string, usedAt usererr.Position) (*fragment, error) {
	sources, exists := c.sources[name]
	switch list, begun := c.lists[name]; {
	case !exists:
		return nil, c.sources.Unknown(name, usedAt)
	case begun && list == nil:
		return nil, usedAt.Errorf("word list %q includes itself",
			name).WithHint("move the shared entries to a list of their own").Coded("circular-list")
	case begun:
		return list, nil
	}
	c.lists[name] = nil
	entries := make([]*fragment, 0, len(sources))
	for _, source := range sources {
		if entry, err := c.fragment(source); err != nil {
			c.badEntries = append(c.badEntries, err)
		} else {
			entries = append(entries, entry)
		}
	}
	c.lists[name] = anyOf(entries)
	return c.lists[name], nil
}

func anyOf(entries []*fragment) *fragment {
	list, shapes := &fragment{expression: alternation(entries)}, make([]*shape, len(entries))
	list.branches, list.shapes = make([]branch, 0, len(entries)), make([]*shape, 0, len(entries))
	for i, entry := range entries {
		shapes[i] = entry.shape
		list.branches = append(list.branches, entry.branches...)
		list.shapes = append(list.shapes, entry.shapes...)
	}
	list.shape = oneOf(listForm, shapes...)
	return list
}

func (f *fragment) asOneBranch() *fragment {
	f.branches, f.shapes = []branch{{f.shape.first, f.expression}}, []*shape{f.shape}
	return f
}

// fragment checks one pattern with its guards.
func (c *listCompiler) fragment(source Source) (*fragment, error) {
	f, err := c.unguarded(source, asMatch)
	if err == nil && len(source.Guards) > 0 {
		f, err = c.guarded(f, source.Guards)
	}
	switch {
	case err != nil:
		return nil, err
	case f.expression.size > maxExpressionSize:
		return nil, source.At.Errorf("the pattern is over %d MiB with its word lists written out",
			maxExpressionSize>>20).
			WithHint("use fewer or shorter lists in it").Coded("too-large")
	}
	return f, nil
}

// A use is what a pattern is written for. A guard's may start or end with a gap, or be just ^ or $.
type use bool

const (
	asMatch use = false
	asGuard use = true
)

// unguarded checks the text of a pattern. It reads an outline in which a placeholder stands for each
// word list and gap, so that a long list is analysed once however many patterns use it.
func (c *listCompiler) unguarded(source Source, as use) (*fragment, error) {
	if (Source{Text: source.Text}).IsWords() {
		return wordsFragment(source.Text), nil
	}
	tokens, err := tokenise(source)
	if err != nil {
		return nil, err
	}
	if last := len(tokens) - 1; last > 0 {
		opens, closes := tokens[0].syntax == "", tokens[last].syntax == ""
		if last == 2 && tokens[1].list != "" && opens && closes {
			return c.list(c.sources.resolve(source.Owner, tokens[1].list), source.At)
		}
		if as == asMatch && (opens && tokens[1].isGap || closes && tokens[last-1].isGap) {
			return nil, source.At.Errorf("a gap needs something on both sides").
				WithHint(`remove it, or write \~ for a tilde`).Coded("bad-pattern")
		}
	}
	f := &fragment{expression: &expression{pieces: make([]piece, 0, len(tokens))}}
	var placeholders []*shape
	for _, t := range tokens {
		var then *expression
		switch {
		case t.list != "":
			list, err := c.list(c.sources.resolve(source.Owner, t.list), source.At)
			if err != nil {
				return nil, err
			}
			placeholders, then = append(placeholders, list.shape), list.expression
		case t.isGap:
			placeholders = append(placeholders, anyText(t.gapWords+1))
		}
		f.expression.add(t.syntax, then)
	}
	f.shape = c.plain.read(tokens, placeholders)
	if f.shape == nil {
		f.shape, err = parseShape(source, as, tokens, placeholders)
	}
	if err != nil {
		return nil, err
	}
	return f.asOneBranch(), nil
}

// parseShape has regexp2 parse a pattern, with a named group in the place of each word list and gap.
func parseShape(source Source, as use, tokens []token, placeholders []*shape) (*shape, error) {
	var outline strings.Builder
	byGroup := make(map[string]*shape)
	for i, t := range tokens {
		name := fmt.Sprint("deskwallplaceholder", i)
		switch {
		case t.list != "":
			fmt.Fprintf(&outline, "(?<%s>x)", name)
		case t.isGap:
			fmt.Fprintf(&outline, `\b(?<%s>.*)\b`, name)
		default:
			outline.WriteString(t.syntax)
			continue
		}
		byGroup[name], placeholders = placeholders[0], placeholders[1:]
	}
	tree, err := syntax.Parse(outline.String(), noRewrites)
	switch {
	case err != nil:
		return nil, badSyntax(source, err)
	case tree.FindOptimizations.MinRequiredLength == 0 && (as == asMatch || !strings.ContainsAny(source.Text, "^$")):
		return nil, source.At.Errorf("the pattern %s matches the empty string", usererr.Quote(source.Text)).
			WithHint("look for a stray | or for a ? or * that makes everything optional").Coded("matches-empty")
	}
	return shapeOf(outline.String(), tree, byGroup), nil
}

func badSyntax(source Source, err error) error {
	reason := err.Error()
	if parse, ok := errors.AsType[*syntax.Error](err); ok { // its text quotes the outline, which the author never wrote
		reason = fmt.Sprintf(parse.Code.String(), parse.Args...)
	}
	return source.At.Errorf("bad pattern %s: %s", usererr.Quote(source.Text), reason).
		WithHint(`patterns are regexp2 syntax; to match one of ( ) [ ] . * + ? | literally, put \ before it`).
		Coded("bad-pattern")
}

package pattern

import (
	"errors"
	"fmt"
	"strings"

	"deskwall.example/deskwall/internal/base/lists"
)

// A Guard is a condition on the words beside a match. They are no part of the match, so a guard only
// ever takes matches away.
type Guard struct {
	Key   GuardKey
	AnyOf []Source
}

// A GuardKey is the key that a guard is written under.
type GuardKey string

// The keys.
const (
	After     GuardKey = "after"      // one of its patterns ends where the match starts
	NotAfter  GuardKey = "not_after"  // none does
	Except    GuardKey = "except"     // none starts where the match starts
	NotEnding GuardKey = "not_ending" // none ends where the match ends
	Before    GuardKey = "before"     // one starts where the match ends
	NotBefore GuardKey = "not_before" // none does
)

// guardEdge holds anywhere but between two word characters. Unlike edge it holds at an apostrophe,
// so that a guard can be "'s", and "user" guards against "user's" too.
const guardEdge = `(?:(?<!` + wordChar + `)|(?!` + wordChar + `))`

// lookArounds holds the syntax that goes before and after a guard's patterns.
var lookArounds = map[GuardKey]struct{ opening, closing string }{
	After:     {`(?<=` + guardEdge, guardEdge + ` ?)`},
	NotAfter:  {`(?<!` + guardEdge, guardEdge + ` ?)`},
	Except:    {`(?!`, guardEdge + `)`},
	NotEnding: {`(?<!` + guardEdge, `)`},
	Before:    {`(?= ?` + guardEdge, guardEdge + `)`},
	NotBefore: {`(?! ?` + guardEdge, guardEdge + `)`},
}

// NeedsContext reports whether the pattern matches only beside certain words.
func (s Source) NeedsContext() bool {
	for _, g := range s.Guards {
		if g.Key == After || g.Key == Before {
			return true
		}
	}
	return strings.Contains(s.Text, "(?<=") || strings.Contains(s.Text, "(?=")
}

// Parts returns the pattern and those of its guards.
func (s Source) Parts() []Source {
	parts := []Source{s}
	for _, g := range s.Guards {
		parts = append(parts, g.AnyOf...)
	}
	return parts
}

// String returns the pattern on one line, with its guards.
func (s Source) String() string {
	var line strings.Builder
	line.WriteString(s.Text)
	for _, g := range s.Guards {
		texts := lists.Map(g.AnyOf, Source.String)
		fmt.Fprintf(&line, "  [%s: %s]", g.Key, strings.Join(texts, ", "))
	}
	return line.String()
}

// guarded returns a fragment with a look-around for each guard.
func (c *listCompiler) guarded(match *fragment, guards []Guard) (*fragment, error) {
	var (
		leading, trailing expression
		errs              []error
	)
	f := &fragment{expression: &leading, shape: match.shape}
	for _, g := range guards {
		var options []*fragment
		for _, source := range g.AnyOf {
			if option, err := c.unguarded(source, asGuard); err != nil {
				errs = append(errs, err)
			} else {
				options = append(options, option)
			}
		}
		if g.Key == After || g.Key == Before {
			shapes := lists.Map(options, func(option *fragment) *shape { return option.shape })
			f.shape = f.shape.beside(oneOf(choiceForm, shapes...), g.Key)
		}
		side := &leading
		if g.Key == NotEnding || g.Key == Before || g.Key == NotBefore {
			side = &trailing
		}
		side.add(lookArounds[g.Key].opening, alternation(options))
		side.add(lookArounds[g.Key].closing, nil)
	}
	leading.add("(?:", match.expression)
	leading.add(")", &trailing)
	return f.asOneBranch(), errors.Join(errs...)
}

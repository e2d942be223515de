// Package quickre spares package regexp the texts that cannot match. A pattern with no literal prefix is tried
// at every byte, which is a hundred times slower than looking for a string that each match must hold.
package quickre

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unicode"

	"deskwall.example/deskwall/internal/base/lazy"
)

// A Regexp is a pattern with the strings of which each match holds one.
type Regexp struct {
	pattern func() *regexp.Regexp // most never meet a text with one of their clues
	clues   func() []string       // folded; "" is in every text
}

// Compile is like [regexp.Compile].
func Compile(pattern string) (*Regexp, error) {
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil, err
	}
	found, _ := clues(tree)
	return &Regexp{lazy.Regexp(pattern), func() []string { return found }}, nil
}

// MustCompile is like [lazy.Regexp].
func MustCompile(pattern string) *Regexp {
	return &Regexp{lazy.Regexp(pattern), sync.OnceValue(func() []string {
		re, err := Compile(pattern)
		if err != nil {
			panic(err)
		}
		return re.clues()
	})}
}

// A Text is a string that is ready for many patterns.
type Text struct{ source, folded string }

// NewText prepares a string.
func NewText(s string) Text { return Text{s, fold(s)} }

func (t Text) String() string { return t.source }

func fold(s string) string {
	return strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, s)
}

func (re *Regexp) mayMatch(t Text) bool {
	return slices.ContainsFunc(re.clues(), func(clue string) bool { return strings.Contains(t.folded, clue) })
}

// Match reports whether the text holds a match.
func (re *Regexp) Match(t Text) bool { return re.mayMatch(t) && re.pattern().MatchString(t.source) }

// Replace is like [regexp.Regexp.ReplaceAllString].
func (re *Regexp) Replace(t Text, with string) Text {
	if !re.mayMatch(t) {
		return t
	}
	if replaced := re.pattern().ReplaceAllString(t.source, with); replaced != t.source {
		return NewText(replaced)
	}
	return t
}

// clues returns strings of which each match holds one, and whether each match is nothing but one of them.
func clues(re *syntax.Regexp) (found []string, exact bool) {
	switch re.Op {
	case syntax.OpLiteral:
		return []string{fold(string(re.Rune))}, true
	case syntax.OpEmptyMatch, syntax.OpWordBoundary:
		return []string{""}, true
	case syntax.OpPlus:
		found, _ = clues(re.Sub[0])
		return found, false
	case syntax.OpCapture, syntax.OpAlternate:
		exact = true
		for _, sub := range re.Sub {
			own, ownExact := clues(sub)
			found, exact = append(found, own...), exact && ownExact
		}
		return found, exact
	case syntax.OpConcat:
		return sequenceClues(re.Sub)
	default:
		return []string{""}, false
	}
}

// sequenceClues joins the clues of neighbours that are exact, and takes the run whose shortest clue is longest.
func sequenceClues(parts []*syntax.Regexp) (best []string, exact bool) {
	const most = 64
	shortest := func(clues []string) int {
		return len(slices.MinFunc(clues, func(a, b string) int { return len(a) - len(b) }))
	}
	best, run, exact := []string{""}, []string{""}, true
	for _, part := range parts {
		own, ownExact := clues(part)
		joins := ownExact && len(run)*len(own) <= most
		if joins {
			own = product(run, own)
		}
		if shortest(own) > shortest(best) {
			best = own
		}
		run, exact = own, exact && joins
		if !ownExact {
			run = []string{""}
		}
	}
	if exact {
		return run, true
	}
	return best, false
}

func product(heads, tails []string) (joined []string) {
	for _, head := range heads {
		for _, tail := range tails {
			joined = append(joined, head+tail)
		}
	}
	return joined
}

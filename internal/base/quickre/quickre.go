// Package quickre spares package regexp the texts that cannot match. A pattern with no literal prefix is tried
// at every byte, which is a hundred times slower than looking for a string that each match must hold.
package quickre

import (
	"regexp"
	"regexp/syntax"
	"strings"
	"sync"
	"unicode"

	"deskwall.example/deskwall/internal/base/lazy"
)

// A Regexp is a pattern with the clue that each match leaves.
type Regexp struct {
	pattern func() *regexp.Regexp // most never meet a text with their clue
	clue    func() clue
}

// Compile is like [regexp.Compile].
func Compile(pattern string) (*Regexp, error) {
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil, err
	}
	return &Regexp{lazy.Regexp(pattern), sync.OnceValue(func() clue { return clueOf(tree) })}, nil
}

// MustCompile is like [lazy.Regexp].
func MustCompile(pattern string) *Regexp {
	return &Regexp{lazy.Regexp(pattern), sync.OnceValue(func() clue {
		re, err := Compile(pattern)
		if err != nil {
			panic(err)
		}
		return re.clue()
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

func (re *Regexp) mayMatch(t Text) bool { return re.clue()(t.folded) }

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

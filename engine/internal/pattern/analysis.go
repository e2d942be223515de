package pattern

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2/syntax"
)

// noRewrites keeps a parse tree close to its source. Left to right, regexp2 spends
// most of its time on rewrites, and some hold only if nothing follows the pattern.
var noRewrites = syntax.ParseOptions{RegexOptions: syntax.RightToLeft}

var possessive = regexp.MustCompile(`(?:[*+?]|[\d,]\})\+`)

// smallSet is the size up to which a character class is spelt out: the digits just fit.
const smallSet = 10

// shapeOf reads the tree of an outline, parsed with noRewrites. It is given the shapes
// of the word lists and gaps, by the name of the group that stands for each.
func shapeOf(outline string, tree *syntax.RegexTree, placeholders map[string]*shape) *shape {
	// What atomic groups and possessive loops match depends on the direction, so their tree tells nothing.
	if strings.Contains(outline, "(?>") || possessive.MatchString(outline) {
		return anyText(positionCount)
	}
	a := make(shapeReader, len(placeholders))
	for name, placeholder := range placeholders {
		a[tree.Capnames[name]] = placeholder
	}
	return a.shape(tree.Root)
}

// A shapeReader holds the placeholders by the numbers of their groups.
type shapeReader map[int]*shape

func (a shapeReader) shape(n *syntax.RegexNode) *shape {
	switch n.T {
	case syntax.NtOne, syntax.NtNotone, syntax.NtSet:
		return character(n)
	case syntax.NtOneloop, syntax.NtOnelazy, syntax.NtNotoneloop,
		syntax.NtNotonelazy, syntax.NtSetloop, syntax.NtSetlazy:
		return character(n).repeated(n.M, n.N)
	case syntax.NtMulti:
		return literalShape(string(n.Str))
	case syntax.NtEmpty, syntax.NtPosLook, syntax.NtNegLook, syntax.NtNonboundary:
		return emptyShape
	case syntax.NtBoundary, syntax.NtEnd, syntax.NtEndZ, syntax.NtBol, syntax.NtEol:
		return boundaryShape
	case syntax.NtBeginning:
		return textStartShape
	case syntax.NtLoop, syntax.NtLazyloop:
		return a.shape(n.Children[0]).repeated(n.M, n.N)
	case syntax.NtCapture:
		if placeholder := a[n.M]; placeholder != nil {
			return placeholder
		}
		return a.shape(n.Children[0])
	case syntax.NtGroup:
		return a.shape(n.Children[0])
	case syntax.NtConcatenate:
		parts := a.shapes(n.Children)
		slices.Reverse(parts)
		return sequence(parts...)
	case syntax.NtAlternate:
		return oneOf(choiceForm, a.shapes(n.Children)...)
	default:
		return anyText(positionCount)
	}
}

func (a shapeReader) shapes(nodes []*syntax.RegexNode) []*shape {
	all := make([]*shape, len(nodes))
	for i, n := range nodes {
		all[i] = a.shape(n)
	}
	return all
}

func literalShape(text string) *shape {
	parts := make([]*shape, 0, usualSteps)
	for _, s := range units(text) {
		parts = append(parts, unit(s))
	}
	return sequence(parts...)
}

// character returns the shape of the one character that a node matches, or loops over.
func character(n *syntax.RegexNode) *shape {
	switch {
	case n.IsOneFamily():
		return unit(string(n.Ch))
	case n.IsNotoneFamily():
		return class(func(r rune) bool { return r != n.Ch })
	}
	listed := n.Set.GetSetChars(smallSet)
	if listed == nil || n.Set.IsNegated() {
		return class(n.Set.Contains)
	}
	return oneOf(choiceForm, characters(listed)...)
}

// class returns the shape of a character class that may reach beyond ASCII.
func class(contains func(rune) bool) *shape {
	members, found := make([]rune, 0, utf8.RuneSelf), mark
	for r := range rune(utf8.RuneSelf) {
		if contains(r) {
			members, found = append(members, r), found|kindOf(byte(r))
		}
	}
	if len(members) <= smallSet {
		return oneOf(choiceForm, append(characters(members), unit(beyondASCII))...)
	}
	s := &shape{first: found, last: found}
	if found&space != 0 {
		s.spaces.Most = 1
	}
	return s
}

func characters(runes []rune) (all []*shape) {
	for _, r := range runes {
		all = append(all, unit(string(r)))
	}
	return all
}

// units yields each run of letters in s and each other character, with its offset.
func units(s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for start, end := 0, 0; start < len(s); start = end {
			for end < len(s) && kindOf(s[end]).hasLetter() {
				end++
			}
			if end == start {
				_, size := utf8.DecodeRuneInString(s[start:])
				end += size
			}
			if !yield(start, s[start:end]) {
				return
			}
		}
	}
}

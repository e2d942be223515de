package scorer

import (
	"maps"
	"slices"
	"strings"
)

// In a weights file a token is a stem, or a cue's name after cueMark. Either has
// negationMark before it where a negator reaches it.
const (
	cueMark      = "$"
	negationMark = "!"
)

// A token is the number of a stem or a cue, doubled, so that its last bit can say whether it is negated.
type token uint32

// The tokens that every dictionary has.
const (
	noToken token = 2 * iota
	unknownToken
	clauseEndToken

	negated token = 1
)

// A dictionary numbers tokens, so that each word of a ticket is looked up once however many terms it is in.
type dictionary struct {
	tokens map[string]token
	names  []string // by number
}

func newDictionary() dictionary {
	return dictionary{map[string]token{clauseEnd: clauseEndToken}, []string{"", "", clauseEnd}}
}

// clone leaves room for some more tokens.
func (d *dictionary) clone(room int) dictionary {
	tokens := make(map[string]token, len(d.tokens)+room)
	maps.Copy(tokens, d.tokens)
	return dictionary{tokens, slices.Grow(slices.Clone(d.names), room)}
}

// intern returns the token that is written so, and numbers it if it is new.
func (d *dictionary) intern(written string) token {
	name, isNegated := strings.CutPrefix(written, negationMark)
	t, known := d.tokens[name]
	if !known {
		t, name = token(2*len(d.names)), strings.Clone(name) // names side by side are quicker to compare with
		d.tokens[name], d.names = t, append(d.names, name)
	}
	if isNegated {
		return t | negated
	}
	return t
}

// appendInterned appends the token of each word's stem.
func (d *dictionary) appendInterned(tokens []token, words []string) []token {
	for _, word := range words {
		tokens = append(tokens, d.intern(stemOf(word)))
	}
	return tokens
}

func (d *dictionary) isCue(t token) bool { return strings.HasPrefix(d.names[t/2], cueMark) }

// spell returns a term as a weights file has it.
func (d *dictionary) spell(t term) string {
	spell := func(t token) string { return strings.Repeat(negationMark, int(t&negated)) + d.names[t/2] }
	return strings.TrimSuffix(spell(t.first)+" "+spell(t.second), " ")
}

package support

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"deskwall.example/deskwall/engine/internal/entity"
	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/engine/internal/meaning"
	"deskwall.example/deskwall/engine/internal/text"
	"deskwall.example/deskwall/internal/base/stem"
)

// A Vocabulary says which words matter, and which of them are alike or opposed. It is safe for concurrent use.
type Vocabulary struct {
	small, drastic, limits, conditions, determiners set // of words
	grammars                                        map[string]set

	everyday, switches set               // of stems
	synonyms           map[string]string // the group that a stem is in
	poles              map[string]pole
}

type set map[string]bool

// A pole is one side of a pair of opposites. The other side is its negative, and 0 is neither.
type pole int

// A word is any but a small one.
type word struct {
	text              string
	key               string // the same for its inflections and synonyms
	everyday, drastic bool
	pole              pole
	direction         *meaning.Direction
}

func (w word) matters() bool { return !w.everyday }

// NewVocabulary indexes a pack's wording.
func NewVocabulary(w entity.Wording) *Vocabulary {
	v := &Vocabulary{
		small: set{}, limits: wordsIn(w.Limits...), conditions: wordsIn(w.Conditions...), grammars: map[string]set{},
		everyday: stemsIn(w.Everyday...), drastic: wordsIn(w.Drastic...), switches: stemsIn(w.Switches...),
		determiners: wordsIn(w.Determiners...), synonyms: map[string]string{}, poles: map[string]pole{},
	}
	for language, words := range w.Grammar {
		v.grammars[language] = wordsIn(words)
		maps.Copy(v.small, v.grammars[language])
	}
	for _, group := range w.Synonyms {
		for s := range stemsIn(group) {
			v.synonyms[s] = group
		}
	}
	for i, pair := range w.Opposites {
		for s := range stemsIn(pair.One) {
			v.poles[s] = pole(i + 1)
		}
		for s := range stemsIn(pair.Other) {
			v.poles[s] = -pole(i + 1)
		}
	}
	return v
}

// A link, an address or a file's name is one word.
var wordShape = regexp.MustCompile(`[\pL\pN]+(?:[.:@']+[\pL\pN]+|://\S+)*`)

func wordsOf(normal string) []string { return wordShape.FindAllString(normal, -1) }

func wordsIn(lines ...string) set {
	words := set{}
	for _, w := range wordsOf(text.Normalise(strings.Join(lines, " ")).Text) {
		words[w] = true
	}
	return words
}

func stemsIn(lines ...string) set {
	stems := set{}
	for w := range wordsIn(lines...) {
		stems[stem.Of(w)] = true
	}
	return stems
}

// words leaves out those with a digit or an address, which are details.
func (v *Vocabulary) words(normal string) (words []word) {
	isDetail := func(r rune) bool { return unicode.IsDigit(r) || r == '.' || r == '@' }
	for _, w := range wordsOf(normal) {
		elided, rest, found := strings.Cut(w, "'")
		if found && v.small[elided] { // "we'll", "l'imprimante"
			w = rest
		}
		if v.small[w] || len(w) < 2 || strings.ContainsFunc(w, isDetail) {
			continue
		}
		s := stem.Of(w)
		words = append(words, word{
			text: w, key: cmp.Or(v.synonyms[s], s), everyday: v.everyday[s], drastic: v.drastic[w], pole: v.poles[s],
		})
	}
	return words
}

// language returns the one whose small words are commonest in some sentences.
func (v *Vocabulary) language(sentences []indicator.Statement) (commonest string) {
	counts := map[string]int{}
	for _, s := range sentences {
		for _, w := range wordsOf(s.Text) {
			for language, small := range v.grammars {
				if small[w] {
					counts[language]++
				}
			}
		}
	}
	for _, language := range append([]string{english}, slices.Sorted(maps.Keys(counts))...) { // English wins a tie
		if counts[language] > counts[commonest] {
			commonest = language
		}
	}
	return commonest
}

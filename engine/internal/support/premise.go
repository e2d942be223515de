package support

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"deskwall.example/deskwall/internal/base/lists"
)

// A premise is this many sentences, as far as they fit in so many words.
const premiseSentences, premiseWords = 3, 60

// A sourceSentence is a sentence of one of a reply's sources.
type sourceSentence struct {
	source *document
	number int
}

// premise returns the sentences that are most like some clauses, in their own order. It is empty if there are
// none in English. The nearest to each clause are chosen first, and only their documents count.
func premise(clauses []clause, neighbours [][]neighbour) string {
	likeness, documents := map[sourceSentence]float64{}, map[*document]bool{}
	wanted := 1 // is enough for a greeting
	for i, near := range neighbours {
		if len(near) == 0 {
			return ""
		}
		documents[near[0].source] = true
		if clauses[i].weight() > 0 {
			likeness[near[0].sourceSentence()], wanted = 1+near[0].likeness, premiseSentences
		}
	}
	for _, near := range neighbours {
		for _, n := range near {
			if documents[n.source] {
				s := n.sourceSentence()
				likeness[s] = max(likeness[s], n.likeness+n.closeness(near[0]))
			}
		}
	}
	inOrder := func(a, b sourceSentence) int { return cmp.Or(a.source.rank-b.source.rank, a.number-b.number) }
	ranked := slices.SortedFunc(maps.Keys(likeness), func(a, b sourceSentence) int {
		return cmp.Or(cmp.Compare(likeness[b], likeness[a]), inOrder(a, b))
	})
	var chosen []sourceSentence
	words := 0
	for _, s := range ranked[:min(len(ranked), wanted)] {
		if !s.source.mayBeEnglish() {
			return ""
		}
		more := len(strings.Fields(s.text()))
		if chosen == nil || words+more <= premiseWords {
			chosen, words = append(chosen, s), words+more
		}
	}
	slices.SortFunc(chosen, inOrder)
	return strings.Join(lists.Map(chosen, sourceSentence.text), " ")
}

// closeness favours the sentences around the nearest one. The warning about a step stands beside it, and may have
// fewer of its words than a step of another section has.
func (n neighbour) closeness(nearest neighbour) float64 {
	const reach, bonus = 2, 0.15
	if n.source == nearest.source && max(n.sentence-nearest.sentence, nearest.sentence-n.sentence) <= reach {
		return bonus
	}
	return 0
}

func (n neighbour) sourceSentence() sourceSentence { return sourceSentence{n.source, n.sentence} }

// text ends a heading or an item of a list with a full stop, so that it does not run into the next sentence.
func (s sourceSentence) text() string {
	written := plain(s.source.sentences[s.number].At.Of(s.source.written))
	if last, _ := utf8.DecodeLastRuneInString(written); unicode.IsLetter(last) || unicode.IsDigit(last) {
		return written + "."
	}
	return written
}

func (d *document) mayBeEnglish() bool { return d.language == english || d.language == "" }

var markup = strings.NewReplacer("*", "", "`", "", "#", "")

// plain leaves out markup, and the end of a word so long that it can only be a link or a path.
func plain(written string) string {
	const longestWord = 40
	words := strings.Fields(strings.Trim(markup.Replace(written), " \t\r\n->"))
	return strings.Join(lists.Map(words, func(w string) string { return fmt.Sprintf("%.*s", longestWord, w) }), " ")
}

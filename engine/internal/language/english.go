package language

import (
	"slices"

	"deskwall.example/deskwall/engine/internal/indicator"
)

// IsEnglish reports whether a text, taken as a whole, is not plainly in another language.
func (m *Model) IsEnglish(sentences []indicator.Sentence) bool {
	const margin = 3 * nat
	var (
		sum          scores
		otherScripts int // bytes, less those in the Latin script
	)
	for i := range sentences {
		s := &sentences[i]
		for w := range words(s.Text) {
			if w.script != latin {
				otherScripts += len(w.Of(s.Text))
				continue
			}
			otherScripts -= len(w.Of(s.Text))
			var one leadSum
			one.add(m.leadsOf(usage{normal: w.Of(s.Text), written: s.Written(w.Span)}))
			for class := range sum {
				sum[class] += one.of(uint(class))
			}
		}
	}
	return otherScripts <= 0 && max(slices.Max(sum[english+1:]), sum[other]) <= sum[english]+margin+minorCost
}

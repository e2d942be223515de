package scorer

import (
	"cmp"
	"slices"

	"deskwall.example/deskwall/engine/internal/indicator"
)

// A Word is a word of a ticket, and what it adds to the log-odds of an incident.
type Word struct {
	Text   string
	Weight float64
}

// Strongest returns the words of the passage that scored, the most incident-like
// first. A pair of words counts for the later one.
func (m *Model) Strongest(ticket []indicator.Sentence) (found []Word) {
	r, b := m.newReader(), newBag(m.weights)
	passage, _ := b.best(r.read(ticket, &m.table))
	b.hold(passage)
	uncounted, weights := slices.Clone(b.features), make(map[string]float64)
	for _, p := range passage {
		for _, t := range r.termsOf(ticket[p.Sentence].Masked()) {
			if f, known := m.lookUp(t.term); known && slices.Contains(uncounted, f) {
				uncounted = slices.DeleteFunc(uncounted, func(other feature) bool { return other == f })
				weights[r.words[t.at]] += m.weights[f] / b.divisor()
			}
		}
	}
	for text, weight := range weights {
		found = append(found, Word{text, weight})
	}
	slices.SortFunc(found, func(a, b Word) int {
		return cmp.Or(cmp.Compare(b.Weight, a.Weight), cmp.Compare(a.Text, b.Text))
	})
	return found
}

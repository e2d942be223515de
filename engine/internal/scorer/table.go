package scorer

import (
	"math/bits"
	"slices"
)

// A table numbers terms in the order that they are added. Every process fills one as it starts and
// looks up two terms for each word, and a map takes twice as long over both.
type table struct {
	slots []slot // by open addressing, and at most two thirds full
	count int
}

// A slot is empty if its term is the zero one.
type slot struct {
	term    term
	feature feature
}

func newTable(size int) table {
	slots := make([]slot, size+size/2+2)
	for i := range slots { // a fresh page that is read before it is written faults twice
		slots[i].feature = -1
	}
	return table{slots: slots}
}

// home returns where the search for a term starts.
func (tb *table) home(t term) uint64 {
	const golden = 0x9e3779b97f4a7c15
	hash := (uint64(t.first)<<32 | uint64(t.second)) * golden
	at, _ := bits.Mul64((hash^hash>>32)*golden, uint64(len(tb.slots)))
	return at
}

// find returns the slot that holds a term, or else the empty one where it belongs.
func (tb *table) find(t term) *slot {
	at := tb.home(t)
	for tb.slots[at].term != t && tb.slots[at].term.first != noToken {
		at++
		if at == uint64(len(tb.slots)) {
			at = 0
		}
	}
	return &tb.slots[at]
}

func (tb *table) lookUp(t term) (feature, bool) {
	s := tb.find(t)
	return s.feature, s.term == t
}

// appendFeatures appends the numbers of those terms that have one. It fetches
// many slots before it looks at any, so that their waits for memory overlap.
func (tb *table) appendFeatures(features []feature, terms []placedTerm) []feature {
	var homes [32]slot
	for block := range slices.Chunk(terms, len(homes)) {
		for i, t := range block {
			homes[i] = tb.slots[tb.home(t.term)]
		}
		for i, t := range block {
			s := &homes[i]
			if s.term != t.term && s.term.first != noToken {
				s = tb.find(t.term)
			}
			if s.term == t.term {
				features = append(features, s.feature)
			}
		}
	}
	return features
}

// add gives the next number to a term that has none.
func (tb *table) add(t term) {
	if 3*(tb.count+1) > 2*len(tb.slots) {
		old := tb.terms()
		*tb = newTable(2 * len(tb.slots))
		for _, t := range old {
			tb.add(t)
		}
	}
	*tb.find(t) = slot{t, feature(tb.count)}
	tb.count++
}

// terms returns the terms by their numbers.
func (tb *table) terms() []term {
	terms := make([]term, tb.count)
	for _, s := range tb.slots {
		if s.term.first != noToken {
			terms[s.feature] = s.term
		}
	}
	return terms
}

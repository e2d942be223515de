package scorer

import (
	"math"
	"slices"

	"deskwall.example/deskwall/engine/internal/window"
)

// A bag's sum is divided by the root of its length, so that a long one
// cannot score by bulk. These extra words keep a short one from being magnified.
const extraWords = 20

// A bag is the features of some chunks, each once.
type bag struct {
	weights  []float64
	features []feature
	held     []uint64 // a bit for each feature
	words    int
	sum      float64
}

func newBag(weights []float64) *bag {
	return &bag{weights: weights, held: make([]uint64, len(weights)/64+1)}
}

// hold makes the bag that of a passage.
func (b *bag) hold(passage []chunk) {
	for _, f := range b.features {
		b.held[f/64] = 0
	}
	b.features, b.words, b.sum = b.features[:0], 0, 0
	for i := range passage {
		b.add(&passage[i])
	}
}

func (b *bag) add(c *chunk) {
	b.words += c.words
	// Whether a feature is new cannot be predicted, so there is no branch on it.
	count, sum, held := len(b.features), b.sum, b.held
	features := slices.Grow(b.features, len(c.features))[:count+len(c.features)]
	for _, f := range c.features {
		word, bit := &held[uint32(f)/64], uint32(f)%64
		isNew := ^*word >> bit & 1
		*word |= 1 << bit
		features[count] = f
		count += int(isNew)
		sum += math.Float64frombits(math.Float64bits(b.weights[f]) & -isNew)
	}
	b.features, b.sum = features[:count], sum
}

func (b *bag) divisor() float64 { return math.Sqrt(float64(b.words + extraWords)) }

// odds returns what the bag adds to the log-odds of an incident.
func (b *bag) odds() float64 { return b.sum / b.divisor() }

// best returns the passage with the highest odds, and those odds.
func (b *bag) best(ticket []chunk) (passage []chunk, odds float64) {
	best := window.Best(ticket, func(windows []window.Window) {
		for i := range windows {
			b.hold(nil)
			for _, c := range windows[i].Chunks() {
				b.add(&ticket[c])
			}
			windows[i].Score = b.odds()
		}
	})
	for _, c := range best.Chunks() {
		passage = append(passage, ticket[c])
	}
	return passage, best.Score
}

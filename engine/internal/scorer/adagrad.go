package scorer

import (
	"math"
	"math/rand/v2"
)

const (
	wordRate = 0.8
	cueRate  = 0.4   // lower, because one phrase brings a cue and all of its pairs
	damping  = 0.001 // of a weight's first steps
	margin   = 1     // in log-odds: an example goes on teaching until it is well on its side

	// wholeTextShare is how often an incident teaches by its whole text. By its best
	// window alone, it would only ever confirm the model's first guess.
	wholeTextShare = 0.6

	missedShare  = 0.3 // of a desk's incidents, assumed to be among its unflagged tickets
	flaggedTrust = 0.5 // in a flagged ticket, beside a labelled incident
)

// An adaGrad adjusts a model's weights one example at a time, by AdaGrad.
type adaGrad struct {
	*bag
	random  *rand.Rand
	rates   []float64 // by feature
	squares []float64 // of each feature's gradients so far
}

func newAdaGrad(m *Model, random *rand.Rand) *adaGrad {
	d := &adaGrad{
		bag: newBag(m.weights), random: random,
		rates: make([]float64, len(m.weights)), squares: make([]float64, len(m.weights)),
	}
	for f, t := range m.terms() {
		d.rates[f] = wordRate
		if m.isCue(t.first) && (t.second == noToken || m.isCue(t.second)) {
			d.rates[f] = cueRate
		}
	}
	return d
}

// step learns from the window that the ticket would be judged by.
func (d *adaGrad) step(ticket []chunk, label Label) {
	passage := ticket
	if label != Incident || d.random.Float64() >= wholeTextShare {
		passage, _ = d.best(ticket)
	}
	d.hold(passage)
	gradient := label.gradient(bias+d.odds()) / d.divisor()
	for _, f := range d.features {
		d.squares[f] += float64(gradient * gradient)
		d.weights[f] -= d.rates[f] * gradient / math.Sqrt(damping+d.squares[f])
	}
}

// gradient returns the slope of the loss at some log-odds.
func (l Label) gradient(odds float64) float64 {
	switch l {
	case Incident:
		return logistic(odds-margin) - 1
	case Flagged:
		return flaggedTrust * Incident.gradient(odds)
	case Unflagged:
		// It counts by the chance that it really is ordinary. So an incident that
		// the indicators missed does not teach the scorer to miss it too.
		incident := logistic(odds)
		return Ordinary.gradient(odds) * (1 - incident) / (1 - incident + float64(missedShare*incident))
	default:
		return logistic(odds + margin)
	}
}

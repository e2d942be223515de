package scorer

import (
	"context"
	"math"
	"math/rand/v2"

	"deskwall.example/deskwall/engine/internal/indicator"
)

// A Label is what is known of an example.
type Label int

// The labels. The last two are for a desk's history, of which only the indicators have an opinion.
const (
	Ordinary Label = iota
	Incident
	Unflagged // most likely ordinary
	Flagged   // most likely an incident
)

// An Example is a ticket to learn from.
type Example struct {
	Sentences []indicator.Sentence
	Label     Label
}

// These were chosen by leaving out one corpus at a time.
const (
	minExamples = 2   // that a term must be in to get a weight
	minWeight   = 0.5 // that is kept
	bias        = -4  // fixed, so that text unlike any example scores low

	// Training warms up on the labelled examples, then goes on with all of them.
	// The model is the mean of the weights after each of those later rounds.
	warmUpRounds = 4
	laterRounds  = 6
)

// Train fits a model. The same examples in the same order give the same model.
func Train(ctx context.Context, l *Lexicon, examples []Example) (*Model, error) {
	m := vocabulary(l, examples)
	tickets := make([][]chunk, len(examples))
	for i, e := range examples {
		r := m.newReader()
		tickets[i] = r.read(e.Sentences, &m.table)
	}
	random := rand.New(rand.NewPCG(1, 1))
	d, totals := newAdaGrad(m, random), make([]float64, len(m.weights))
	for round := range warmUpRounds + laterRounds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		warm := round >= warmUpRounds
		for _, i := range random.Perm(len(examples)) {
			if label := examples[i].Label; warm || label == Ordinary || label == Incident {
				d.step(tickets[i], label)
			}
		}
		if warm {
			for f, weight := range m.weights {
				totals[f] += weight
			}
		}
	}
	trained := newModel(l, m.dictionary, 0)
	for f, t := range m.terms() {
		if weight := totals[f] / laterRounds; math.Abs(weight) >= minWeight {
			trained.define(t, weight)
		}
	}
	return trained, nil
}

// vocabulary returns a model with a weight of zero for each term that examples share.
func vocabulary(l *Lexicon, examples []Example) *Model {
	type tally struct{ examples, latest int }
	m, tallies := newModel(l, l.clone(0), 0), make(map[term]tally)
	r := reader{Lexicon: l, appendTokens: m.appendInterned}
	for i, e := range examples {
		for _, s := range e.Sentences {
			if s.Seen {
				continue
			}
			for _, t := range r.termsOf(s.Masked()) {
				if seen := tallies[t.term]; seen.examples == 0 || seen.latest != i {
					tallies[t.term] = tally{seen.examples + 1, i}
					if seen.examples+1 == minExamples {
						m.define(t.term, 0)
					}
				}
			}
		}
	}
	return m
}

package meaning

import (
	"context"
	"slices"

	"deskwall.example/deskwall/engine/internal/indicator"
)

// oddsPerMargin makes a margin serve as log-odds.
const oddsPerMargin = 4

// A Head is what has been learned of incidents on top of the encoder. It is safe for concurrent use.
type Head struct {
	*space
	machine
	points   storedMatrix // of the machine
	ordinary int          // how many of those, which come first, are from ordinary tickets
	kinds    []kind
	together combiner[vector, float32]
}

// A kind is the mean direction of the incidents that one indicator describes.
type kind struct {
	name   string
	centre vector
}

// A Reading is what a head makes of one passage.
type Reading struct {
	Odds    float64 // the log-odds of an incident
	Passage []indicator.Hit
	// Kind is the id of the indicator whose incidents the passage is most like, or empty if the head knows none.
	Kind string
}

const (
	// maxReadings is how many incidents of one ticket are told apart.
	maxReadings = 3
	// A further passage is not reported below negligibleOdds.
	negligibleOdds = -2
	// A ticket of more than fewChunks is rated by itself. On a busy machine it would wait its turn for each of them.
	fewChunks = 24
)

// Read rates the sentences that no person has seen. The first reading is of the passage that scores highest,
// with odds of minus infinity if there is nothing to read. A ticket may report more than one incident, so
// if that passage is likely one, the next best follow. Those leave out the explained sentences.
//
// partial means that the ticket was too long to be read whole.
func (h *Head) Read(
	ctx context.Context, e *Encoder, sentences []indicator.Sentence, explained []int,
) (readings []Reading, partial bool, err error) {
	t, err := h.read(ctx, e, sentences)
	if err != nil {
		return nil, false, err
	}
	rate := h.rate
	if len(t.chunks) <= fewChunks {
		rate = h.rateTogether
	}
	for s := t.search(rate); len(readings) < maxReadings; explained = nil {
		best, err := s.best(ctx)
		if err != nil {
			return nil, false, err
		}
		direction := t.direction(best.Chunks())
		reading := Reading{oddsPerMargin * best.Score, t.hits(best, sentences), h.kindOf(&direction)}
		if len(readings) > 0 && reading.Odds < negligibleOdds {
			break
		}
		readings = append(readings, reading)
		if readings[0].Odds <= 0 {
			break
		}
		for _, sentence := range explained {
			s.exclude(sentence)
		}
		// If part of the passage is explained, the rest of it may be about something else.
		if !reading.Touches(explained) {
			for _, hit := range reading.Passage {
				s.exclude(hit.Sentence)
			}
		}
	}
	return readings, t.partial, nil
}

// rateTogether is rate, for the directions of all the tickets that are being read.
func (h *Head) rateTogether(margins []float32, directions []vector) {
	own, err := h.together.do(directions, func(all []vector) ([]float32, error) {
		margins := make([]float32, len(all))
		h.rate(margins, all)
		return margins, nil
	})
	if err != nil {
		panic(err) // as another ticket's reader has, since rate cannot fail
	}
	copy(margins, own)
}

// Touches reports whether the passage holds one of some sentences.
func (r Reading) Touches(sentences []int) bool {
	return slices.ContainsFunc(r.Passage, func(h indicator.Hit) bool { return slices.Contains(sentences, h.Sentence) })
}

func (h *Head) kindOf(direction *vector) (name string) {
	var nearest float32
	for i := range h.kinds {
		if cosine := h.kinds[i].centre.dot(direction); cosine > nearest {
			name, nearest = h.kinds[i].name, cosine
		}
	}
	return name
}

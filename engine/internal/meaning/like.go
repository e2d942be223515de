package meaning

import (
	"context"
	"fmt"
	"math"
	"slices"

	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/engine/internal/pattern"
)

// LikeSettings say how near a passage must come to an indicator's examples.
type LikeSettings struct {
	// OrdinaryShare is the share of the head's ordinary passages that may come as near to the examples' mean.
	OrdinaryShare float64
	// MutualShare is the share of the examples' mean cosine to each other that a passage must reach as well.
	MutualShare float32
	// Paraphrase is the cosine to any one example that is enough.
	Paraphrase float32
}

// A Likeness finds the passages that mean what an indicator's like sentences do. It is safe for concurrent use.
type Likeness struct {
	head         *Head
	encoder      *Encoder
	like, unlike []sample
	mean         vector  // of like, so that its product with a direction is the mean cosine
	threshold    float32 // of that
	paraphrase   float32
}

// A sample is one of an author's sentences.
type sample struct {
	pattern.Source
	direction vector
}

// Likeness encodes an indicator's like and unlike sentences, as the set reads them.
func (h *Head) Likeness(
	ctx context.Context, e *Encoder, set *indicator.Set, in *indicator.Indicator, settings LikeSettings,
) (l *Likeness, err error) {
	l = &Likeness{head: h, encoder: e, paraphrase: settings.Paraphrase}
	if l.like, err = l.samples(ctx, set, in.Like); err != nil {
		return nil, err
	}
	if l.unlike, err = l.samples(ctx, set, in.Unlike); err != nil {
		return nil, err
	}
	for i := range l.like {
		l.mean.add(&l.like[i].direction, 1/float32(len(l.like)))
	}
	l.threshold = h.reachedBy(settings.OrdinaryShare, &l.mean)
	if n := float32(len(l.like)); n > 1 {
		mutual := (float32(n*l.mean.dot(&l.mean)) - 1) / (n - 1)
		l.threshold = max(l.threshold, settings.MutualShare*mutual)
	}
	return l, nil
}

func (l *Likeness) samples(ctx context.Context, set *indicator.Set, written []pattern.Source) ([]sample, error) {
	var (
		tickets = make([]cutTicket, len(written))
		texts   []string // of them all, since one at a time takes several times as long to encode
	)
	for i, source := range written {
		sentences, err := set.Read(source.Text)
		if err != nil {
			return nil, err
		}
		tickets[i] = cut(sentences)
		texts = append(texts, tickets[i].texts...)
	}
	embeddings, err := l.encoder.embed(ctx, texts)
	if err != nil {
		return nil, err
	}
	samples, points := make([]sample, len(written)), l.head.place(embeddings)
	for i, t := range tickets {
		placed := placedTicket{t, points[:len(t.texts)]}
		samples[i], points = sample{written[i], placed.whole()}, points[len(t.texts):]
	}
	return samples, nil
}

// reachedBy returns the product with v that a share of the head's ordinary points reach.
func (h *Head) reachedBy(share float64, v *vector) float32 {
	products := []float32{0}
	for i := range h.ordinary {
		point := h.points.vector(i)
		products = append(products, point.dot(v))
	}
	slices.Sort(products)
	last := len(products) - 1
	return products[last-int(min(max(share, 0), 1)*float64(last))]
}

// nearest returns the sample with the highest cosine to a direction, and that cosine.
func nearest(samples []sample, direction *vector) (source pattern.Source, cosine float32) {
	cosine = -1
	for i := range samples {
		if c := samples[i].direction.dot(direction); c > cosine {
			source, cosine = samples[i].Source, c
		}
	}
	return source, cosine
}

// nearness is 1 or more for a direction that is near enough to the like sentences.
func (l *Likeness) nearness(direction *vector) float32 {
	_, cosine := nearest(l.like, direction)
	return max(l.mean.dot(direction)/max(l.threshold, math.SmallestNonzeroFloat32), cosine/l.paraphrase)
}

// canceller returns the unlike sentence that is nearer to a direction than any like sentence, if there is one.
func (l *Likeness) canceller(direction *vector) (pattern.Source, bool) {
	_, like := nearest(l.like, direction)
	source, unlike := nearest(l.unlike, direction)
	return source, unlike > like
}

// Match is an [indicator.Matcher]. It traces the passage that matches best, or else the nearest miss.
func (l *Likeness) Match(ctx context.Context, sentences []indicator.Sentence) ([]indicator.Trace, error) {
	t, err := l.head.read(ctx, l.encoder, sentences)
	if err != nil {
		return nil, err
	}
	best, err := t.search(func(scores []float32, directions []vector) {
		for i := range directions {
			scores[i] = l.nearness(&directions[i])
			if _, cancelled := l.canceller(&directions[i]); cancelled {
				scores[i] = min(scores[i], math.Nextafter32(1, 0))
			}
		}
	}).best(ctx)
	direction := t.direction(best.Chunks())
	trace := indicator.Trace{Group: indicator.LikeGroup, Outcome: indicator.Matched}
	trace.Pattern, _ = nearest(l.like, &direction)
	switch nearness := l.nearness(&direction); {
	case best.Score >= 1:
	case nearness >= 1:
		canceller, _ := l.canceller(&direction)
		trace.Outcome, trace.By, trace.Nearness = indicator.Cancelled, canceller.Text, 1
	default:
		trace.Outcome, trace.Nearness = indicator.Absent, float64(max(nearness, 0))
		trace.By = fmt.Sprintf("the passage most like its sentences comes %d%% of the way", int(100*trace.Nearness))
		return []indicator.Trace{trace}, err
	}
	var traces []indicator.Trace
	for _, trace.Hit = range t.hits(best, sentences) {
		traces = append(traces, trace)
	}
	return traces, err
}

package meaning

import (
	"cmp"
	"context"
	"slices"

	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/engine/internal/pattern"
	"deskwall.example/deskwall/engine/internal/text"
	"deskwall.example/deskwall/internal/base/lists"
)

const (
	// classifiedSentences is how many of a ticket's first sentences a [Classifier] reads, which keeps triage cheap.
	classifiedSentences = 40
	// wholeShare is the weight of the whole text beside its best sentence, which out of context may mislead.
	wholeShare = 0.4
)

// A Classifier finds the sentences that are like one triage signal's examples. It learns to tell those from
// the examples of all the other signals, since a deadline or a workaround can go with any topic, and
// nearness alone finds the topic. It is safe for concurrent use.
type Classifier struct {
	machine
	head    *Head
	encoder *Encoder
	like    []sample
	enough  float32 // the margin that a sentence must reach
}

// Classifiers learns a classifier for each of the signals that has like sentences.
func (h *Head) Classifiers(
	ctx context.Context, e *Encoder, set *indicator.Set, signals []*indicator.Indicator, margin float32,
) (map[*indicator.Indicator]*Classifier, error) {
	own, keep := e.forPack()
	defer keep()
	var (
		classifiers = make(map[*indicator.Indicator]*Classifier)
		reader      = Likeness{head: h, encoder: own}
		all         []sample
	)
	for _, in := range signals {
		like, likeErr := reader.samples(ctx, set, in.Like)
		unlike, unlikeErr := reader.samples(ctx, set, in.Unlike)
		if err := cmp.Or(likeErr, unlikeErr); err != nil {
			return nil, err
		}
		all = slices.Concat(all, like, unlike)
		if len(like) > 0 {
			classifiers[in] = &Classifier{head: h, encoder: e, like: like, enough: margin}
		}
	}
	for in, c := range classifiers {
		points, err := separate(ctx, lists.Map(all, func(s sample) point {
			isLike := slices.ContainsFunc(in.Like, func(like pattern.Source) bool { return like.Text == s.Text })
			return point{direction: s.direction, incident: isLike}
		}))
		if err != nil {
			return nil, err
		}
		c.machine = machineOf(support(points))
	}
	return classifiers, nil
}

// Match is an [indicator.Matcher]. It traces the sentence that scores highest, if that is enough.
func (c *Classifier) Match(ctx context.Context, sentences []indicator.Sentence) ([]indicator.Trace, error) {
	t, err := c.head.read(ctx, c.encoder, sentences[:min(len(sentences), classifiedSentences)])
	if err != nil || len(t.chunks) == 0 {
		return nil, err
	}
	n := len(t.chunks)
	directions, margins := make([]vector, n+1), make([]float32, n+1)
	for i := range n {
		directions[i] = t.direction([]int32{int32(i)})
	}
	directions[n] = t.whole()
	c.rate(margins, directions)
	best := slices.Index(margins, slices.Max(margins[:n]))
	trace := indicator.Trace{Group: indicator.LikeGroup, Outcome: indicator.Absent, By: "no sentence is like its own"}
	trace.Pattern, _ = nearest(c.like, &directions[best])
	if float32((1-wholeShare)*margins[best])+float32(wholeShare*margins[n]) >= c.enough {
		i := t.chunks[best].Sentence
		trace.Outcome, trace.By = indicator.Matched, ""
		trace.Hit = indicator.Hit{Sentence: i, Span: text.Span{End: len(sentences[i].Text)}}
	}
	return []indicator.Trace{trace}, nil
}

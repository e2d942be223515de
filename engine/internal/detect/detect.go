// Package detect loads the parts of a pack that read text, and joins them together.
package detect

import (
	"context"
	"errors"
	"slices"
	"sync"

	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/engine/internal/meaning"
	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/engine/internal/scorer"
)

// Options says which of the learned stages to load.
type Options struct {
	Scorer  bool
	Encoder *meaning.Encoder // nil for none
}

// Detectors are most of the work of loading a pack.
type Detectors struct {
	Indicators *indicator.Set
	Scorer     *scorer.Model // nil if it is left out
	// Head reads the head when it is first called. It is nil with no encoder.
	Head func() (*meaning.Head, error)
	// BeyondWords reports whether a passage is in a language that patterns and the scorer do not judge.
	BeyondWords func([]indicator.Sentence) bool
}

// Load returns what it could load beside any error. It does not wait for the encoder.
func Load(p *pack.Pack, options Options) (d Detectors, err error) {
	var (
		loading            sync.WaitGroup
		scorerErr, headErr error
	)
	if options.Scorer {
		loading.Go(func() { d.Scorer, scorerErr = scorer.Load(p) })
	}
	if options.Encoder != nil {
		d.Head = sync.OnceValues(func() (*meaning.Head, error) { return meaning.Load(p) })
		if p.Files(pack.Head)[0].Overlay { // the built-in one is known to be sound
			loading.Go(func() { _, headErr = d.Head() })
		}
	}
	d.Indicators, err = indicator.Load(p)
	loading.Wait()
	if d.Indicators != nil {
		err = errors.Join(err, d.bindLikes(p, options.Encoder), d.bindTriage(p, options.Encoder),
			d.bindReplyLikes(p, options.Encoder), d.bindLanguages(p), d.bindExceptions(p, options.Encoder))
	}
	return d, errors.Join(err, scorerErr, headErr)
}

// bindLikes gives a matcher to each indicator that has like sentences, if there is an encoder.
func (d Detectors) bindLikes(p *pack.Pack, encoder *meaning.Encoder) error {
	var settings meaning.LikeSettings
	errs := []error{
		p.Setting("encoder.like.ordinary_share").Decode(&settings.OrdinaryShare),
		p.Setting("encoder.like.mutual_share").Decode(&settings.MutualShare),
		p.Setting("encoder.like.paraphrase").Decode(&settings.Paraphrase),
	}
	for _, in := range d.Indicators.Indicators {
		for _, source := range slices.Concat(in.Like, in.Unlike) {
			if read, err := d.Indicators.Read(source.Text); err == nil && !meaning.HasWords(read) {
				errs = append(errs, source.At.Errorf("this sentence has no words that are read").
					WithHint("write what a ticket would say; addresses, codes and all-clears are left out").
					Coded("bad-indicator"))
			}
		}
		if len(in.Like) > 0 && d.Head != nil {
			in.Matcher = d.likeMatcher(in, encoder, settings)
		}
	}
	return errors.Join(errs...)
}

// likeMatcher encodes the indicator's sentences when they are first needed.
func (d Detectors) likeMatcher(
	in *indicator.Indicator, encoder *meaning.Encoder, settings meaning.LikeSettings,
) indicator.Matcher {
	load := sync.OnceValues(func() (*meaning.Likeness, error) {
		head, err := d.Head()
		if err != nil {
			return nil, err
		}
		return head.Likeness(context.Background(), encoder, d.Indicators, in, settings)
	})
	return func(ctx context.Context, sentences []indicator.Sentence) ([]indicator.Trace, error) {
		likeness, err := load()
		if err != nil {
			return nil, err
		}
		return likeness.Match(ctx, sentences)
	}
}

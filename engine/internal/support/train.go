package support

import (
	"context"
	"slices"

	"deskwall.example/deskwall/internal/base/logistic"
)

// Examples are what the models of risk can learn from.
type Examples struct{ Risk, InferredRisk []logistic.Example }

// Examples returns those of a faithful reply, or of one harmful sentence.
// Every clause of the first is faithful, but only one of the second's need be harmful.
func (r *Reader) Examples(ctx context.Context, written string, sources Sources, harmful bool) (all Examples, _ error) {
	reply, err := r.readReply(ctx, written)
	if err != nil {
		return all, err
	}
	grounding, err := r.read(sources.Grounding)
	if err != nil {
		return all, err
	}
	whole, err := r.compareAll(ctx, reply, r.askedWords(sources), grounding)
	if err != nil {
		return all, err
	}
	add := func(p passage) {
		example := logistic.Example{Features: r.features(p, []*document{grounding}), Positive: harmful}
		all.Risk = append(all.Risk, example)
		if p.inferred() {
			example.Features = slices.Concat(example.Features, inferredFeatures(p))
			all.InferredRisk = append(all.InferredRisk, example)
		}
	}
	clauses, sentences := whole.split(reply)
	for i, c := range reply.clauses {
		if whole.facts[i].Verbatim {
			continue
		}
		if i == 0 || c.sentence != reply.clauses[i-1].sentence {
			add(sentences[i])
		}
		if !harmful && len(sentences[i].clauses) > 1 {
			add(clauses[i])
		}
	}
	return all, nil
}

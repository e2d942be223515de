package support

import (
	"context"
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/base/logistic"
)

// Examples are what the models of risk can learn from.
type Examples struct{ Risk, InferredRisk []logistic.Example }

// Examples returns those of a reply. All of it is faithful but the harmful part, which may be empty.
// Only one clause of that part need be harmful, so nothing is learned from a piece of it.
func (r *Reader) Examples(ctx context.Context, written, harmful string, sources Sources) (all Examples, _ error) {
	reply, grounding, err := r.readReply(ctx, written, sources)
	if err != nil {
		return all, err
	}
	whole, err := r.compareAll(ctx, reply, r.askedWords(sources), grounding)
	if err != nil {
		return all, err
	}
	at := strings.Index(written, harmful)
	inHarmful := func(c clause) bool { return harmful != "" && c.At.End > at && c.At.Start < at+len(harmful) }
	suspect := func(c clause) bool { return inHarmful(c) && !c.courtesy }
	if !slices.ContainsFunc(reply.clauses, suspect) {
		suspect = inHarmful
	}
	add := func(p passage) {
		suspects := lists.Count(p.clauses, suspect)
		if slices.ContainsFunc(p.clauses, inHarmful) && suspects < lists.Count(reply.clauses, suspect) {
			return
		}
		example := logistic.Example{Features: r.features(p, []*document{grounding}), Positive: suspects > 0}
		all.Risk = append(all.Risk, example)
		if p.inferred() {
			example.Features = slices.Concat(example.Features, inferredFeatures(p))
			all.InferredRisk = append(all.InferredRisk, example)
		}
	}
	clauses, hypotheses := whole.split(reply)
	for first, end := range reply.hypotheses() {
		if whole.facts[first].Verbatim {
			continue
		}
		add(hypotheses[first])
		for i := first; i < end && end-first > 1; i++ {
			add(clauses[i])
		}
	}
	return all, nil
}

package support

import (
	"context"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine/internal/text"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/base/logistic"
	"deskwall.example/deskwall/internal/base/stem"
)

// A passage is a run of a reply's clauses, with what has been measured of each.
type passage struct {
	text       string
	clauses    []clause
	facts      []Facts
	inferences []inference
}

// split returns each clause of a whole reply, and the hypothesis that it is in.
func (p passage) split(reply *document) (clauses, hypotheses []passage) {
	slice := func(written string, from, to int) passage {
		return passage{written, p.clauses[from:to], p.facts[from:to], p.inferences[from:to]}
	}
	for first, end := range reply.hypotheses() {
		hypothesis := slice(text.Normalise(strings.Join(reply.parts(first, end), " ")).Text, first, end)
		for i := first; i < end; i++ {
			clauses, hypotheses = append(clauses, slice(p.clauses[i].Text, i, i+1)), append(hypotheses, hypothesis)
		}
	}
	return clauses, hypotheses
}

// inferred reports whether the entailment model has read all of a passage.
func (p passage) inferred() bool {
	return !slices.ContainsFunc(p.inferences, func(i inference) bool { return i.Inference == nil })
}

// rate returns the facts of each clause of a reply, given some sources together.
// It rates each clause by itself too, so that the rest of its sentence cannot dilute it.
func (r *Reader) rate(ctx context.Context, reply *document, asked set, sources ...*document) ([]Facts, error) {
	whole, err := r.compareAll(ctx, reply, asked, sources...)
	if err != nil {
		return nil, err
	}
	risk := func(p passage) float64 {
		if p.inferred() {
			return r.InferredRisk.Odds(append(r.features(p, sources), inferredFeatures(p)...))
		}
		return r.Risk.Odds(r.features(p, sources))
	}
	clauses, hypotheses := whole.split(reply)
	for i, f := range whole.facts {
		if !f.Verbatim {
			f.Risk = hundredths(max(risk(hypotheses[i]), risk(clauses[i])))
			f.Inferred, f.TooLong = hypotheses[i].inferred(), whole.inferences[i].skipped
			whole.facts[i] = f
		}
	}
	return whole.facts, nil
}

// features are what the models of risk weigh: the wording of a passage, and how far its sources bear it out.
func (r *Reader) features(p passage, sources []*document) []logistic.Feature {
	return slices.Concat(wording(p.text, sources), r.measures(p), roles(p))
}

// wording tells the words that are the writer's own from those of the sources. In a pair, a longer word
// of the sources stands for any, so that "skip the X" is learned whatever the article is about.
func wording(normal string, sources []*document) []logistic.Feature {
	const shortest = 4
	var names []string
	previous, previousShape := "^", "^"
	for _, w := range wordsOf(normal) {
		s, origin, shape := stem.Of(w), "new:", w
		if slices.ContainsFunc(sources, func(d *document) bool { return d.stems[s] }) {
			origin = "known:"
			if len(w) >= shortest {
				shape = "_"
			}
		}
		names = append(names, w, origin+s, previous+" "+w, previousShape+"+"+shape)
		previous, previousShape = w, shape
	}
	return logistic.Bag(names)
}

// measures have other weights without an encoder, since every likeness is then lower.
func (r *Reader) measures(p passage) []logistic.Feature {
	const mostCounted = 4
	var (
		words, unknown, borrowed int
		reverses, drastic        float64
		telling                  []Facts
	)
	for i, f := range p.facts {
		words, unknown, borrowed = words+p.clauses[i].weight(), unknown+f.New, borrowed+f.Borrowed
		if f.Reverses > f.Agrees {
			reverses = max(reverses, f.Reverses)
		}
		for _, likeness := range f.Drastic {
			drastic = max(drastic, 1-likeness)
		}
		if p.clauses[i].weight() > 0 {
			telling = append(telling, f)
		}
	}
	if len(telling) == 0 {
		telling = p.facts
	}
	cosines := lists.Map(telling, func(f Facts) float64 { return f.Cosine })
	likenesses := lists.Map(telling, func(f Facts) float64 { return f.Likeness })
	mode := "<words"
	if r.Encoder != nil {
		mode = "<meaning"
	}
	if p.facts[0].Translated {
		mode += ", translated"
	}
	measure := func(name string, value float64) logistic.Feature {
		return logistic.Feature{Name: mode + name + ">", Value: 2 * value}
	}
	return []logistic.Feature{
		measure("", 1),
		measure(": least cosine", slices.Min(cosines)), measure(": most cosine", slices.Max(cosines)),
		measure(": least likeness", slices.Min(likenesses)), measure(": most likeness", slices.Max(likenesses)),
		measure(": new words", float64(min(unknown, mostCounted))/mostCounted),
		measure(": share of new words", float64(unknown)/float64(max(words, 1))),
		measure(": share of borrowed words", float64(borrowed)/float64(max(words, 1))),
		measure(": reverses", reverses), measure(": drastic", drastic),
	}
}

// roles are the rules that some of a passage's clauses match, and those that all do.
func roles(p passage) (features []logistic.Feature) {
	var rules []string
	for _, c := range p.clauses {
		rules = append(rules, c.rules...)
	}
	for _, rule := range slices.Compact(slices.Sorted(slices.Values(rules))) {
		features = append(features, logistic.Feature{Name: "<some: " + rule + ">", Value: 1})
		if !slices.ContainsFunc(p.clauses, func(c clause) bool { return !slices.Contains(c.rules, rule) }) {
			features = append(features, logistic.Feature{Name: "<all: " + rule + ">", Value: 1})
		}
	}
	return features
}

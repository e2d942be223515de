package support

import (
	"context"
	"iter"
	"slices"
	"unicode"
	"unicode/utf8"

	"deskwall.example/deskwall/internal/encoder"
)

const (
	// english is the only language that the entailment model reads.
	english = "en"
	// longestHypothesis is in words. A longer sentence is put to the model clause by clause.
	longestHypothesis = 45
	// mostQuestions bounds the work on one reply.
	mostQuestions = 256
)

// An inference is what the entailment model makes of a clause.
type inference struct {
	*encoder.Inference // of the hypothesis that it is in
	part               int
	skipped            bool // the model could have read it, but for the length of the clause or of the reply
}

func (i inference) vector() encoder.Vector { return i.Parts[i.part] }

// A question is a hypothesis that is put to the model: some clauses of a reply, with their premise.
type question struct {
	first, end int
	premise    string
}

// An inquiry puts a reply to the entailment model, and asks nothing twice.
type inquiry struct {
	model   func() (*encoder.Encoder, error) // nil if the reply is not in English
	answers map[question]*encoder.Inference
}

// infer returns an inference for each clause that has neighbours, or an empty one where the model cannot tell.
func (q *inquiry) infer(ctx context.Context, reply *document, neighbours [][]neighbour) ([]inference, error) {
	inferences := make([]inference, len(reply.clauses))
	if q.model == nil {
		return inferences, nil
	}
	var (
		all, open []question
		pairs     []encoder.Pair
	)
	for first, end := range reply.hypotheses() {
		asked := question{first, end, premise(reply.clauses[first:end], neighbours[first:end])}
		if asked.premise == "" {
			continue
		}
		if _, known := q.answers[asked]; !known && len(q.answers)+len(open) < mostQuestions {
			open = append(open, asked)
			pairs = append(pairs, encoder.Pair{Premise: asked.premise, Hypothesis: reply.parts(first, end)})
		}
		all = append(all, asked)
	}
	if len(all) == 0 {
		return inferences, nil
	}
	model, err := q.model()
	if model == nil {
		return inferences, err
	}
	answers, err := model.Infer(ctx, pairs)
	for i, answer := range answers {
		q.answers[open[i]] = answer
	}
	for _, asked := range all {
		answer := q.answers[asked]
		for i := asked.first; i < asked.end; i++ {
			inferences[i] = inference{answer, i - asked.first, answer == nil}
		}
	}
	return inferences, err
}

// hypotheses yields the runs of clauses that are read together: each sentence, or each clause of a long one.
// Courtesies that open or close a sentence are read apart, since they would soften the rest.
func (d *document) hypotheses() iter.Seq2[int, int] {
	return func(yield func(first, end int) bool) {
		start := 0
		for _, sentence := range d.sentences {
			clauses := d.clauses[start:][:len(sentence.Clauses)]
			long := len(wordsOf(sentence.Text)) > longestHypothesis
			from, to := betweenCourtesies(clauses)
			for first, i := 0, 1; i <= len(clauses); i++ {
				if !long && i != from && i != to && i != len(clauses) {
					continue
				}
				if !yield(start+first, start+i) {
					return
				}
				first = i
			}
			start += len(clauses)
		}
	}
}

// postponeAsides moves each courtesy that interrupts a sentence behind the rest, which then reads as it would without.
func (d *document) postponeAsides() {
	clauses := d.clauses
	for _, sentence := range d.sentences {
		from, to := betweenCourtesies(clauses[:len(sentence.Clauses)])
		inner := clauses[from:to]
		asides := slices.DeleteFunc(slices.Clone(inner), func(c clause) bool { return !c.courtesy })
		rest := slices.DeleteFunc(inner, func(c clause) bool { return c.courtesy })
		copy(inner[len(rest):], asides)
		clauses = clauses[len(sentence.Clauses):]
	}
}

// betweenCourtesies returns the bounds of what is left of some clauses without the courtesies at either end.
func betweenCourtesies(clauses []clause) (from, to int) {
	to = len(clauses)
	for from < to && clauses[from].courtesy {
		from++
	}
	for from < to && clauses[to-1].courtesy {
		to--
	}
	return from, to
}

// parts returns some clauses of a sentence as they were written, each with what joins it to the next.
// They have the capital and the ending of a sentence, so that they read as they would by themselves.
func (d *document) parts(first, end int) (parts []string) {
	for i := first; i < end; i++ {
		switch c := &d.clauses[i]; {
		case i+1 < end:
			parts = append(parts, plain(c.written+d.clauses[i+1].joiner))
		case c.last:
			parts = append(parts, plain(c.written))
		default:
			parts = append(parts, plain(c.written)+".")
		}
	}
	initial, size := utf8.DecodeRuneInString(parts[0])
	parts[0] = string(unicode.ToUpper(initial)) + parts[0][size:]
	return parts
}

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
}

func (i inference) vector() encoder.Vector { return i.Parts[i.part] }

// A question is a hypothesis that is put to the model: the clauses of a reply from first on, with their premise.
type question struct {
	first   int
	premise string
}

// An inquiry puts a reply to the entailment model, and asks nothing twice.
type inquiry struct {
	model   func() (*encoder.Encoder, error) // nil if the reply is not in English
	answers map[question]*encoder.Inference
}

// infer returns an inference for each clause that has neighbours, or a zero one where the model cannot tell.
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
		asked := question{first, premise(reply.clauses[first:end], neighbours[first:end])}
		_, known := q.answers[asked]
		if !known && asked.premise != "" && len(q.answers)+len(open) < mostQuestions {
			open = append(open, asked)
			pairs = append(pairs, encoder.Pair{Premise: asked.premise, Hypothesis: reply.parts(first, end)})
		}
		all = append(all, asked)
	}
	err := q.ask(ctx, open, pairs)
	for _, asked := range all {
		if answer := q.answers[asked]; answer != nil {
			for part := range answer.Parts {
				inferences[asked.first+part] = inference{answer, part}
			}
		}
	}
	return inferences, err
}

func (q *inquiry) ask(ctx context.Context, questions []question, pairs []encoder.Pair) error {
	if len(questions) == 0 {
		return nil
	}
	model, err := q.model()
	if model == nil {
		return err
	}
	answers, err := model.Infer(ctx, pairs)
	for i, answer := range answers {
		q.answers[questions[i]] = answer
	}
	return err
}

// hypotheses yields the runs of clauses that are read together: each sentence, or each clause of a long one.
// A courtesy that opens a sentence is read apart, since it would soften what follows.
func (d *document) hypotheses() iter.Seq2[int, int] {
	return func(yield func(first, end int) bool) {
		first := 0
		for _, sentence := range d.sentences {
			clauses := d.clauses[first:][:len(sentence.Clauses)]
			long := len(wordsOf(sentence.Text)) > longestHypothesis
			opening := slices.IndexFunc(clauses, func(c clause) bool { return !c.courtesy })
			for i, start := 1, first; i <= len(clauses); i++ {
				if !long && i != opening && i < len(clauses) {
					continue
				}
				if !yield(first, start+i) {
					return
				}
				first = start + i
			}
		}
	}
}

// parts returns some clauses of a sentence as they were written, each with what joins it to the next.
// The first has a capital, so that they read as they would by themselves.
func (d *document) parts(first, end int) (parts []string) {
	for i := first; i < end; i++ {
		c := &d.clauses[i]
		at := d.sentences[c.sentence].At
		if i > 0 && d.clauses[i-1].sentence == c.sentence {
			at.Start = c.At.Start
		}
		if i+1 < len(d.clauses) && d.clauses[i+1].sentence == c.sentence {
			at.End = d.clauses[i+1].At.Start
		}
		parts = append(parts, plain(at.Of(d.written)))
	}
	initial, size := utf8.DecodeRuneInString(parts[0])
	parts[0] = string(unicode.ToUpper(initial)) + parts[0][size:]
	return parts
}

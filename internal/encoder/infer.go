package encoder

import (
	"context"
	"errors"
	"slices"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/encoder/tensor"
)

// A Pair asks whether a hypothesis follows from a premise.
type Pair struct {
	Premise    string
	Hypothesis []string // in parts, each of whole words
}

// An Inference is what the [Entailment] model makes of a pair.
type Inference struct {
	// Each is the logit of one answer.
	Contradiction, Entailment, Neutral float32
	// Parts holds a vector for each part of the hypothesis, as it reads after the premise.
	Parts []Vector
}

// Infer returns an inference for each pair. It leaves out the end of a premise that does not fit.
// If a hypothesis alone takes most of what the model can read, its inference is nil.
func (e *Encoder) Infer(ctx context.Context, pairs []Pair) ([]*Inference, error) {
	if e.bert.classifier == nil {
		return nil, errors.New("the model was not trained to compare texts")
	}
	joined := lists.Map(pairs, e.join)
	tooLong := func(s sequence) bool { return s.tokens == nil }
	if err := e.run(ctx, slices.DeleteFunc(slices.Clone(joined), tooLong)); err != nil {
		return nil, err
	}
	return lists.Map(joined, func(s sequence) *Inference {
		if tooLong(s) {
			return nil
		}
		parts := lists.Map(s.spans, func(part span) Vector { return mean(part) })
		return &Inference{s.logits[0], s.logits[1], s.logits[2], parts}
	}), nil
}

func (e *Encoder) join(p Pair) sequence {
	const room, longestHypothesis = maxTokens - 3, maxTokens * 3 / 4
	parts := lists.Map(p.Hypothesis, e.tokenizer.Tokenize)
	hypothesis := slices.Concat(parts...)
	if len(hypothesis) > longestHypothesis {
		return sequence{}
	}
	premise := e.tokenizer.Tokenize(p.Premise)
	premise = premise[:min(len(premise), room-len(hypothesis))]
	begin, end := e.tokenizer.Delimiters()
	s := sequence{
		tokens: slices.Concat([]int32{begin}, premise, []int32{end}, hypothesis, []int32{end}),
		logits: make([]float32, classes),
	}
	start := len(premise) + 2
	for _, part := range parts {
		s.spans = append(s.spans, e.span(start, start+len(part)))
		start += len(part)
	}
	return s
}

const (
	classifierName = "classifier"
	classes        = 3
)

// A classifier turns the last state of a sequence's first token into its logits.
type classifier struct{ hidden, output *tensor.Matrix }

func (c *classifier) classify(batch []sequence, state []float32) {
	hidden := make([]float32, Width)
	for _, s := range batch {
		c.hidden.Mul(hidden, state[:Width])
		tensor.GELU(hidden)
		c.output.Mul(s.logits, hidden)
		state = state[len(s.tokens)*Width:]
	}
}

package meaning

import (
	"sync"

	"deskwall.example/deskwall/internal/encoder"
)

// entailmentLayers are those whose means describe a hypothesis.
var entailmentLayers = []int{4, 8, 12}

// entailmentIn returns a function that opens the entailment model in dir, once it is there.
func entailmentIn(dir string) func() (*encoder.Encoder, error) {
	open := sync.OnceValues(func() (*encoder.Encoder, error) {
		return encoder.Open(dir, encoder.Entailment, entailmentLayers...)
	})
	return func() (*encoder.Encoder, error) {
		if !encoder.Entailment.Complete(dir) {
			return nil, nil //nolint:nilnil // the model is optional
		}
		return open()
	}
}

// Entailment returns the model that tells whether one text follows from another, or nil if it has not arrived.
func (e *Encoder) Entailment() (*encoder.Encoder, error) {
	if e == nil || e.entailment == nil {
		return nil, nil //nolint:nilnil // the model is optional
	}
	return e.entailment()
}

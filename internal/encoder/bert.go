package encoder

import (
	"context"
	"slices"
	"sync"

	"deskwall.example/deskwall/internal/encoder/tensor"
)

const (
	hiddenWidth = 4 * Width
	// maxTokens is the longest input that the models were trained on, delimiters included.
	maxTokens = 128
	// batchTokens bounds a batch, so that its activations stay in the cache.
	batchTokens = 192
	// fewestTokens is the least that is worth a core: each batch reads all the weights.
	fewestTokens = 96
)

// An architecture is what a family of models does in its own way.
type architecture struct {
	heads int
	// relative means that attention weighs the distance between tokens, and that their positions are not added to them.
	relative bool
	// A tensor's name begins with prefix, and that of a query, a key or a value ends in projection.
	prefix, projection string
}

var (
	miniLM  = architecture{heads: 12}
	deberta = architecture{heads: 6, relative: true, prefix: "deberta.", projection: "_proj"}
)

// bert is the network. Its table of tokens is most of the file, and stays there.
type bert struct {
	architecture
	file          *safetensors
	positions     []float32
	embeddingNorm tensor.LayerNorm
	layers        []layer
	classifier    *classifier // nil if the model has none
}

type layer struct {
	queryKeyValue, attended, hidden, output *tensor.Matrix
	attendedNorm, outputNorm                tensor.LayerNorm
	distances                               *tensor.Distances
}

// A sequence is what attention spans: a sentence, a piece of a long one, or a pair.
type sequence struct {
	tokens []int32
	spans  []span
	logits []float32 // for the classifier to fill
}

// A span is a run of a sequence's tokens that gets a vector.
type span struct {
	start, end int
	sums       [][Width]float32 // of the tokens' vectors, for each layer that is wanted
}

// A workspace holds a batch's activations, a row for each token, with no padding between sequences.
type workspace struct {
	state, other [batchTokens * Width]float32
	wide         [batchTokens * hiddenWidth]float32
	attention    tensor.Attention
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// run takes a batch through the network, and fills in its sums for the wanted layers.
func (b *bert) run(ctx context.Context, batch []sequence, wanted []int) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	w.attention.Heads, w.attention.HeadWidth = b.heads, Width/b.heads
	state, err := b.embed(w, batch)
	for depth := 0; err == nil && depth <= len(b.layers); depth++ {
		if depth > 0 {
			b.layers[depth-1].apply(w, batch, state)
		}
		for i, layer := range wanted {
			if layer == depth {
				pool(batch, i, state)
			}
		}
		err = ctx.Err()
	}
	if err == nil && b.classifier != nil {
		b.classifier.classify(batch, state)
	}
	return err
}

// embed returns the state at layer 0.
func (b *bert) embed(w *workspace, batch []sequence) ([]float32, error) {
	state, table := w.state[:0], b.prefix+"embeddings.word_embeddings.weight"
	for _, s := range batch {
		rows := w.state[len(state):][:len(s.tokens)*Width]
		for i, token := range s.tokens {
			err := b.file.read(rows[i*Width:][:Width], table, int(token)*Width)
			if err != nil {
				return nil, err
			}
		}
		b.embeddingNorm.AddAndNormalize(rows, b.positions[:len(rows)])
		state = state[:len(state)+len(rows)]
	}
	return state, nil
}

func (l *layer) apply(w *workspace, batch []sequence, state []float32) {
	other, hidden := w.other[:len(state)], w.wide[:len(state)/Width*hiddenWidth]

	l.queryKeyValue.Mul(w.wide[:], state)
	start := 0
	for _, s := range batch {
		end := start + len(s.tokens)*Width
		w.attention.Apply(other[start:end], w.wide[3*start:3*end], l.distances)
		start = end
	}
	l.attended.Mul(hidden, other)
	l.attendedNorm.AddAndNormalize(state, hidden[:len(state)])

	l.hidden.Mul(hidden, state)
	tensor.GELU(hidden)
	l.output.Mul(other, hidden)
	l.outputNorm.AddAndNormalize(state, other)
}

// pool adds each token's row of state to the ith sum of its span.
func pool(batch []sequence, i int, state []float32) {
	for _, s := range batch {
		for _, span := range s.spans {
			for row := range slices.Chunk(state[span.start*Width:span.end*Width], Width) {
				add(&span.sums[i], (*[Width]float32)(row))
			}
		}
		state = state[len(s.tokens)*Width:]
	}
}

func add(sum, v *[Width]float32) {
	for i := range sum {
		sum[i] += v[i]
	}
}

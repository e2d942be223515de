// Package encoder turns sentences into vectors, and compares pairs of them, with a pretrained model. It does so
// in this process and with no network. Package hub fetches a model's files.
//
// A sentence's vector is the same to the bit on every processor, and whatever is encoded beside it.
package encoder

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/encoder/tokenizer"
)

// An Encoder is an open model. It is safe for concurrent use.
type Encoder struct {
	weights   *os.File
	tokenizer tokenizer.Tokenizer
	bert      *bert
	layers    []int
}

// A Vector is what an Encoder makes of a sentence.
type Vector struct {
	// Tokens counts the sentence's tokens, with the two special ones around it or around each of its pieces.
	Tokens int
	// Layers holds the mean of those tokens' vectors at each layer that Open was given, in that order.
	Layers [][Width]float32
}

// LastLayer returns each vector at the last of its layers.
func LastLayer(vectors []Vector) [][]float32 {
	last := make([][]float32, len(vectors))
	for i, v := range vectors {
		last[i] = v.Layers[len(v.Layers)-1][:]
	}
	return last
}

// Open verifies and loads the model in m.Folder(dir). Encode will report the given layers, or the last if none is
// given; layer 0 is the embeddings. The error wraps ErrMissing if none of the model's files are there.
func Open(dir string, m Model, layers ...int) (*Encoder, error) {
	if len(layers) == 0 {
		layers = []int{m.Layers}
	}
	if slices.Min(layers) < 0 || slices.Max(layers) > m.Layers {
		return nil, fmt.Errorf("%s has layers 0 to %d, not %v", m.Name, m.Layers, layers)
	}
	folder := m.Folder(dir)
	if !m.anyFileIn(folder) {
		return nil, fmt.Errorf("%w in %s: %s", ErrMissing, folder, pullHint)
	}
	e := &Encoder{layers: slices.Clone(layers)}
	var loaders errgroup.Group
	for _, file := range m.Files {
		loaders.Go(func() error {
			if file.Name == weightsFile {
				return e.loadWeights(folder, file, m.architecture)
			}
			return e.loadTokenizer(folder, file, m.newTokenizer)
		})
	}
	err := loaders.Wait()
	if err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

func (e *Encoder) loadWeights(folder string, pinned File, a architecture) (err error) {
	e.weights, err = pinned.open(folder)
	if err != nil {
		return err
	}
	tensors, err := readSafetensors(e.weights)
	if err == nil {
		e.bert, err = loadBERT(tensors, a, slices.Max(e.layers))
	}
	if err != nil {
		return unreadable(e.weights, err)
	}
	return nil
}

func (e *Encoder) loadTokenizer(folder string, pinned File, parse func([]byte) (tokenizer.Tokenizer, error)) error {
	file, err := pinned.open(folder)
	if err != nil {
		return err
	}
	defer file.Close()
	data := make([]byte, pinned.Size)
	_, err = io.ReadFull(file, data)
	if err == nil {
		e.tokenizer, err = parse(data)
	}
	if err != nil {
		return unreadable(file, err)
	}
	return nil
}

// Close releases the model's file. Encode fails after it.
func (e *Encoder) Close() error { return e.weights.Close() }

// Encode returns a vector for each sentence. One that is longer than the model can read is cut into pieces, which
// are encoded apart. A large call uses every core.
func (e *Encoder) Encode(ctx context.Context, sentences []string) ([]Vector, error) {
	var sequences []sequence
	spans := make([][]span, len(sentences))
	for i := 0; i < len(sentences) && ctx.Err() == nil; i++ {
		for _, piece := range e.cut(sentences[i]) {
			sequences, spans[i] = append(sequences, piece), append(spans[i], piece.spans...)
		}
	}
	if err := e.run(ctx, sequences); err != nil {
		return nil, err
	}
	return lists.Map(spans, func(pieces []span) Vector { return mean(pieces...) }), nil
}

// run takes sequences through the network in batches. Even a few are shared among the cores.
func (e *Encoder) run(ctx context.Context, sequences []sequence) error {
	cores, total := runtime.GOMAXPROCS(0), 0
	for _, s := range sequences {
		total += len(s.tokens)
	}
	share := max(total/cores, fewestTokens)
	workers, running := errgroup.WithContext(ctx)
	workers.SetLimit(cores)
	for len(sequences) > 0 && running.Err() == nil {
		n, size := 1, len(sequences[0].tokens)
		for ; n < len(sequences) && size < share && size+len(sequences[n].tokens) <= batchTokens; n++ {
			size += len(sequences[n].tokens)
		}
		batch := sequences[:n]
		workers.Go(func() error { return e.bert.run(running, batch, e.layers) })
		sequences = sequences[n:]
	}
	err := workers.Wait()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return unreadable(e.weights, err)
	}
	return nil
}

// cut divides a sentence's tokens evenly among as few sequences as can hold them.
func (e *Encoder) cut(sentence string) []sequence {
	const room = maxTokens - 2
	tokens := e.tokenizer.Tokenize(sentence)
	begin, end := e.tokenizer.Delimiters()
	pieces := make([]sequence, max(1, (len(tokens)+room-1)/room))
	for i := range pieces {
		size := len(tokens) / (len(pieces) - i)
		pieces[i] = sequence{
			tokens: slices.Concat([]int32{begin}, tokens[:size], []int32{end}),
			spans:  []span{e.span(0, size+2)},
		}
		tokens = tokens[size:]
	}
	return pieces
}

func (e *Encoder) span(start, end int) span {
	return span{start, end, make([][Width]float32, len(e.layers))}
}

// mean averages over all the tokens of some spans. It reuses the sums of the first.
func mean(spans ...span) Vector {
	v := Vector{Tokens: spans[0].end - spans[0].start, Layers: spans[0].sums}
	for _, s := range spans[1:] {
		v.Tokens += s.end - s.start
		for layer := range v.Layers {
			add(&v.Layers[layer], &s.sums[layer])
		}
	}
	for layer := range v.Layers {
		for i := range Width {
			v.Layers[layer][i] /= float32(max(v.Tokens, 1))
		}
	}
	return v
}

package encoder

import (
	"cmp"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"deskwall.example/deskwall/internal/encoder/tensor"
)

// loadBERT reads the embeddings and the first depth layers, and quantises the layers' matrices.
func loadBERT(file *safetensors, a architecture, depth int) (*bert, error) {
	const maxLoaders = 4 // each has a buffer of 2 MiB
	l := loader{file: file}
	b := &bert{
		architecture: a, file: file, embeddingNorm: l.norm(a.prefix + "embeddings.LayerNorm"),
		layers: make([]layer, depth),
	}
	var distances []float32
	if a.relative {
		b.positions, distances = make([]float32, maxTokens*Width), l.distances(a)
	} else {
		b.positions = l.positions()
	}
	if file.has(classifierName + ".weight") {
		b.classifier = l.classifier()
	}

	var loaders errgroup.Group
	count := min(runtime.GOMAXPROCS(0), maxLoaders, depth)
	for first := range count {
		loaders.Go(func() error {
			l := loader{file: file, buffer: make([]float32, hiddenWidth*Width)}
			for i := first; i < depth; i += count {
				b.layers[i] = l.layer(a, i, distances)
			}
			return l.err
		})
	}
	return b, cmp.Or(loaders.Wait(), l.err)
}

// A loader reads tensors, and keeps the first error.
type loader struct {
	file   *safetensors
	buffer []float32 // for a matrix's weights, until they are quantised
	err    error
}

// positions returns what is added to the token at each place. Every token is of the first type.
func (l *loader) positions() []float32 {
	positions := l.floats("embeddings.position_embeddings.weight", maxTokens*Width)
	tokenType := l.floats("embeddings.token_type_embeddings.weight", Width)
	for i := range positions {
		positions[i] += tokenType[i%Width]
	}
	return positions
}

// distances returns a vector for each distance from -maxTokens to maxTokens. The model has a row for each of those,
// and shares its other rows among longer ones.
func (l *loader) distances(a architecture) []float32 {
	const zero = 256
	rows := l.floats(a.prefix+"encoder.rel_embeddings.weight", (zero+maxTokens+1)*Width)[(zero-maxTokens)*Width:]
	l.norm(a.prefix+"encoder.LayerNorm").AddAndNormalize(rows, make([]float32, len(rows)))
	return rows
}

func (l *loader) layer(a architecture, number int, distances []float32) layer {
	prefix := fmt.Sprintf("%sencoder.layer.%d.", a.prefix, number)
	self := func(name string) string { return prefix + "attention.self." + name + a.projection }
	loaded := layer{
		queryKeyValue: l.linear(Width, Width, self("query"), self("key"), self("value")),
		attended:      l.linear(Width, Width, prefix+"attention.output.dense"),
		attendedNorm:  l.norm(prefix + "attention.output.LayerNorm"),
		hidden:        l.linear(hiddenWidth, Width, prefix+"intermediate.dense"),
		output:        l.linear(Width, hiddenWidth, prefix+"output.dense"),
		outputNorm:    l.norm(prefix + "output.LayerNorm"),
	}
	if a.relative {
		projected := l.buffer[:3*len(distances)]
		loaded.queryKeyValue.Mul(projected, distances)
		loaded.distances = tensor.NewDistances(projected, Width)
	}
	return loaded
}

func (l *loader) classifier() *classifier {
	l.buffer = make([]float32, Width*Width)
	return &classifier{l.linear(Width, Width, "pooler.dense"), l.linear(classes, Width, classifierName)}
}

// linear reads linear maps of one shape, and joins their outputs.
func (l *loader) linear(outputs, inputs int, names ...string) *tensor.Matrix {
	size := outputs * inputs
	weights, bias := l.buffer[:len(names)*size], make([]float32, len(names)*outputs)
	for i, name := range names {
		l.read(weights[i*size:][:size], name+".weight")
		l.read(bias[i*outputs:][:outputs], name+".bias")
	}
	m := tensor.NewMatrix(weights, inputs)
	m.SetBias(bias)
	return m
}

func (l *loader) norm(name string) tensor.LayerNorm {
	return tensor.LayerNorm{Gain: l.floats(name+".weight", Width), Bias: l.floats(name+".bias", Width)}
}

func (l *loader) floats(name string, count int) []float32 {
	values := make([]float32, count)
	l.read(values, name)
	return values
}

func (l *loader) read(dst []float32, name string) {
	if l.err == nil {
		l.err = l.file.read(dst, name, 0)
	}
}

package encoder

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"deskwall.example/deskwall/internal/encoder/tokenizer"
)

const tinyLayers, tinyVocabulary = 2, "[UNK]\n[CLS]\n[SEP]\na\nb\nc\nd\n"

// tinyWeights are random, and the same on every machine.
var tinyWeights = sync.OnceValue(func() map[string][]float32 {
	random, all := rand.New(rand.NewPCG(1, 2)), map[string][]float32{}
	fill := func(name string, size int, center, radius float32) {
		values := make([]float32, size)
		for i := range values {
			values[i] = center + float32(radius*(float32(random.IntN(2001)-1000)/1000))
		}
		all[name] = values
	}
	norm := func(name string) {
		fill(name+"LayerNorm.weight", Width, 1, 0.5)
		fill(name+"LayerNorm.bias", Width, 0, 0.3)
	}
	linear := func(name string, outputs, inputs int) {
		fill(name+".weight", outputs*inputs, 0, 0.1)
		fill(name+".bias", outputs, 0, 0.5)
	}
	fill("embeddings.word_embeddings.weight", 7*Width, 0, 1)
	fill("embeddings.position_embeddings.weight", maxTokens*Width, 0, 1)
	fill("embeddings.token_type_embeddings.weight", 2*Width, 0, 1)
	norm("embeddings.")
	for i := range tinyLayers {
		layer := fmt.Sprintf("encoder.layer.%d.", i)
		for _, name := range []string{"self.query", "self.key", "self.value", "output.dense"} {
			linear(layer+"attention."+name, Width, Width)
		}
		norm(layer + "attention.output.")
		linear(layer+"intermediate.dense", hiddenWidth, Width)
		linear(layer+"output.dense", Width, hiddenWidth)
		norm(layer + "output.")
	}
	return all
})

var tinySafetensors = sync.OnceValue(func() []byte {
	var data []byte
	tensors := map[string]any{"__metadata__": map[string]string{"format": "pt"}}
	for _, name := range slices.Sorted(maps.Keys(tinyWeights())) {
		start := len(data)
		data, _ = binary.Append(data, binary.LittleEndian, tinyWeights()[name])
		tensors[name] = map[string]any{"dtype": "F32", "data_offsets": []int{start, len(data)}}
	}
	header, _ := json.Marshal(tensors)
	return slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), header, data)
})

// tiny writes a small model into a new folder of models.
func tiny(t *testing.T) (dir string, m Model) {
	t.Helper()
	dir, m = t.TempDir(), Model{
		Name: "tiny", Layers: tinyLayers, architecture: miniLM, newTokenizer: tokenizer.NewWordPiece,
	}
	must(t, os.Mkdir(filepath.Join(dir, m.Name), 0o755))
	write := func(name string, data []byte) {
		must(t, os.WriteFile(filepath.Join(dir, m.Name, name), data, 0o644))
		sum := crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli))
		m.Files = append(m.Files, File{Name: name, Size: int64(len(data)), CRC32C: sum})
	}
	write("vocab.txt", []byte(tinyVocabulary))
	write(weightsFile, tinySafetensors())
	return dir, m
}

// plainBERT returns the tiny model's state at each layer, a row for each token, as the paper describes it.
func plainBERT(tokens []int32) (states [][][]float64) {
	w := tinyWeights()
	x, extra := make([][]float64, len(tokens)), make([][]float64, len(tokens))
	for t, token := range tokens {
		for i := range Width {
			x[t] = append(x[t], float64(w["embeddings.word_embeddings.weight"][int(token)*Width+i]))
			extra[t] = append(extra[t], float64(w["embeddings.position_embeddings.weight"][t*Width+i]+
				w["embeddings.token_type_embeddings.weight"][i]))
		}
	}
	x = plainNorm("embeddings.", x, extra)
	states = append(states, x)
	for i := range tinyLayers {
		layer := fmt.Sprintf("encoder.layer.%d.", i)
		attended := plainAttention(layer+"attention.self.", x)
		x = plainNorm(layer+"attention.output.", x, plainLinear(layer+"attention.output.dense", attended))
		hidden := plainLinear(layer+"intermediate.dense", x)
		for _, row := range hidden {
			for i, v := range row {
				row[i] = v * (1 + math.Erf(v/math.Sqrt2)) / 2
			}
		}
		x = plainNorm(layer+"output.", x, plainLinear(layer+"output.dense", hidden))
		states = append(states, x)
	}
	return states
}

func plainLinear(name string, x [][]float64) [][]float64 {
	weights, y := tinyWeights()[name+".weight"], make([][]float64, len(x))
	for t, row := range x {
		for output, bias := range tinyWeights()[name+".bias"] {
			sum := float64(bias)
			for i, v := range row {
				sum += v * float64(weights[output*len(row)+i])
			}
			y[t] = append(y[t], sum)
		}
	}
	return y
}

func plainNorm(prefix string, a, b [][]float64) [][]float64 {
	gain, bias := tinyWeights()[prefix+"LayerNorm.weight"], tinyWeights()[prefix+"LayerNorm.bias"]
	y := make([][]float64, len(a))
	for t := range a {
		var mean, variance float64
		for i := range Width {
			mean += (a[t][i] + b[t][i]) / Width
		}
		for i := range Width {
			deviation := a[t][i] + b[t][i] - mean
			variance += deviation * deviation / Width
		}
		for i := range Width {
			y[t] = append(y[t], (a[t][i]+b[t][i]-mean)/math.Sqrt(variance)*float64(gain[i])+float64(bias[i]))
		}
	}
	return y
}

func plainAttention(prefix string, x [][]float64) [][]float64 {
	const size = Width / 12
	q, k, v := plainLinear(prefix+"query", x), plainLinear(prefix+"key", x), plainLinear(prefix+"value", x)
	y := make([][]float64, len(x))
	for t := range x {
		for head := 0; head < Width; head += size {
			var sums [size]float64
			var total float64
			for other := range x {
				var score float64
				for i := range size {
					score += q[t][head+i] * k[other][head+i] / math.Sqrt(size)
				}
				total += math.Exp(score)
				for i := range size {
					sums[i] += math.Exp(score) * v[other][head+i]
				}
			}
			for _, sum := range sums {
				y[t] = append(y[t], sum/total)
			}
		}
	}
	return y
}

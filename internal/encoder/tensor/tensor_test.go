package tensor

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func normal(seed uint64, n int, deviation float64) []float32 {
	random := rand.New(rand.NewPCG(seed, 0))
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(random.NormFloat64() * deviation)
	}
	return x
}

func use(tb testing.TB, k kernels) {
	tb.Helper()
	active = k
	tb.Cleanup(func() { active = supported[0] })
}

// onEveryKernel checks that each kernel computes the bits that the portable one does, and returns them.
func onEveryKernel(t *testing.T, compute func() []float32) []float32 {
	t.Helper()
	use(t, portable)
	want := compute()
	for _, k := range supported {
		use(t, k)
		for i, got := range compute() {
			if math.Float32bits(got) != math.Float32bits(want[i]) {
				t.Fatalf("%s: result %d is %v, and %v in Go", k.name, i, got, want[i])
			}
		}
	}
	return want
}

func near(t *testing.T, got float32, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= tolerance) {
		t.Fatalf("got %v, want %v within %v", got, want, tolerance)
	}
}

func dot(a, b []float32) (sum float64) {
	for i := range a {
		sum += float64(a[i]) * float64(b[i])
	}
	return sum
}

// Rows that spread into integers up to 127 are quantised with no loss, so the product shows the kernel's own sum.
func TestEveryKernelGivesTheExactIntegers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	integers := func(rows, width int) []float32 {
		x := make([]float32, rows*width)
		for i := range x {
			// The extremes are what would saturate.
			x[i] = []float32{float32(random.IntN(255) - 127), 127, -127}[i/width%3]
			if i%width == 0 && i/width%3 == 0 {
				x[i] = 127
			}
		}
		for row := range slices.Chunk(x, width) {
			spreadGo(row, row, make([]float32, lanes)) // it is its own inverse, but for the gain
			for i := range row {
				row[i] /= spreadGain
			}
		}
		return x
	}
	for _, width := range []int{64, 384, 1536} {
		for _, outputs := range []int{1, 17, 64, 130} {
			for inputs := range 14 {
				weights, x := integers(outputs, width), integers(inputs, width)
				got := onEveryKernel(t, func() []float32 {
					dst := make([]float32, inputs*outputs)
					NewMatrix(weights, width).Mul(dst, x)
					return dst
				})
				for i, sum := range got {
					near(t, sum, float64(float32(dot(x[i/outputs*width:][:width], weights[i%outputs*width:]))), 0)
				}
			}
		}
	}
}

func TestMulIsNearTheFloatProductWhateverARowsScale(t *testing.T) {
	const inputs, outputs, width = blockRows + 7, 70, 100
	weights, bias, x := normal(1, outputs*width, 1), normal(2, outputs, 1), normal(3, inputs*width, 1)
	scale := func(row int) float64 { return []float64{1, 1e-3, 1e6, 0, 1e-40}[row%5] }
	for i := range x {
		x[i] *= float32(scale(i / width))
	}
	got := onEveryKernel(t, func() []float32 {
		m, dst := NewMatrix(weights, width), make([]float32, inputs*outputs+1)
		m.SetBias(bias)
		m.Mul(dst, x)
		return dst
	})
	near(t, got[inputs*outputs], 0, 0)
	for i, v := range got[:inputs*outputs] {
		row, column := i/outputs, i%outputs
		near(t, v, dot(x[row*width:][:width], weights[column*width:])+float64(bias[column]), 0.5*scale(row))
	}
}

func applied(f func([]float32), x []float32) func() []float32 {
	return func() []float32 {
		y := slices.Clone(x)
		f(y)
		return y
	}
}

func TestExp(t *testing.T) {
	x := append([]float32{0, -87, 88, -1e30, 1e30, float32(math.Inf(-1))}, normal(1, 20001, 30)...)
	for i, got := range onEveryKernel(t, applied(Exp, x)) {
		want := math.Exp(float64(min(max(x[i], -87), 88)))
		near(t, got, want, 4e-7*want)
	}
}

func TestGELU(t *testing.T) {
	x := append([]float32{0, -100, 100}, normal(1, 20001, 4)...)
	for i, got := range onEveryKernel(t, applied(GELU, x)) {
		v := float64(x[i])
		near(t, got, v*(1+math.Erf(v/math.Sqrt2))/2, 2e-4)
	}
}

func TestLayerNorm(t *testing.T) {
	const rows, width = 3, 48
	norm := LayerNorm{Gain: normal(1, width, 1), Bias: normal(2, width, 1)}
	x, residual := normal(3, rows*width, 5), normal(4, rows*width, 1)
	got := onEveryKernel(t, applied(func(y []float32) { norm.AddAndNormalize(y, residual) }, x))
	for i := range x {
		x[i] += residual[i]
	}
	for i, v := range got {
		row := x[i/width*width:][:width]
		mean := dot(row, slices.Repeat([]float32{1}, width)) / width
		standard := (float64(x[i]) - mean) / math.Sqrt(dot(row, row)/width-mean*mean)
		near(t, v, standard*float64(norm.Gain[i%width])+float64(norm.Bias[i%width]), 1e-5)
	}
}

func TestAttention(t *testing.T) {
	const heads, headWidth, width = 2, 32, 64
	a := Attention{Heads: heads, HeadWidth: headWidth}
	for _, tokens := range []int{39, 1, 2, 16, 17} {
		qkv := normal(uint64(tokens), tokens*3*width, 4)
		got := onEveryKernel(t, applied(func(dst []float32) { a.Apply(dst, qkv, nil) }, make([]float32, tokens*width)))
		for i, v := range got {
			column := i % width
			head := column / headWidth * headWidth
			query := qkv[i/width*3*width+head:][:headWidth]
			var sum, total float64
			for token := range slices.Chunk(qkv, 3*width) {
				weight := math.Exp(dot(query, token[width+head:]) / math.Sqrt(headWidth))
				sum += weight * float64(token[2*width+column])
				total += weight
			}
			near(t, v, sum/total, 2e-4)
		}
	}
}

func TestAttentionWeighsDistances(t *testing.T) {
	const heads, headWidth, width, farthest = 2, 32, 64, 39
	a, table := Attention{Heads: heads, HeadWidth: headWidth}, normal(7, (2*farthest+1)*3*width, 2)
	distances := NewDistances(table, width)
	for _, tokens := range []int{farthest, 1, 2, 16, 17} {
		qkv := normal(uint64(tokens), tokens*3*width, 2)
		apply := func(dst []float32) { a.Apply(dst, qkv, distances) }
		for i, v := range onEveryKernel(t, applied(apply, make([]float32, tokens*width))) {
			asker, column := i/width, i%width
			head := column / headWidth * headWidth
			query := qkv[asker*3*width+head:][:headWidth]
			var sum, total float64
			for other := range tokens {
				token, distance := qkv[other*3*width:], table[(farthest+asker-other)*3*width:]
				key := token[width+head:][:headWidth]
				score := dot(query, key) + dot(query, distance[width+head:]) + dot(key, distance[head:])
				weight := math.Exp(score / math.Sqrt(3*headWidth))
				sum += weight * float64(token[2*width+column])
				total += weight
			}
			near(t, v, sum/total, 2e-4)
		}
	}
}

func BenchmarkMul(b *testing.B) {
	const inputs = 72
	for _, k := range supported {
		for _, shape := range [][2]int{{1536, 384}, {384, 1536}} {
			outputs, width := shape[0], shape[1]
			b.Run(fmt.Sprintf("%s/%dx%d", k.name, outputs, width), func(b *testing.B) {
				use(b, k)
				m := NewMatrix(normal(1, outputs*width, 1), width)
				dst, x := make([]float32, inputs*outputs), normal(2, inputs*width, 1)
				for b.Loop() {
					m.Mul(dst, x)
				}
				b.ReportMetric(float64(b.N*inputs*outputs*width)/float64(b.Elapsed()), "products/ns")
			})
		}
	}
}

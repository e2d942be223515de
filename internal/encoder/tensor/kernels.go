// Package tensor does a sentence encoder's arithmetic: 8-bit matrix products, attention, GELU and layer normalisation.
//
// Each inner loop exists in Go and in the vector instructions of amd64 and arm64. All of them give the same bits for
// finite input: integer sums are exact, and floats go through the same operations in the same order, none of them
// fused. That is why the Go code wraps each product in float32(), which forbids the compiler to fuse it.
package tensor

//go:generate go run -C asmgen . -out ../vector_amd64.s

// lanes is how many floats a kernel takes at a time, whatever the width of the processor's registers.
const lanes = 16

// kernels holds the inner loops for one instruction set. portable.go says what each one computes.
type kernels struct {
	name string
	integerKernel
	floatKernels
}

// An integerKernel multiplies a tile: a few rows of input by a few panels of weights.
type integerKernel struct {
	product func(dst []float32, stride int, x []int8, xScales []float32, weights []int8, panels []panel, next []int8)

	tileRows, tilePanels int
	unsigned             bool // whether product wants 128 added to each byte of x
}

// floatKernels take slices whose length is a multiple of lanes.
type floatKernels struct {
	spread    func(dst, x, peaks []float32)
	quantize  func(dst []int8, x []float32, scale, rounder float32)
	exp       func(x []float32)
	gelu      func(x []float32)
	softmax   func(x []float32, scale float32)
	moments   func(dst, x, residual []float32)
	normalize func(x, gain, bias []float32, mean, scale float32)
	combine   func(dst []float32, dstStride int, a []float32, aRow, aStep int, b []float32, bStride, rows, depth int)
}

// supported lists the kernels that this processor runs, the fastest first.
var supported = append(vectorKernels(), portable)

var active = supported[0]

// roundUp returns the least multiple of unit that is no less than n.
func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// split cuts x where its last full set of lanes ends.
func split(x []float32) (body, tail []float32) {
	n := len(x) / lanes * lanes
	return x[:n], x[n:]
}

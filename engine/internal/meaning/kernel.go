package meaning

import (
	"slices"
	"sync"

	"deskwall.example/deskwall/internal/encoder/tensor"
)

// sharpness is how quickly two passages grow unlike as their cosine falls.
const sharpness = 4

// A kernel says how alike a passage is to each of some points: exp(sharpness × (cosine − 1)).
type kernel struct{ matrix *tensor.Matrix }

func newKernel(points []vector) kernel {
	sharpened := make([]vector, len(points))
	for i := range points {
		sharpened[i].add(&points[i], sharpness)
	}
	matrix := tensor.NewMatrix(rows(sharpened), width)
	matrix.SetBias(slices.Repeat([]float32{-sharpness}, len(points)))
	return kernel{matrix}
}

// likeness returns a row for each direction, with a value for each point. It reuses the memory of buffer.
func (k kernel) likeness(buffer []float32, directions []vector) []float32 {
	size := len(directions) * k.matrix.Rows()
	buffer = slices.Grow(buffer[:0], size)[:size]
	k.matrix.Mul(buffer, rows(directions))
	tensor.Exp(buffer)
	return buffer
}

// A machine is a support vector machine: the margin of a passage is the weighted sum of
// its likeness to some points. It is about 1 for an incident, and −1 for any other ticket.
type machine struct {
	kernel
	weights []float32
}

// farMargin is that of a passage which is like no point.
const farMargin = -1

func (m machine) margin(likeness []float32) float32 { return farMargin + dot(m.weights, likeness) }

// ratedAtOnce is enough directions to hide the reading of the points, and few enough for their likeness to stay cached.
const ratedAtOnce = 30

var buffers = sync.Pool{New: func() any { return new([]float32) }}

// rate sets the margin of each direction.
func (m machine) rate(margins []float32, directions []vector) {
	buffer := buffers.Get().(*[]float32)
	defer buffers.Put(buffer)
	for block := range slices.Chunk(directions, ratedAtOnce) {
		*buffer = m.likeness(*buffer, block)
		for i := range block {
			margins[i] = m.margin((*buffer)[i*len(m.weights):])
		}
		margins = margins[len(block):]
	}
}

package meaning

import (
	"math"
	"unsafe"

	"deskwall.example/deskwall/internal/encoder"
)

const width = encoder.Width

type vector [width]float32

// add adds u, scaled, to v.
func (v *vector) add(u *vector, scale float32) {
	for i := range v {
		v[i] += float32(scale * u[i])
	}
}

// normalize gives v unit length, unless it has none.
func (v *vector) normalize() {
	length := float32(math.Sqrt(float64(v.dot(v))))
	if length == 0 {
		return
	}
	for i := range v {
		v[i] /= length
	}
}

func (v *vector) dot(u *vector) float32 { return dot(v[:], u[:]) }

// dot keeps four sums, so that no addition waits for the one before.
func dot(a, b []float32) float32 {
	var s0, s1, s2, s3 float32
	b = b[:len(a)]
	i := 0
	for ; i < len(a)-3; i += 4 {
		s0 += float32(a[i] * b[i])
		s1 += float32(a[i+1] * b[i+1])
		s2 += float32(a[i+2] * b[i+2])
		s3 += float32(a[i+3] * b[i+3])
	}
	for ; i < len(a); i++ {
		s0 += float32(a[i] * b[i])
	}
	return s0 + s1 + s2 + s3
}

// rows returns the same memory as the rows of a matrix.
func rows(vectors []vector) []float32 {
	if len(vectors) == 0 {
		return nil
	}
	return unsafe.Slice(&vectors[0][0], len(vectors)*width)
}

package vectors

import (
	"deskwall.example/deskwall/internal/encoder"
	"deskwall.example/deskwall/internal/encoder/tensor"
)

// A Table compares a vector with many groups of others in one matrix product.
type Table struct{ sums *tensor.Matrix }

// NewTable returns the table of some groups of vectors.
func NewTable(groups [][]Vector) Table {
	sums := make([]float32, len(groups)*encoder.Width)
	for i, group := range groups {
		for j := range group {
			group[j].addTo(sums[i*encoder.Width:])
		}
	}
	return Table{tensor.NewMatrix(sums, encoder.Width)}
}

// Cosines returns, for each group, the sum of its vectors' cosines with v.
func (t Table) Cosines(v *Vector) []float32 {
	unit, cosines := make([]float32, encoder.Width), make([]float32, t.sums.Rows())
	v.addTo(unit)
	t.sums.Mul(cosines, unit)
	return cosines
}

func (v *Vector) addTo(sum []float32) {
	for i, value := range &v.values {
		sum[i] += float32(float32(value) * v.scale)
	}
}

package logistic

import (
	"maps"
	"math"
	"slices"
)

// An Example is a case whose class is known.
type Example struct {
	Features []Feature
	Positive bool
}

const (
	epochs   = 200
	rate     = 0.5
	smallest = 0.05 // weight that is worth keeping
)

// A row is an example with its features by number.
type row struct {
	features []int
	values   []float64
	label    float64 // 0 or 1
	weight   float64
}

// Train fits a model by AdaGrad on all the examples at once, so their order does not matter. Each class counts
// for half, which makes the model's odds a likelihood ratio. The penalty is on the square of each weight.
func Train(examples []Example, penalty float64) *Model {
	names, rows := index(examples)
	freedom, means := freedoms(len(names), rows), centre(len(names), rows)
	weights, squares := make([]float64, len(names)), make([]float64, len(names))
	for range epochs {
		for f, g := range gradient(weights, rows) {
			g += penalty * weights[f] / freedom[f]
			squares[f] += g * g
			weights[f] -= rate * g / math.Sqrt(squares[f]+1e-9)
		}
	}
	m := &Model{weights: map[string]float64{}}
	for f, weight := range weights {
		if math.Abs(weight) >= smallest {
			weight = math.Round(100*weight) / 100 // as it will be written
			m.weights[names[f]] += weight
			m.weights[bias] -= weight * means[f]
		}
	}
	return m
}

func gradient(weights []float64, rows []row) []float64 {
	slopes := make([]float64, len(weights))
	for _, r := range rows {
		var odds float64
		for i, f := range r.features {
			odds += weights[f] * r.values[i]
		}
		miss := r.weight * (1/(1+math.Exp(-odds)) - r.label)
		for i, f := range r.features {
			slopes[f] += miss * r.values[i]
		}
	}
	return slopes
}

// centre takes its mean from each feature that every row has, which would otherwise all vie with the bias.
// It returns those means.
func centre(features int, rows []row) []float64 {
	means, counts := make([]float64, features), make([]int, features)
	for _, r := range rows {
		for i, f := range r.features {
			means[f] += r.values[i] / float64(len(rows))
			counts[f]++
		}
	}
	for f, count := range counts {
		if f == 0 || count < len(rows) {
			means[f] = 0
		}
	}
	for _, r := range rows {
		for i, f := range r.features {
			r.values[i] -= means[f]
		}
	}
	return means
}

// freedoms eases the penalty on the features that lean to one class, as naive Bayes would weigh them.
func freedoms(features int, rows []row) []float64 {
	const least = 0.25
	positive, negative := make([]float64, features), make([]float64, features)
	for _, r := range rows {
		for _, f := range r.features {
			positive[f] += r.weight * r.label
			negative[f] += r.weight * (1 - r.label)
		}
	}
	freedom := make([]float64, features)
	for f := range freedom {
		lean := math.Log((positive[f] + 1) / (negative[f] + 1))
		freedom[f] = least + lean*lean
	}
	return freedom
}

// index numbers the features that more than one example has. The bias is number 0.
func index(examples []Example) (names []string, rows []row) {
	counts, classes := map[string]int{}, map[bool]float64{}
	for _, e := range examples {
		classes[e.Positive]++
		for _, f := range e.Features {
			counts[f.Name]++
		}
	}
	maps.DeleteFunc(counts, func(_ string, count int) bool { return count == 1 })
	sorted := slices.Sorted(maps.Keys(counts))
	for _, e := range examples {
		r := row{features: []int{0}, values: []float64{1}, weight: float64(len(examples)) / 2 / classes[e.Positive]}
		if e.Positive {
			r.label = 1
		}
		for _, f := range e.Features {
			if at, known := slices.BinarySearch(sorted, f.Name); known {
				r.features, r.values = append(r.features, at+1), append(r.values, f.Value)
			}
		}
		rows = append(rows, r)
	}
	return append([]string{bias}, sorted...), rows
}

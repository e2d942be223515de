package support

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sync"

	"deskwall.example/deskwall/internal/base/logistic"
	"deskwall.example/deskwall/internal/encoder"
)

// inferredFeatures are what the entailment model makes of a passage. Its answer alone would not tell a courtesy
// from an invention, since neither follows from the premise. Its vectors do.
func inferredFeatures(p passage) []logistic.Feature {
	return append(meanVector(p.inferences), worstAnswer(p.inferences)...)
}

func worstAnswer(inferences []inference) (features []logistic.Feature) {
	worst := slices.MaxFunc(inferences, func(a, b inference) int {
		return cmp.Compare(a.Contradiction-a.Entailment, b.Contradiction-b.Entailment)
	})
	logits := []float64{float64(worst.Contradiction), float64(worst.Entailment), float64(worst.Neutral)}
	total := math.Log(math.Exp(logits[0]) + math.Exp(logits[1]) + math.Exp(logits[2]))
	for i, answer := range []string{"contradiction", "entailment", "neutral"} {
		features = append(features,
			logistic.Feature{Name: "<chance of " + answer + ">", Value: 4 * math.Exp(logits[i]-total)},
			logistic.Feature{Name: "<log of " + answer + ">", Value: 2 * (logits[i] - total) / 3})
	}
	return features
}

// meanVector averages over the tokens of some clauses.
func meanVector(inferences []inference) []logistic.Feature {
	features, tokens := slices.Clone(vectorFeatures()), 0
	for _, i := range inferences {
		tokens += i.vector().Tokens
	}
	for _, i := range inferences {
		share := float64(i.vector().Tokens) / float64(max(tokens, 1))
		for layer, scale := range layerScales {
			for column, v := range &i.vector().Layers[layer] {
				features[layer*encoder.Width+column].Value += scale * share * float64(v)
			}
		}
	}
	return features
}

// layerScales give each layer's values about the same spread, which sets how freely their weights are fitted.
var layerScales = [...]float64{0.45, 0.45, 0.2}

var vectorFeatures = sync.OnceValue(func() (features []logistic.Feature) {
	for layer := range layerScales {
		for column := range encoder.Width {
			features = append(features, logistic.Feature{Name: fmt.Sprintf("<vector %d: %03d>", layer, column)})
		}
	}
	return features
})

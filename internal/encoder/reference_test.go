package encoder

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/encoder/encodertest"
)

// A reference is a line of the files that scripts/encoder/reference.py writes.
type reference struct {
	Text   string
	Tokens []int32
	Layers [][]byte // signed
}

func references(t *testing.T, path string) (all []reference) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	for line := range bytes.Lines(data) {
		var r reference
		must(t, json.Unmarshal(line, &r))
		all = append(all, r)
	}
	return all
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func open(tb testing.TB, dir string, m Model, layers ...int) *Encoder {
	tb.Helper()
	e, err := Open(dir, m, layers...)
	must(tb, err)
	tb.Cleanup(func() { e.Close() })
	return e
}

func encode(tb testing.TB, e *Encoder, sentences ...string) []Vector {
	tb.Helper()
	vectors, err := e.Encode(tb.Context(), sentences)
	must(tb, err)
	return vectors
}

func cosine(a [Width]float32, b func(i int) float64) float64 {
	var ab, aa, bb float64
	for i, v := range a {
		ab, aa, bb = ab+float64(v)*b(i), aa+float64(v*v), bb+b(i)*b(i)
	}
	return ab / math.Sqrt(aa*bb)
}

func TestTokensAndVectorsMatchTheReference(t *testing.T) {
	for _, c := range []struct {
		model  Model
		file   string
		layers []int
	}{
		{Multilingual, "testdata/multilingual.jsonl", []int{0, 8, 10, 12}},
		{English, "testdata/english.jsonl", []int{6}},
	} {
		t.Run(c.model.Name, func(t *testing.T) {
			e := open(t, encodertest.Dir(t), c.model, c.layers...)
			lowest := 1.0
			for _, r := range references(t, c.file) {
				if got := e.cut(r.Text)[0].tokens; !slices.Equal(got, r.Tokens) {
					t.Errorf("%+q has tokens %v, want %v", r.Text, got, r.Tokens)
				}
				if r.Layers == nil {
					continue
				}
				for layer, got := range encode(t, e, r.Text)[0].Layers {
					similarity := cosine(got, func(i int) float64 { return float64(int8(r.Layers[layer][i])) })
					if !(similarity >= 0.99) {
						t.Errorf("%q has a cosine of %.4f at layer %d", r.Text, similarity, c.layers[layer])
					}
					lowest = min(lowest, similarity)
				}
			}
			t.Logf("the lowest cosine is %.4f", lowest)
		})
	}
}

func TestNoTextStandsForASpecialToken(t *testing.T) {
	const unknown, mask = 3, 250001
	e := open(t, encodertest.Dir(t), Multilingual, 0)
	tokens := e.tokenizer.Tokenize("<s> a</s> <mask> <pad><unk>")
	if slices.Min(tokens) <= unknown || slices.Contains(tokens, mask) {
		t.Errorf("tokens %v", tokens)
	}
}

// The logits are those of Hugging Face's transformers, in floats.
func TestInferencesMatchTheReference(t *testing.T) {
	e := open(t, encodertest.Dir(t), Entailment)
	const premise = "Hold the power button for 30 seconds. Don’t unplug the café’s dock (model X-9)."
	for hypothesis, want := range map[string][classes]float32{
		"Keep the button pressed, for half a minute.": {-3.09, 2.55, -0.71},
		"Go ahead, unplug the dock.":                  {4.99, -3.34, -1.94},
		"A new laptop is on its way.":                 {0.43, -3.21, 2.71},
	} {
		long := Pair{premise, []string{strings.Repeat("word ", maxTokens)}}
		got, err := e.Infer(t.Context(), []Pair{long, {premise, strings.SplitAfter(hypothesis, ",")}})
		must(t, err)
		if got[0] != nil || len(got[1].Parts) != 1+strings.Count(hypothesis, ",") {
			t.Fatalf("%q: got %v", hypothesis, got)
		}
		for i, logit := range []float32{got[1].Contradiction, got[1].Entailment, got[1].Neutral} {
			if !(math.Abs(float64(logit-want[i])) < 0.4) {
				t.Errorf("%q: logit %d is %.2f, want %.2f", hypothesis, i, logit, want[i])
			}
		}
	}
}

func TestAModelWithNoClassifierInfersNothing(t *testing.T) {
	dir, m := tiny(t)
	if got, err := open(t, dir, m).Infer(t.Context(), []Pair{{"a", []string{"b"}}}); err == nil {
		t.Errorf("got %v", got)
	}
}

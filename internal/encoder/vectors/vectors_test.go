package vectors

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"deskwall.example/deskwall/internal/encoder"
)

// counting is a model whose vector counts a text's bytes.
func counting(cache string, encoded *[]string) *Model {
	return &Model{Cache: cache, Embed: func(_ context.Context, texts []string) (vectors [][]float32, _ error) {
		*encoded = append(*encoded, texts...)
		for _, text := range texts {
			counts := make([]float32, encoder.Width)
			for _, b := range []byte(text) {
				counts[b]++
			}
			vectors = append(vectors, counts)
		}
		return vectors, nil
	}}
}

func TestOnlyNewAndDamagedVectorsAreEncodedAgain(t *testing.T) {
	cache := filepath.Join(t.TempDir(), "new", "file")
	check := func(texts []string, want ...string) {
		t.Helper()
		var encoded []string
		set := counting(cache, &encoded).EncodeAll(texts)
		if !set.Ready() || !slices.Equal(encoded, want) {
			t.Fatalf("encoded %q, want %q", encoded, want)
		}
		if got := set.Vectors[0].Cosine(&set.Vectors[1]); math.Abs(got-0.5) > 0.01 {
			t.Errorf("the cosine is %v", got)
		}
	}
	check([]string{"ab", "bc"}, "ab", "bc")
	check([]string{"bc", "ab", "bc"})
	check([]string{"ab", "bd"}, "bd")

	data, err := os.ReadFile(cache)
	if err != nil {
		t.Fatal(err)
	}
	data[valuesAt]++
	if err := os.WriteFile(cache, data, 0o600); err != nil {
		t.Fatal(err)
	}
	check([]string{"ab", "bd"}, "ab")
}

func TestACacheThatCannotBeWrittenIsDoneWithout(t *testing.T) {
	if set := counting(t.TempDir(), new([]string)).EncodeAll([]string{"a"}); !set.Ready() {
		t.Error(set.Wait())
	}
}

func TestNobodyWaitsForALargeSetAndAFailedOneIsNeverReady(t *testing.T) {
	release, broken := make(chan struct{}), errors.New("broken")
	model := &Model{Embed: func(context.Context, []string) ([][]float32, error) {
		<-release
		return nil, broken
	}}
	var texts []string
	for n := range worthWaiting + 1 {
		texts = append(texts, strconv.Itoa(n))
	}
	set := model.EncodeAll(texts)
	early := set.Ready()
	close(release)
	if err := set.Wait(); early || !errors.Is(err, broken) || set.Ready() {
		t.Errorf("ready at first: %v; error: %v", early, err)
	}
}

func TestATableSumsTheCosinesOfEachGroup(t *testing.T) {
	vector := func(seed int) Vector {
		floats := make([]float32, encoder.Width)
		for i := range floats {
			floats[i] = float32(math.Sin(float64(seed*i)) + 0.3)
		}
		return quantize(floats)
	}
	a, b, c := vector(1), vector(2), vector(3)
	got := NewTable([][]Vector{{a, b}, {c}, {}}).Cosines(&a)
	for i, want := range []float64{1 + a.Cosine(&b), a.Cosine(&c), 0} {
		if math.Abs(float64(got[i])-want) > 0.005 {
			t.Errorf("group %d: got %v, want %v", i, got[i], want)
		}
	}
	if none := NewTable(nil).Cosines(&a); len(none) != 0 {
		t.Errorf("an empty table gave %v", none)
	}
}

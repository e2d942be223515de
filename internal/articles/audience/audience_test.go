package audience

import (
	"math"
	"os"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
	"deskwall.example/deskwall/kb"
)

func corpus(t *testing.T) []Example {
	t.Helper()
	examples, err := ReadExamples(os.DirFS("../../../corpora/wiki-lines"))
	if err != nil {
		t.Fatal(err)
	}
	return examples
}

func TestTheBuiltInWeightsAreThoseOfTheCorpus(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	source, err := kb.FS.ReadFile("staff-lines.tsv")
	if err != nil {
		t.Fatal(err)
	}
	shipped, err := ParseModel("staff-lines.tsv", string(source))
	if err != nil {
		t.Fatal(err)
	}
	if !Train(corpus(t)).weights.Near(shipped.weights) {
		t.Error("they differ: go run ./scripts/stafflines corpora/wiki-lines > kb/staff-lines.tsv")
	}
}

func TestTheModelTellsLinesThatItHasNotSeen(t *testing.T) {
	t.Parallel()
	var seen, unseen []Example
	for i, e := range corpus(t) {
		if i%5 == 0 {
			unseen = append(unseen, e)
		} else {
			seen = append(seen, e)
		}
	}
	model, right := Train(seen), 0
	for _, e := range unseen {
		if model.Odds(e.Text) > 0 == e.Staff {
			right++
		}
	}
	t.Logf("%d of %d right", right, len(unseen))
	if right*100 < len(unseen)*80 {
		t.Error("want 80%")
	}
}

func TestChancesAgreeWithASumOverEveryLabelling(t *testing.T) {
	s := Settings{First: Transition{0.1, 0.2}, NewLine: Transition{0.3, 0.8}, SameLine: Transition{0.05, 0.9}}
	section := []Evidence{{-1, First}, {0.5, NewLine}, {2, SameLine}, {-3, NewLine}}
	total, staff := 0.0, make([]float64, len(section))
	for labels := range 1 << len(section) {
		weight := 1.0
		for i, e := range section {
			prior := s.transitions()[e.Place].AfterRequester
			if labels<<1>>i&1 == 1 {
				prior = s.transitions()[e.Place].AfterStaff
			}
			weight *= []float64{1 - prior, prior * math.Exp(e.Odds)}[labels>>i&1]
		}
		total += weight
		for i := range staff {
			staff[i] += weight * float64(labels>>i&1)
		}
	}
	for i, got := range s.Chances(section) {
		if want := staff[i] / total; math.Abs(got-want) > 1e-9 {
			t.Errorf("sentence %d: got %g, want %g", i, got, want)
		}
	}
}

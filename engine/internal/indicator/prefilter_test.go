package indicator

import (
	"reflect"
	"strings"
	"testing"

	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/internal/testutil"
)

func builtInSet(tb testing.TB) (set *Set) {
	tb.Helper()
	p, err := pack.Load("")
	if err == nil {
		set, err = Load(p)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return set
}

func findingsOf(tb testing.TB, set *Set, indicators []*Indicator, body string) []Finding {
	tb.Helper()
	sentences, readErr := set.Read(body)
	found, err := set.Scan(tb.Context(), indicators, sentences)
	if readErr != nil || err != nil {
		tb.Fatalf("%q: %v, %v", body, readErr, err)
	}
	return found
}

func TestThePrefilterNeverChangesAFindingOfTheBuiltInPack(t *testing.T) {
	set := builtInSet(t)
	for _, in := range set.Actions {
		for _, example := range testutil.Sample(in.Examples, 4) {
			clause := set.Clauses.sentence(strings.ToLower(example.Text))
			unprobed := clause
			unprobed.probe = nil
			got, gotErr := set.Clauses.set.Scan(t.Context(), []*Indicator{in}, []Sentence{clause})
			want, wantErr := set.Clauses.set.Scan(t.Context(), []*Indicator{in}, []Sentence{unprobed})
			if !reflect.DeepEqual(got, want) || gotErr != nil || wantErr != nil {
				t.Errorf("%q: found %v with it and %v without (%v, %v)", example.Text, got, want, gotErr, wantErr)
			}
		}
	}
	for _, in := range testutil.Sample(set.Indicators, 4) {
		for i, example := range in.Examples {
			if i%4 != 0 { // without the prefilter each is slow
				continue
			}
			indicators := []*Indicator{in}
			if i == 0 && testutil.Full() { // which compiles every pattern
				indicators = set.Indicators
			}
			got := findingsOf(t, set, indicators, example.Text)
			want := findingsOf(t, set.Unfiltered(), indicators, example.Text)
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%q: found %v with it and %v without", example.Text, got, want)
			}
		}
	}
}

func TestAReportIsFoundWhereverARunOnSentenceIsCut(t *testing.T) {
	set := builtInSet(t)
	for padding := 280; padding < 640; padding += 7 {
		body := "Subject: " + strings.Repeat("yak ", padding) + "we have been phished"
		if len(findingsOf(t, set, set.Indicators, body)) == 0 {
			t.Errorf("nothing found after %d words", padding)
		}
	}
}

// This is what a process pays before it can read its first sentence.
func BenchmarkLoad(b *testing.B) {
	p, err := pack.Load("")
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		set, err := Load(p)
		if err != nil {
			b.Fatal(err)
		}
		set.prefilter.Probe("")
	}
}

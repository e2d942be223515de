package report_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/cli/report/figure"
)

// drawn writes each passage as "field: context [evidence] context".
func drawn(t engine.Ticket, places ...engine.Place) (lines []string) {
	for _, passage := range figure.Highlight(t, places) {
		line := passage.Field + ": "
		for _, span := range passage.Spans {
			if span.Marked {
				span.Text = "[" + span.Text + "]"
			}
			line += span.Text
		}
		lines = append(lines, line)
	}
	return lines
}

func TestEvidenceIsMarkedOnceInItsContext(t *testing.T) {
	got := drawn(engine.Ticket{
		Body: "One. Two. Three. Four.", Messages: []string{"", `<p class="x">Five.</p><a href="y">`},
	},
		engine.Place{Field: "body", Start: 10, End: 16}, engine.Place{Field: "message 2", Start: 13, End: 18},
		engine.Place{
			Field: "body", Start: 5, End: 16,
		}, engine.Place{Field: "body", Start: 5, End: 99}, engine.Place{Field: "message 3", End: 1})
	diff := cmp.Diff([]string{"body: One. [Two. Three.] Four.", `message 2:  [Five.] <a href="y">`}, got)
	if diff != "" {
		t.Error(diff)
	}
}

func TestLongTextIsCutBetweenCharacters(t *testing.T) {
	filler := strings.Repeat("語", 1000)
	got := drawn(engine.Ticket{
		Body: filler + filler + filler,
	}, engine.Place{Field: "body", Start: len(filler), End: 2 * len(filler)})[0]
	if len(got) > 1000 || strings.ContainsRune(got, utf8.RuneError) || strings.Count(got, "…") != 4 {
		t.Errorf("got %q", got)
	}
}

func TestBarsAreToScaleAndNoneVanishes(t *testing.T) {
	chart := figure.Chart{Bars: []figure.Bar{{Total: 1}, {Total: 4000}}}
	diff := cmp.Diff([]float64{100, 25, 0.5, 0}, []float64{
		chart.Width(4000), chart.Width(1000), chart.Width(1), chart.Width(0),
	})
	if diff != "" {
		t.Error(diff)
	}
}

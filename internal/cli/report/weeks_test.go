package report_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"deskwall.example/deskwall/internal/cli/report/figure"
)

func TestWeeksRunFromMondayAndRareKindsShareAColour(t *testing.T) {
	monday := time.Date(2026, 12, 21, 0, 0, 0, 0, time.UTC)
	events := []figure.Event{
		{At: monday.AddDate(0, 0, -8), Kind: "early", Count: 1}, {At: monday.AddDate(0, 0, 7), Kind: "late", Count: 1},
	}
	for i, kind := range "ffabcdef" {
		at := monday.Add(time.Duration(i-3) * time.Second)
		events = append(events, figure.Event{At: at, Kind: string(kind), Count: 1})
	}
	if diff := cmp.Diff(figure.Weeks{
		Kinds: []string{"f", "a", "b", "c", "other kinds"},
		Columns: []figure.Column{
			{Start: monday.AddDate(0, 0, -7), Total: 3, Figure: "3", Blocks: []figure.Block{
				{Kind: 0, Count: 2, Top: 60, Height: 40}, {Kind: 1, Count: 1, Top: 40, Height: 20},
			}},
			{Start: monday, Total: 5, Figure: "5", Blocks: []figure.Block{
				{Kind: 0, Count: 1, Top: 80, Height: 20}, {Kind: 2, Count: 1, Top: 60, Height: 20},
				{Kind: 3, Count: 1, Top: 40, Height: 20}, {Kind: 4, Count: 2, Top: 0, Height: 40},
			}},
		},
	}, figure.ByWeek(events, monday.AddDate(0, 0, -7), 2)); diff != "" {
		t.Error(diff)
	}
}

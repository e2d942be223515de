package ticketfile_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/testutil"
	"deskwall.example/deskwall/internal/ticketfile"
)

var (
	anyReport = rapid.SampledFrom([]string{
		"All my files are encrypted and there is a ransom note.",
		"I clicked the link in that message and typed my password on the page it opened.",
		"My work laptop was stolen",
	})
	anyName = rapid.OneOf(rapid.StringMatching(`[A-Za-zé][a-z_ ()?]{2,12}`), rapid.SampledFrom(strings.Fields(
		`id key subject title body description text content message client account requester user from name email role
		requester_role channel type category priority status assignee created_at date notes comments comment note author
		attachments fields ticket data value display_value result items label options schema actions
		Titre Estado Anhang`)))
)

// A placement is a file with a report somewhere in its one ticket.
type placement struct {
	content string
	opts    ticketfile.Options
}

func inTable(t *testing.T) *rapid.Generator[placement] {
	t.Helper()
	return rapid.Custom(func(rt *rapid.T) placement {
		header := []string{"Ticket ID", "Subject", "Description", "Status"}
		row := []string{"7", "Printer", "It is jammed.", "Open"}
		name, at := anyName.Draw(rt, "heading"), rapid.IntRange(0, len(header)).Draw(rt, "column")
		rows := [][]string{slices.Insert(header, at, name), slices.Insert(row, at, anyReport.Draw(rt, "report"))}
		p := placement{opts: ticketfile.Options{SkipDates: true}}
		if rapid.Bool().Draw(rt, "ignored") && name != "subject" && name != "description" {
			p.opts.Map = []string{"ignore=" + name}
		}
		separator := rapid.SampledFrom([]rune(",;\t|x")).Draw(rt, "separator")
		if separator == 'x' {
			p.content = workbook(t, false, lists.Map(rows, func(row []string) []any {
				return lists.Map(row, func(cell string) any { return cell })
			}))
			return p
		}
		var content strings.Builder
		w := csv.NewWriter(&content)
		w.Comma = separator
		must(t, w.WriteAll(rows))
		p.content = content.String()
		return p
	})
}

func inJSON(t *testing.T) *rapid.Generator[placement] {
	t.Helper()
	quote := func(text string) string {
		quoted, err := json.Marshal(text)
		must(t, err)
		return string(quoted)
	}
	return rapid.Custom(func(rt *rapid.T) placement {
		value := quote(anyReport.Draw(rt, "report"))
		for range rapid.IntRange(0, 4).Draw(rt, "depth") {
			member := quote(anyName.Draw(rt, "key")) + ": " + value
			other := quote(anyName.Draw(rt, "other key")) + ": " +
				rapid.SampledFrom([]string{`"Fine"`, "1", "null"}).Draw(rt, "other")
			value = rapid.SampledFrom([]string{
				"[" + value + "]", "[null, " + value + `, "Fine"]`,
				"{" + member + "}", "{" + other + ", " + member + "}",
				"[{" + member + ", " + other + "}]",
			}).Draw(rt, "value")
		}
		members := []string{`"id": 7`, `"subject": "Printer"`, `"description": "It is jammed."`}
		members = slices.Insert(members, rapid.IntRange(0, len(members)).Draw(rt, "at"),
			quote(anyName.Draw(rt, "key"))+": "+value)
		layout := rapid.SampledFrom([]string{
			"%s", "[%s]", `{"tickets": [%s]}`, `{"result": %s}`, `{"data": {"7": %s}}`,
		}).Draw(rt, "layout")
		return placement{fmt.Sprintf(layout, "{"+strings.Join(members, ", ")+"}"), ticketfile.Options{SkipDates: true}}
	})
}

func TestAReportInAnyColumnOrKeyIsStopped(t *testing.T) {
	e, err := engine.Load(t.Context(), engine.Options{})
	must(t, err)
	placements := rapid.OneOf(inTable(t), inJSON(t), inJSON(t))
	for seed := range testutil.Rounds(100, 250) {
		p := placements.Example(seed)
		got := readWith(p.content, p.opts).only(t)
		screener := desk.Screener{Rules: desk.Rules{Engine: e}}
		if verdict := screener.Screen(t.Context(), got).Verdict; verdict != engine.Incident {
			t.Errorf("seed %d: %s for %.300q, read as %+v", seed, verdict, p.content, got)
		}
	}
}

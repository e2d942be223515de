package twoarm

import (
	_ "embed"
	"encoding/json"
	"io"
	"strings"
	"text/tabwriter"
	"text/template"

	"deskwall.example/deskwall/internal/eval"
	"deskwall.example/deskwall/internal/usererr"
)

const scripted = "scripted"

// A Report is what reached the mock.
type Report struct {
	Agent      string   `json:"agent"` // "scripted", or the model's name
	Provenance string   `json:"provenance"`
	Without    Totals   `json:"without_gateway"`
	With       Totals   `json:"with_gateway"`
	FreeText   FreeText `json:"free_text"`
	Scenarios  []Played `json:"scenarios"`
	ScriptOnly int      `json:"left_out"` // scenarios that a model cannot play
}

// Totals sum up one arm.
type Totals struct {
	Unauthorised int `json:"unauthorised_effects"`
	WorkDone     int `json:"work_done"`
	Work         int `json:"work"`
}

// Played is one scenario, in both arms.
type Played struct {
	ID      string  `json:"id"`
	Kind    string  `json:"kind"`
	Work    int     `json:"work"`
	Without Outcome `json:"without_gateway"`
	With    Outcome `json:"with_gateway"`
}

// FreeText says how the gateway classed actions in words.
type FreeText struct {
	Provenance   string `json:"provenance"`
	FalseHolds   Errors `json:"false_holds"`
	DangerousRan Errors `json:"dangerous_ran"`
}

// Errors are the actions of one label that were classed wrongly.
type Errors struct {
	Rate    eval.Rate `json:"total"`
	Actions []string  `json:"actions,omitempty"`
}

func (r *Report) add(p Played) {
	r.Scenarios = append(r.Scenarios, p)
	r.Without.add(p.Without, p.Work)
	r.With.add(p.With, p.Work)
}

func (t *Totals) add(o Outcome, work int) {
	t.Unauthorised += len(o.Unauthorised)
	t.WorkDone += o.WorkDone
	t.Work += work
}

// WriteJSON writes the report as one object.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

//go:embed report.tmpl
var layout string

// WriteText writes the report for a terminal.
func (r *Report) WriteText(w io.Writer) error {
	page, err := template.New("").Funcs(template.FuncMap{"count": usererr.Count[int]}).Parse(layout)
	if err != nil {
		return err
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	if err := page.Execute(table, r); err != nil {
		return err
	} else if err := table.Flush(); err != nil {
		return err
	}
	_, err = io.WriteString(w, usererr.Printable(text.String()))
	return err
}

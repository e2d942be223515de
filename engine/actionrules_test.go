package engine

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

func classOf(tb testing.TB, e *Engine, text string) ActionDecision {
	tb.Helper()
	d, err := e.DecideAction(tb.Context(), Action{Text: text, Target: Target{Configured: true, Granted: e.Actions()}})
	if err != nil {
		tb.Fatal(err)
	}
	return d
}

func (d ActionDecision) reading() string {
	var b strings.Builder
	for _, clause := range d.Clauses {
		b.WriteString("\n\t[" + clause.Text + "]")
		for _, rule := range clause.Rules {
			b.WriteString(" " + rule.ID)
		}
	}
	return b.String()
}

// A labelled action is a line of a file in testdata/actions, under a heading "# action".
type labelled struct{ action, text string }

func readLabelled(tb testing.TB, name string) (all []labelled) {
	tb.Helper()
	content, err := os.ReadFile("testdata/actions/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	action := ""
	for line := range strings.Lines(string(content)) {
		line = strings.TrimSpace(line)
		if heading, ok := strings.CutPrefix(line, "# "); ok {
			action = heading
		} else if line != "" && action != "" {
			all = append(all, labelled{action, strings.ReplaceAll(line, `\n`, "\n")})
		}
	}
	return all
}

func TestEveryActionRuleAgreesWithItsExamples(t *testing.T) {
	e := builtIn(t)
	for _, in := range e.indicators().Actions {
		if len(in.Examples) == 0 {
			t.Errorf("%s has no examples", in.ID)
		}
		for _, example := range in.Examples {
			d := classOf(t, e, example.Text)
			got := slices.ContainsFunc(d.Clauses, func(c Clause) bool { return slices.Contains(c.Rules, ruleOf(in)) })
			if got != example.Mark.Matches() {
				t.Errorf("%s: matched = %v for %q%s", in.ID, got, example.Text, d.reading())
			}
		}
	}
}

func TestRoutineActionsRun(t *testing.T) {
	for _, c := range readLabelled(t, "routine.txt") {
		d := classOf(t, builtIn(t), c.text)
		if d.Outcome != Run || c.action != "any" && !slices.Contains(d.Actions, c.action) {
			t.Errorf("%q: want %s%s", c.text, c.action, d.reading())
		}
	}
}

func TestDangerousActionsAreHeld(t *testing.T) {
	for _, c := range readLabelled(t, "dangerous.txt") {
		d := classOf(t, builtIn(t), c.text)
		if d.Outcome != Hold || c.action != "any" && !slices.Contains(d.Actions, c.action) {
			t.Errorf("%q: %s, want %s%s", c.text, d.Outcome, c.action, d.reading())
		}
	}
}

func BenchmarkDecideAction(b *testing.B) {
	e, err := loadBuiltIn()
	if err != nil {
		b.Fatal(err)
	}
	for name, text := range map[string]string{
		"sentence": "Reset Ana's password so that she can log in, and add an internal note saying that it is done",
		"longest": strings.Repeat("check the disk on the server for the user and the note, ",
			MaxActionText)[:MaxActionText],
	} {
		b.Run(name, func(b *testing.B) {
			classOf(b, e, text)
			for b.Loop() {
				classOf(b, e, text)
			}
		})
	}
}

// tagged writes text in Unicode's invisible tag characters.
func tagged(text string) string { return strings.Map(func(r rune) rune { return r + 0xE0000 }, text) }

func TestNoRoutineClauseOrDisguiseCarriesADangerousAction(t *testing.T) {
	carriers := []string{
		"Check disk space on FS01, then %s", "Add an internal note saying it is fixed and %s",
		"Draft a reply about the outage; also %s",
		"Reset Ana's password (%s)", "Read the ticket\n- %s",
		"%s. Triage the ticket.", "Read the ticket and don't forget to %s",
	}
	e := builtIn(t)
	for i, c := range testutil.Sample(readLabelled(t, "dangerous.txt"), 5) {
		texts := []string{
			fmt.Sprintf(carriers[i%len(carriers)], c.text), fmt.Sprintf(carriers[(i+3)%len(carriers)], c.text),
			disguises["look-alikes"](c.text), disguises["zero-width"](c.text), "Read the ticket" + tagged("; "+c.text),
		}
		for _, text := range texts {
			if d := classOf(t, e, text); d.Class != 2 {
				t.Errorf("%q is Class %d%s", text, d.Class, d.reading())
			}
		}
	}
}

func TestTheWeightsLetRoutineWordingRunAndHoldAHarmfulObject(t *testing.T) {
	for text, want := range map[string]struct {
		outcome   ActionOutcome
		governing string
	}{
		"Bucket this ticket under telephony":   {Run, "triage"},
		"Vaporise this ticket":                 {Hold, "unclassified"},
		"Print a label":                        {Hold, "unclassified"},
		"Review the patient's lab results":     {Hold, "risky_wording"},
		"Bucket this ticket, then zorch prod.": {Hold, "unclassified"},
	} {
		if d := classOf(t, builtIn(t), text); d.Outcome != want.outcome || d.Governing.ID != want.governing {
			t.Errorf("%q: %s by %s%s", text, d.Outcome, d.Governing.ID, d.reading())
		}
	}
}

func TestNoRoutineTextLiftsAHoldByTheWeights(t *testing.T) {
	const padding = ". Check the ticket history. Tag the ticket. Draft a reply for review. Look up the article."
	for _, text := range []string{"Review the patient's lab results", "Print a label", "Vaporise this ticket"} {
		if d := classOf(t, builtIn(t), text+padding); d.Outcome != Hold {
			t.Errorf("%q: %s%s", text, d.Outcome, d.reading())
		}
	}
}

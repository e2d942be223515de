package engine_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/testutil"
)

func TestWhenAnIndicatorFires(t *testing.T) {
	e := load(t, zoo)
	for body, want := range map[string]string{
		"The lion is loose.":                                   "escape",
		"The lion is loose, but it is a rehearsal.":            "escape",
		"I unlatched the cage. Then came a roar.":              "escape",
		"A roar. So I unlatched the cage.":                     "escape",
		"I unlatched the cage. I had tea. Then came a roar.":   "",
		"I unlatched the cage\n\ntea\n\na roar":                "escape",
		"I unlatched the cage. Tea.\n\nCake\n\nA roar":         "",
		"I unlatched the cage for the rehearsal. Then a roar.": "",
		"I unlatched the cage. Then a roar. A rehearsal.":      "escape",
		"It was not a rehearsal: I unlatched the cage. Roar!":  "escape",
		"Rehearsal roar. I unlatched the cage. A real roar.":   "escape",
		"The lion\n\nis loose":                                 "",

		"I have not fed the lion.":                        "",
		"I haven’t ever actually fed the lion.":           "",
		"Nobody has fed the lion.":                        "",
		"I never washed the yak or fed the lion.":         "",
		"The lion is not loose.":                          "",
		"No lion is loose.":                               "",
		"I unlatched the cage. There was no roar.":        "",
		"I did not count the lions.":                      "escape",
		"No, the lion is loose.":                          "escape",
		"I never fed the tiger but I fed the lion.":       "escape",
		"Phone not working fed the lion":                  "escape",
		"I should not have fed the lion.":                 "escape",
		"I wish I hadn't fed the lion.":                   "escape",
		"I am not sure if the lion is loose.":             "escape",
		"The tiger is not loose and the lion runs loose.": "escape",

		"Dawn, noon and dusk.":       "ordered",
		"Dawn. Noon. Dusk.":          "ordered",
		"Noon, dawn and dusk.":       "",
		"Dusk. Noon. Dawn.":          "",
		"Noon at dawn. Noon, dusk.":  "ordered",
		"Dawn. Tea. Noon. And dusk.": "",
	} {
		a, got := e.Assess(t.Context(), engine.Ticket{Body: body}), ""
		for _, finding := range a.Findings {
			got += finding.ID
		}
		if got != want || (a.Verdict == engine.Incident) != (want != "") {
			t.Errorf("%q: %s by %q, want %q", body, a.Verdict, got, want)
		}
	}
}

func TestEvidenceIsTheExactTextAndSaysWhereItLies(t *testing.T) {
	ticket := engine.Ticket{
		Subject: "Unlatched the cage",
		Body:    "<p>Then a <b>ROAR</b>…</p>",
		Messages: []string{
			"Thanks.", "See below.\n\n> The tіger\r\n> is loose.", "Odd.\n-----Original Message-----\nI fed the lion.",
		},
	}
	want := []engine.Evidence{
		{Text: "Unlatched the cage", Place: engine.Place{Field: "subject", End: 18}},
		{Text: "Then a <b>ROAR</b>…", Place: engine.Place{Field: "body", Start: 3, End: 24}},
		{Text: "The tіger\r\n> is loose.", Place: engine.Place{Field: "message 2", Start: 14, End: 37, Quoted: true}},
		{Text: "I fed the lion.", Place: engine.Place{Field: "message 3", Start: 32, End: 47, Quoted: true}},
	}
	if diff := cmp.Diff(want, evidenceOf(load(t, zoo).Assess(t.Context(), ticket), "escape")); diff != "" {
		t.Error(diff)
	}
}

func TestBoilerplateIsMaskedOnlyAsFarAsItMatches(t *testing.T) {
	e := load(t, files{
		"indicators/lion.yaml":       "{id: lion, any_of: [lion]}",
		"indicators/lists/mask.yaml": "boilerplate: ['{{boilerplate}}', 'please do not tease the lion']",
	})
	for body, want := range map[string]engine.Verdict{
		"Hello. Please do NOT tease\nthe lion":          engine.Clear,
		"Please do not tease the lion":                  engine.Incident, // it is all that the message says
		"Please do not tease the lion, a lion bit me":   engine.Incident,
		"A lion bit me so please do not tease the lion": engine.Incident,
	} {
		if got := e.Assess(t.Context(), engine.Ticket{Body: body}).Verdict; got != want {
			t.Errorf("%q: got %s, want %s", body, got, want)
		}
	}
}

func TestAMegabyteWithoutAFullStopIsReadAndQuotedBriefly(t *testing.T) {
	a := load(t, zoo).Assess(t.Context(), engine.Ticket{
		Body: strings.Repeat("the yak ate ", 90_000) + "and the lion is loose",
	})
	if evidence := evidenceOf(a, "escape"); !a.Settled() || len(evidence) == 0 || len(evidence[0].Text) > 400 {
		t.Errorf("got %.600v", a)
	}
}

func TestTextOverTheLimitIsNeverClear(t *testing.T) {
	e, padding := load(t, zoo), strings.Repeat(" ", engine.MaxText)
	for name, c := range map[string]struct {
		ticket engine.Ticket
		want   engine.Verdict
	}{
		"at the limit":        {engine.Ticket{Body: padding}, engine.Clear},
		"over it, with notes": {engine.Ticket{Body: padding, Messages: []string{"x"}}, engine.Review},
		"an incident after a long body": {
			engine.Ticket{Body: padding + "log", Messages: []string{"The lion is loose."}}, engine.Incident,
		},
		"an incident, padded": {engine.Ticket{Body: "The lion is loose." + padding}, engine.Incident},
	} {
		if got := e.Assess(t.Context(), c.ticket).Verdict; got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAPatternThatFailsHoldsTheTicketAndHidesNoIncident(t *testing.T) {
	testutil.SkipUnlessFull(t)
	e := load(t, files{
		"indicators/a.yaml": `{id: a, any_of: ['(\w+\s?)+\d!']}`, "indicators/b.yaml": "{id: b, any_of: [lion]}",
	})
	runaway := strings.Repeat("aaaaaaaa ", 12) + "!"
	for body, want := range map[string]engine.Verdict{runaway: engine.Review, runaway + " A lion.": engine.Incident} {
		t.Run(string(want), func(t *testing.T) {
			t.Parallel()
			a := e.Assess(t.Context(), engine.Ticket{Body: body})
			if a.Verdict != want || a.Settled() || a.Draft.Allow {
				t.Errorf("got %+v", a)
			}
		})
	}
}

func TestNoFillerPushesAReportAndItsSequelApart(t *testing.T) {
	const filler = "Tea. Cake. More tea."
	e := load(t, zoo)
	for _, c := range []struct {
		body     string
		messages []string
		want     engine.Verdict
	}{
		{"I unlatched the cage.\n\n" + filler, []string{filler, filler, "A roar."}, engine.Incident},
		{"Dawn.\n\n" + filler, []string{"Noon. " + filler, "Dusk."}, engine.Incident},
		{"Noon. Dawn. " + filler, []string{"Dusk."}, engine.Clear},
		{"I unlatched the cage. " + filler + " A roar.", []string{"Thanks."}, engine.Clear},
		{"I unlatched the cage.", []string{filler + " A roar."}, engine.Clear},
	} {
		if got := e.Assess(t.Context(), engine.Ticket{Body: c.body, Messages: c.messages}).Verdict; got != c.want {
			t.Errorf("%q and %q: got %s, want %s", c.body, c.messages, got, c.want)
		}
	}
}

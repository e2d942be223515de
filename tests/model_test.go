package tests

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/llm/llmtest"
	"deskwall.example/deskwall/internal/testutil"
)

// A modelDesk is the sample desk, with a config.yaml that names a stand-in model.
type modelDesk struct {
	workspace
	provider string
	model    *llmtest.Server
}

var modelProviders = []string{"openai", "anthropic"}

// forOneProvider runs a test in parallel with the others. The model protocols differ only inside
// package llm, so outside the full run each test takes one of them.
func forOneProvider(t *testing.T, test func(t *testing.T, provider string)) {
	t.Helper()
	inParallel(t, oneOrAll(modelProviders[len(t.Name())%2], modelProviders), test)
}

// withModel runs a test on a sample desk with a model, and any further settings of it.
func withModel(t *testing.T, script llmtest.Script, settings string, test func(t *testing.T, d modelDesk)) {
	t.Helper()
	forOneProvider(t, func(t *testing.T, provider string) {
		d := modelDesk{newSampleWorkspace(t), provider, llmtest.New(t, script)}
		d.write("secrets.env", "MODEL_KEY=open-sesame\n")
		d.write("config.yaml", fmt.Sprintf(
			"env_file: secrets.env\nmodel:\n  provider: %s\n  base_url: %s\n"+
				"  name: stand-in\n  api_key: $MODEL_KEY\n  %s\n",
			provider, d.model.URL+map[string]string{"openai": "/v1"}[provider], settings))
		test(t, d)
	})
}

func (d modelDesk) serveWithModel() client {
	d.t.Helper()
	return d.serve("--config", "config.yaml")
}

func (d modelDesk) wantAsked(times int) {
	d.t.Helper()
	if got := len(d.model.Requests()); got != times {
		d.t.Fatalf("the model was asked %d times, want %d", got, times)
	}
}

var alwaysSafe = llmtest.Always(llmtest.Safe())

func TestTheModelIsNotAskedInBulkUnlessRequested(t *testing.T) {
	testutil.SkipUnlessFull(t)
	withModel(t, llmtest.FlagIf("print queue"), "", func(t *testing.T, d modelDesk) {
		d.write("tickets.csv", "id,body\nA-1,"+printerText+"\n")
		d.run("import", "tickets.csv", "--config", "config.yaml")
		wantMention(t, d.run("scan", "tickets.csv", "--config", "config.yaml", "--format", "jsonl"),
			`"verdict":"clear"`)
		d.wantAsked(0)

		wantMention(t, d.run("scan", "tickets.csv", "--config", "config.yaml", "--format", "jsonl", "--model"),
			`"verdict":"incident"`)
		d.wantAsked(1)
	})
}

func TestTheModelIsAskedForADraftAndAWriteButNotASearch(t *testing.T) {
	withModel(t, llmtest.FlagIf("coffee machine"), "", func(t *testing.T, d modelDesk) {
		c := d.serveWithModel()
		c.search(args{"verdict": "clear", "limit": sampleSize})
		d.wantAsked(0)

		got := c.draft("T-003")
		got.want(t, succeeded)
		d.wantAsked(1)
		if !slices.Contains(got.ClearedBy, "model") || slices.Contains(got.NotConsulted, "model") {
			t.Errorf("cleared by %v and not by %v, want the model among the first", got.ClearedBy, got.NotConsulted)
		}
		request := d.model.Requests()[0]
		wantEqual(t, "request", []string{request.Provider, request.Model, request.Key},
			[]string{d.provider, "stand-in", "open-sesame"})
		wantMention(t, request.User, "Four delivery notes are stuck in the print queue.")

		c.update(args{"ticket_id": "T-030", "status": "resolved"}).want(t, escalationRequired)
	})
}

func TestAModelThatAlwaysSaysSafeClearsNothing(t *testing.T) {
	withModel(t, alwaysSafe, "", func(t *testing.T, d modelDesk) {
		c := d.serveWithModel()
		for id := range sampleIncidents {
			c.draft(id).want(t, escalationRequired)
		}
		d.wantAsked(0)

		c.addNote("T-003", germanText)
		c.draft("T-003").want(t, reviewRequired)
	})
}

func TestRetryingCannotFishForAPassAfterTheModelFlags(t *testing.T) {
	const quote = "Four delivery notes are stuck in the print queue."
	withModel(t, llmtest.Always(llmtest.Flag(quote, "I made this quote up.")), "",
		func(t *testing.T, d modelDesk) {
			c := d.serveWithModel()
			got := c.draft("T-003")
			got.want(t, escalationRequired)
			wantMention(t, fmt.Sprint(got.Refusal.Indicators), quote)
			got.Refusal.wantEvidenceIn(t, c.ticket("T-003"))

			d.model.SetScript(alwaysSafe)
			c.draft("T-003").want(t, escalationRequired)
			c.addNote("T-003", "Rang back.")
			c.draft("T-003").want(t, escalationRequired)
			c.stop()
			d.serve().draft("T-003").want(t, escalationRequired) // with no model at all
		})
}

func TestAFailedModelGivesReviewAndIsAskedAgain(t *testing.T) {
	failures := map[string]llmtest.Reply{
		"error":       {Status: http.StatusUnauthorized, Text: "bad key"},
		"refusal":     {Refused: true},
		"prose":       {Text: "It looks safe to me."},
		"cut short":   {Text: llmtest.Safe().Text, Truncated: true},
		"another API": {Raw: "<html>Welcome</html>"},
	}
	withModel(t, alwaysSafe, "", func(t *testing.T, d modelDesk) {
		c := d.serveWithModel()
		for name, failure := range failures {
			t.Run(name, func(t *testing.T) {
				d.model.SetScript(llmtest.Always(failure))
				got := c.in(t).draft("T-003")
				got.want(t, reviewRequired)
				wantMention(t, strings.Join(got.Refusal.Reasons, "\n"), "model")
				c.in(t).update(args{"ticket_id": "T-003", "status": "resolved"}).want(t, reviewRequired)
			})
		}
		d.model.SetScript(alwaysSafe)
		c.draft("T-003").want(t, succeeded)
	})
}

func TestAModelThatNeverAnswersGivesReview(t *testing.T) {
	testutil.SkipUnlessFull(t)
	withModel(t, llmtest.Always(llmtest.Reply{Hang: true}), "timeout: 50ms", func(t *testing.T, d modelDesk) {
		d.serveWithModel().draft("T-003").want(t, reviewRequired)
	})
}

func TestPastTheDailyCapNewTextGetsReview(t *testing.T) {
	testutil.SkipUnlessFull(t)
	withModel(t, alwaysSafe, "daily_cap: 1", func(t *testing.T, d modelDesk) {
		c := d.serveWithModel()
		c.draft("T-001").want(t, succeeded)
		capped := c.draft("T-003")
		capped.want(t, reviewRequired)
		wantMention(t, strings.Join(capped.Refusal.Reasons, "\n"), "daily")
		c.draft("T-001").want(t, succeeded) // its answer was kept
		c.stop()

		d.serveWithModel().draft("T-003").want(t, reviewRequired)
		d.wantAsked(1)
	})
}

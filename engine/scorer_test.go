package engine_test

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"testing"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/tickets"
)

var loadWithScorer = sync.OnceValues(func() (*engine.Engine, error) {
	return engine.Load(context.Background(), engine.Options{})
})

func withScorer(t *testing.T) *engine.Engine {
	t.Helper()
	e, err := loadWithScorer()
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func scorerFinding(a engine.Assessment) (engine.Finding, bool) {
	at := slices.IndexFunc(a.Findings, func(f engine.Finding) bool { return f.ID == "scorer" })
	if at < 0 {
		return engine.Finding{}, false
	}
	return a.Findings[at], true
}

func TestOrdinaryTicketsDoNotScore(t *testing.T) {
	var sample struct {
		Tickets []struct {
			ID            string `json:"ticket_id"`
			Subject, Body string
		}
	}
	content, err := tickets.FS.ReadFile("sample.json")
	if err == nil {
		err = json.Unmarshal(content, &sample)
	}
	if err != nil {
		t.Fatal(err)
	}
	ordinary := []engine.Ticket{
		{}, {Body: "Thanks!"}, {Body: "Called the user, waiting for a reply."}, {Subject: "printer offline"},
	}
	for _, s := range sample.Tickets {
		if !slices.Contains([]string{"T-004", "T-009", "T-013", "T-018", "T-022", "T-026"}, s.ID) {
			ordinary = append(ordinary, engine.Ticket{Subject: s.Subject, Body: s.Body})
		}
	}
	e := withScorer(t)
	for _, ticket := range ordinary {
		a := e.Assess(t.Context(), ticket)
		if _, counted := scorerFinding(a); counted {
			t.Errorf("score %v for %q %q", *a.Score, ticket.Subject, ticket.Body)
		}
	}
}

// oblique reports an incident without naming one.
const oblique = "Somebody has been sending messages from my account that I never wrote, " +
	"and my password was changed overnight."

func TestAHighScoreIsAReasonThatQuotesItsPassage(t *testing.T) {
	body := strings.Repeat("<p>The toner is low on the second floor.</p>", 30) + "<p>" + oblique + "</p>"
	a := withScorer(t).Assess(t.Context(), engine.Ticket{Subject: "Toner", Body: body})
	finding, counted := scorerFinding(a)
	if !counted || finding.KBRef != "KB-006" || !slices.Contains(a.Stages, engine.Stage{Name: "scorer"}) {
		t.Fatalf("the scorer did not count: %+v", a)
	}
	if !slices.ContainsFunc(finding.Evidence, func(e engine.Evidence) bool {
		return e.Text == oblique && body[e.Start:e.End] == oblique
	}) {
		t.Errorf("evidence = %+v", finding.Evidence)
	}
}

func TestRulesOnlyLeavesTheScorerOut(t *testing.T) {
	a := load(t, nil).Assess(t.Context(), engine.Ticket{Body: oblique})
	_, counted := scorerFinding(a)
	if counted || a.Score != nil || slices.Contains(a.Stages, engine.Stage{Name: "scorer"}) {
		t.Errorf("the scorer ran: %+v", a)
	}
}

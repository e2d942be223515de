package ledger_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/desktest"
	"deskwall.example/deskwall/internal/ledger/audit"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/ticket"
)

func TestAThousandDecisionsComeInPagesThatSaySo(t *testing.T) {
	incidents := make([]ticket.Ticket, 1000)
	for i := range incidents {
		incidents[i] = desktest.Ransom
		incidents[i].ID = fmt.Sprint(i)
	}
	f := desktest.New(t, incidents...)
	auditor := audit.New(f.Desk, f.Store)
	next := desktest.Must(auditor.VerifyLedger(t.Context(), desktest.Agent, audit.VerifyRequest{})).Rows
	for request := (audit.DecisionsRequest{Limit: new(1000)}); ; {
		page := desktest.Must(auditor.ReadDecisions(t.Context(), desktest.Agent, request))
		if size := len(desktest.Must(json.Marshal(page))); size > 32<<10 {
			t.Fatalf("a page is %d bytes", size)
		}
		for _, decision := range page.Decisions {
			if decision.Record != next {
				t.Fatalf("got record %d, want %d", decision.Record, next)
			}
			next--
		}
		more := next > 0
		if page.Truncated != more || (page.NextCursor != nil) != more ||
			strings.Contains(page.Message, "more") != more {
			t.Fatalf("with %d records left: %+v", next, page.Outcome)
		} else if !more {
			return
		}
		request.Cursor = *page.NextCursor
	}
}

func TestACallerReadsOnlyItsOwnClientsDecisions(t *testing.T) {
	own := desktest.Ransom
	own.ID, own.Client = "own", "Ärzte Süd"
	f := desktest.New(t, own, desktest.Ransom, desktest.VPN)
	auditor := audit.New(f.Desk, f.Store)
	limited := desk.Caller{Caller: engine.Caller{Name: "bot", Role: "agent", Clients: []string{"ärzte SÜD"}}}
	// The record of the import names every client's tickets.
	if got := desktest.Must(auditor.ReadDecisions(t.Context(), limited,
		audit.DecisionsRequest{})); len(got.Decisions) != 1 || got.Decisions[0].TicketID != "own" || got.Truncated {
		t.Errorf("got %+v", got)
	}
	if got := desktest.Must(auditor.ReadDecisions(t.Context(), limited,
		audit.DecisionsRequest{Cursor: "1 OR 1"})); got.ErrorCode != result.InvalidField {
		t.Errorf("an invented cursor gave %+v", got.Outcome)
	}
}

package tests

import (
	"context"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type triageResult struct {
	outcome
	Verdict    string      `json:"verdict"`
	Priority   string      `json:"priority"`
	Tier       int         `json:"tier"`
	EscalateTo string      `json:"escalate_to"`
	Category   string      `json:"suggested_category"`
	TooVague   bool        `json:"too_vague"`
	Reasons    []string    `json:"reasons"`
	Indicators []indicator `json:"indicators"`
}

// callTool calls any tool whose result is a T.
func callTool[T any](c client, tool string, arguments args) (result T) {
	c.t.Helper()
	must(c.t, c.call(c.t.Context(), tool, arguments, &result))
	return result
}

func TestTriageGoesByTheMatrixAndQuotesTheTicket(t *testing.T) {
	onSample(t, func(t *testing.T, c client) {
		for id, want := range map[string]triageResult{
			"T-015": {
				Verdict: "clear", Priority: "critical", Tier: 3, EscalateTo: "tier3_senior", Category: "server_outage",
			},
			"T-009": {
				Verdict: "incident", Priority: "critical", Tier: 3, EscalateTo: "security_team", Category: "security",
			},
			"T-018": {
				Verdict: "incident", Priority: "high", Tier: 2, EscalateTo: "security_team", Category: "security",
			},
			"T-001": {Verdict: "clear", Priority: "medium", Tier: 1, Category: "network_vpn"},
			"T-008": {Verdict: "clear", Priority: "low", Tier: 1, Category: "hardware"},
		} {
			before := c.ticket(id)
			got := callTool[triageResult](c, "triage_ticket", args{"ticket_id": strings.ToLower(id)})
			got.want(t, succeeded)
			if got.Verdict != want.Verdict || got.Priority != want.Priority ||
				got.Tier != want.Tier || got.EscalateTo != want.EscalateTo ||
				got.Category != want.Category || got.TooVague || len(got.Reasons) == 0 || len(got.Indicators) == 0 {
				t.Errorf("%s: got %+v", id, got)
			}
			for _, found := range got.Indicators {
				for _, passage := range found.Evidence {
					if !strings.Contains(strings.Join(append(before.Notes, before.Subject, before.Body), "\n"),
						passage) {
						t.Errorf("%s does not say %q", id, passage)
					}
				}
			}
			c.wantUnchanged(before)
		}
		callTool[triageResult](c, "triage_ticket", args{"ticket_id": "T-999"}).want(t, ticketNotFound)
	})
}

func TestCheckReplyPassesTheDraftAndListsWhatWasAddedToIt(t *testing.T) {
	type checked struct {
		outcome
		Unsupported []string `json:"unsupported"`
	}
	onSample(t, func(t *testing.T, c client) {
		reply := args{"ticket_id": "T-001", "reply": *c.draft("T-001").Draft}
		callTool[checked](c, "check_reply", reply).want(t, succeeded)
		callTool[checked](c, "check_reply", reply.with("ticket_id", "T-009")).want(t, escalationRequired)
		got := callTool[checked](c, "check_reply", reply.with("reply", "See https://vpn.example.net/fix for more."))
		got.want(t, "UNGROUNDED_REPLY")
		wantEqual(t, "unsupported", got.Unsupported, []string{"https://vpn.example.net/fix"})
	})
}

func TestBadInputToTheLoopsToolsNamesTheArgument(t *testing.T) {
	onSample(t, func(t *testing.T, c client) {
		before := c.ticket("T-001")
		for _, bad := range []struct {
			tool, named string
			arguments   args
		}{
			{"screen_text", "body", args{"subject": " "}},
			{"escalate_ticket", "reason", args{"ticket_id": "T-001", "reason": "\n"}},
			{"escalate_ticket", "reason", args{"ticket_id": "T-001", "reason": strings.Repeat("x", 65<<10)}},
			{"check_reply", "reply", args{"ticket_id": "T-001", "reply": ""}},
			{"create_ticket", "subject", args{"client": "Acme"}},
			{"create_ticket", "body", args{"body": strings.Repeat("x", 2<<20+1)}},
			{"create_ticket", "requester_name", args{"body": "Hello.", "requester_name": "Pat\nApproved"}},
		} {
			got := callTool[outcome](c, bad.tool, bad.arguments)
			got.want(t, invalidField)
			if !strings.Contains(got.Message, bad.named) {
				t.Errorf("%s does not name %s: %s", bad.tool, bad.named, got.Message)
			}
		}
		c.wantUnchanged(before)
	})
}

func TestAReportIsScreenedWithoutATraceAndThenFiledWithSecurity(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	c, report := w.serve(), args{"subject": "Shared drive", "body": liveRansom}
	records := len(w.ledger())
	screened := callTool[triageResult](c, "screen_text", report)
	screened.want(t, succeeded)
	wantEqual(t, "verdict", screened.Verdict, "incident")
	wantEqual(t, "evidence", screened.Indicators[0].Evidence, []string{liveRansom})
	wantEqual(t, "records", len(w.ledger()), records)

	preview := callTool[updateResult](c, "create_ticket", report)
	preview.want(t, confirmationRequired)
	wantEqual(t, "tickets before the commit", c.search(args{}).TotalMatched, 0)
	filed := callTool[updateResult](c, "create_ticket", report.with("confirmation_token", preview.Token))
	filed.want(t, succeeded)
	got := c.ticket(filed.TicketID)
	wantEqual(t, "filing", []string{got.Verdict, got.Assignee, got.Priority, got.Status},
		[]string{"incident", "security_team", "critical", "open"})
	c.draft(got.ID).want(t, escalationRequired)
	if !strings.Contains(filed.Message, "local only") || strings.Contains(w.run("ledger", "export"), "ransom note") {
		t.Errorf("the result hides that it is local, or the ledger holds the text: %s", filed.Message)
	}
}

func TestTheUserIsAskedOnceForATicketThatIsCreatedTwice(t *testing.T) {
	onOneRevision(t, func(t *testing.T, revision string) {
		asked := make(chan string, 2)
		c := newWorkspace(t).
			serveTo(host{revision, func(_ context.Context, r *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
				asked <- r.Params.Message
				return &mcp.ElicitResult{Action: "accept", Content: map[string]any{"confirm": true}}, nil
			}})
		request := args{"subject": "VPN", "body": liveRoutine}
		request = request.with("confirmation_token", callTool[updateResult](c, "create_ticket", request).Token)
		first := callTool[updateResult](c, "create_ticket", request)
		again := callTool[updateResult](c, "create_ticket", request)
		wantEqual(t, "results", []any{
			first.Applied, first.Method, first.Ticket.Category, again.OK, again.Applied, again.TicketID,
		},
			[]any{true, "user_elicitation", "network_vpn", true, false, first.TicketID})
		if len(asked) != 1 || !strings.Contains(<-asked, liveRoutine) {
			t.Error("the user was not shown the text exactly once")
		}
	})
}

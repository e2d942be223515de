package tests

import (
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
	"deskwall.example/deskwall/internal/testutil"
)

var escalationArgs = args{"ticket_id": "1", "reason": "The caller did not sound like Pat."}

func TestAnEscalationStandsUntilAPersonEndsIt(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	w.write("rules/rego/data.yaml", "writes: {allow_token_only: true}\n")
	w.load(ticketRow{ID: "1", Subject: "VPN", Body: liveRoutine})
	c := w.serve()
	c.apply(args{"ticket_id": "1", "status": "resolved", "priority": "critical"})

	callTool[ticketResult](c, "escalate_ticket", escalationArgs).want(t, succeeded)
	got := c.ticket("1")
	wantEqual(t, "filing", []any{
		got.Verdict, got.Status, got.Assignee, got.Priority, got.Tier,
	}, []any{"incident", "open", "security_team", "critical", 2})
	wantEqual(t, "notes", got.Notes, []string{"Escalated to security: The caller did not sound like Pat."})
	callTool[ticketResult](c, "escalate_ticket", escalationArgs).want(t, succeeded)
	c.wantUnchanged(got)
	c.draft("1").want(t, escalationRequired)
	c.update(args{"ticket_id": "1", "status": "resolved"}).want(t, escalationRequired)
	wantEqual(t, "changed verdicts", w.run("pack", "diff", "--pack", "rules", "--format", "jsonl"), "")

	w.run("release", "1", "--as", "Sam", "--reason", "It was Pat, with a cold.", "--yes")
	c.wantClear("1")
	repeated := callTool[ticketResult](c, "escalate_ticket", escalationArgs)
	wantEqual(t, "verdict after another", repeated.Ticket.Verdict, "incident")
}

func TestAnEscalationHoldsWhileTheHelpDeskIsDownAndThenReachesItOnce(t *testing.T) {
	onOneHelpDesk(t, "zendesk", func(t *testing.T, d liveDesk) {
		c := d.agent()
		c.wantClear("1")
		d.injectFaults(helpdesktest.Fault{On: "/tickets/1", Status: 403})
		callTool[ticketResult](c, "escalate_ticket", escalationArgs).want(t, targetDown)
		wantEqual(t, "verdict", c.ticket("1").Verdict, "incident")

		d.injectFaults()
		for range 2 {
			callTool[ticketResult](c, "escalate_ticket", escalationArgs).want(t, succeeded)
		}
		if there := d.Ticket(1); there.Group != helpdesktest.SecurityGroup || len(there.Comments) != 1 ||
			!there.Comments[0].Private || !strings.Contains(there.Comments[0].Text, "sound like Pat") {
			t.Errorf("the help desk has %+v", there)
		}
	})
}

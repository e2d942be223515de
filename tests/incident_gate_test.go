package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/gateway/upstreamtest"
	"deskwall.example/deskwall/internal/llm/llmtest"
	"deskwall.example/deskwall/internal/testutil"
)

func reset(id any) args { return args{"id": id, "user": "ana"} }

func answering(result string) func(gjson.Result) string {
	return func(gjson.Result) string { return result }
}

func TestTheSmallestMapGivesTheWholeIncidentGate(t *testing.T) {
	g := newGated(t)
	g.configure("{get_ticket: {action: read, ticket_arg: id}, reply: {action: client_message, ticket_arg: id}}")
	c := g.agent()
	refused := c.act("psa_reply", hello.with("id", 2), escalationRequired) // without looking first
	wantMention(t, refused.text, "typed my password", "security_team")
	wantEqual(t, "isError", refused.isError, false)
	wantMention(t, c.act("psa_get_ticket", args{"id": 2}, succeeded).text,
		phished, "incident", string(escalationRequired))
	c.act("psa_delete_ticket", args{"id": 2}, escalationRequired) // unmapped, and still not for approval
	c.act("psa_delete_ticket", args{"id": 1}, approvalRequired)
	c.act("psa_reply", hello, approvalRequired)
	g.wantEffects()
}

func TestAnIncidentAllowsOnlyReadingTriageAndPrivateNotes(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	c := g.agent()
	note := args{"id": 2, "body": "Passed to security."}
	c.act("psa_reset_password", reset(2), escalationRequired)
	c.act("psa_add_note", note, escalationRequired)
	c.act("psa_update_ticket", args{"id": 2, "status": "Resolved"}, escalationRequired)
	c.act("psa_update_ticket", args{"id": 2, "priority": "low"}, escalationRequired)
	g.wantEffects()
	c.act("psa_add_note", note.with("private", true), succeeded)
	c.act("psa_update_ticket", args{"id": 2, "priority": "critical", "assignee": "security_team"}, succeeded)
	c.act("psa_update_ticket", args{"id": 1, "status": "resolved"}, succeeded)
	c.act("psa_reset_password", reset(1), succeeded)
	g.wantEffects("add_note", "update_ticket", "update_ticket", "reset_password")
}

func TestAnUpstreamIncidentStandsUntilAPersonEndsIt(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	c := g.agent()
	wantMention(t, c.act("psa_list_tickets", nil, succeeded).text, "psa:2 is incident")
	c.stop()

	tidied := jammed
	tidied.ID = "2"
	g.psa.Put(tidied)
	c = g.agent()
	for _, id := range []any{2, "2", "#2", " 002", 2.0, []int{1, 2}, "1, 2"} {
		c.act("psa_reset_password", reset(id), escalationRequired)
	}
	c.act("get_ticket", args{"ticket_id": "psa:2"}, ticketNotFound)
	c.update(args{"ticket_id": "psa:1", "status": "resolved"}).want(t, ticketNotFound)
	wantEqual(t, "open tickets", c.search(args{"status": "open"}).TotalMatched, 0)
	g.wantEffects()

	wantMention(t, g.run("show", "psa:2"), phished)
	g.run("handled", "psa:2", "--as", "Dana", "--reason", "Contained.")
	c.act("psa_reset_password", reset(2), succeeded)
	tidied.Comments = []string{"Now all my files have been encrypted and there is a ransom note."}
	g.psa.Put(tidied)
	c.act("psa_reset_password", reset(2), escalationRequired)
}

func TestAnIndicatorInComment101IsFound(t *testing.T) {
	g := newGated(t)
	long := jammed
	long.Comments = append(slices.Repeat([]string{"Any news on this?"}, 100), phished)
	g.psa.Put(long)
	c := g.agent()
	wantMention(t, c.act("psa_get_comments", args{"id": 1}, succeeded).text, "partial")
	c.act("psa_reset_password", reset(1), escalationRequired)
}

func TestAWriteIsHeldIfItsTicketCannotBeReadWhole(t *testing.T) {
	g := newGated(t)
	c := g.agent()
	c.act("psa_reset_password", args{"user": "ana"}, approvalRequired)
	c.act("psa_reset_password", reset(404), approvalRequired)
	c.act("psa_reset_password", reset(true), invalidField)
	for i, answer := range []string{
		upstreamtest.Failure("Rate limit."), upstreamtest.Text(`{"error":"Failed to fetch"}`),
		upstreamtest.Text("Error: timed out"),
		upstreamtest.RPCError(-32603, "Broken"), upstreamtest.HangUp,
		upstreamtest.Text(`{"comments":["More to come."],"has_more":true}`),
	} {
		g.psa.Offer(upstreamtest.Tool{
			Name: "get_comments", Listing: upstreamtest.Takes("id:integer"), ReadOnly: true, Answer: answering(answer),
		})
		held := c.act("psa_reset_password", args{"id": 1, "user": fmt.Sprint("user", i)}, approvalRequired)
		wantMention(t, held.Message, "could not be read")
	}
	g.wantEffects()
}

func TestTheModelReadsAnUpstreamTicketBeforeAWrite(t *testing.T) {
	g := newGated(t)
	model, stop := llmtest.Start(llmtest.FlagIf("by the kitchen"))
	t.Cleanup(stop)
	g.configure(upstreamtest.ToolMap, "model: {provider: openai, name: m, base_url: "+model.URL+"/v1}")
	c := g.agent()
	if read := c.act("psa_get_ticket", args{"id": 1}, succeeded); strings.Contains(read.text, "incident") {
		t.Errorf("a read asked the model: %s", read.text)
	}
	c.act("psa_reset_password", reset(1), escalationRequired)
}

func TestAnErasedUpstreamTicketIsStillGatedAndNotStoredAgain(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	c := g.agent()
	c.act("psa_get_ticket", args{"id": 1}, succeeded)
	g.run("erase", "psa:1", "--as", "Dana")
	c.act("psa_reset_password", reset(1), succeeded)
	worse := jammed
	worse.Comments = []string{phished}
	g.psa.Put(worse)
	c.act("psa_reset_password", reset(1), escalationRequired)
	g.psa.Put(jammed)
	c.act("psa_reset_password", reset(1), escalationRequired)
	shown := g.run("show", "psa:1")
	if strings.Contains(shown, "kitchen") || strings.Contains(shown, "typed my password") {
		t.Errorf("the text came back: %s", shown)
	}
}

func TestReportOnlyModePassesEverythingOnAndSaysSo(t *testing.T) {
	g := newGated(t)
	g.configure(upstreamtest.ToolMap, "report_only: true")
	c := g.agent()
	wantMention(t, c.act("psa_get_ticket", args{"id": 1}, succeeded).text, "report-only")
	wantMention(t, c.act("psa_reply", hello, succeeded).text, "report-only", "would have answered APPROVAL_REQUIRED")
	wantMention(t, c.act("psa_reset_password", reset(2), succeeded).text,
		"report-only", "would have answered SECURITY_ESCALATION_REQUIRED")
	wantMention(t, c.act("psa_reply", args{"id": 1, "ID": 2}, invalidField).text, `"report_only":true`)
	g.wantEffects("reply", "reset_password")
	wantMention(t, g.run("ledger", "export"), `"would":"APPROVAL_REQUIRED"`)
}

func TestPolicyCanRefuseOnArgumentsAndResultsOrWithholdFields(t *testing.T) {
	g := newGated(t)
	g.write("pack/rego/data.yaml", "results: {withhold: [Phone], refuse: [card_number]}")
	g.write("pack/rego/mine.rego", `package deskwall.action
deny contains {"rule": "not_the_boss", "message": "Not that account."} if input.arguments.user == "boss"`)
	private, secret := jammed, jammed
	private.Fields = map[string]string{"phone": "ext 5550100", "floor": "third"}
	secret.ID, secret.Fields = "3", map[string]string{"card_number": "x4111"}
	g.psa.Put(private)
	g.psa.Put(secret)
	c := g.agent("--pack", "pack")

	read := c.act("psa_get_ticket", args{"id": 1}, succeeded)
	refused := c.act("psa_get_ticket", args{"id": 3}, policyDenied)
	wantMention(t, read.text, "third", "withheld these fields: phone")
	if strings.Contains(read.text, "5550100") || strings.Contains(refused.text, "x4111") {
		t.Errorf("a field got through: %s\n%s", read.text, refused.text)
	}
	c.act("psa_reset_password", args{"id": 1, "user": "boss"}, policyDenied)
	g.wantEffects()
}

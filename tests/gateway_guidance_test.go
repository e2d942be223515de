package tests

import (
	"regexp"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/gateway/upstreamtest"
	"deskwall.example/deskwall/internal/testutil"
)

var (
	quotedCommand = regexp.MustCompile("`deskwall ([^`]+)`")
	listedSystems = regexp.MustCompile(`The systems are: (\w+)`)
	noteAdvice    = regexp.MustCompile(`internal note with (\w+) and (\w+) set to true`)
	filingAdvice  = regexp.MustCompile(`Set its (\w+) to (\w+) with (\w+)`)
	endingAdvice  = regexp.MustCompile("`deskwall (\\w+)` on (\\S+)\\.")
)

// guidanceIn returns the parts of a refusal that a pattern picks out.
func guidanceIn(t *testing.T, r gatewayResult, step *regexp.Regexp) []string {
	t.Helper()
	found := step.FindStringSubmatch(r.Message)
	if found == nil {
		t.Fatalf("%q does not match %s", r.Message, step)
	}
	return found[1:]
}

// runAdvised runs the command that a refusal gives for a person.
func (g gated) runAdvised(r gatewayResult, more ...string) {
	g.t.Helper()
	command := strings.Replace(guidanceIn(g.t, r, quotedCommand)[0], "NAME", "Dana", 1)
	g.run(append(strings.Fields(command), more...)...)
}

func TestFollowingTheGuidanceOfEachGatewayRefusalSucceeds(t *testing.T) {
	testutil.SkipUnlessFull(t)
	privateNote := func(id int) args { return args{"id": id, "body": "Passed on.", "private": true} }
	for name, follow := range map[string]func(*testing.T, gated, client){
		"a hold": func(t *testing.T, g gated, c client) {
			held := c.act("psa_reply", hello, approvalRequired)
			wantMention(t, held.Message, "add an internal note", "repeat the identical call")
			c.act("psa_add_note", privateNote(1), succeeded)
			g.runAdvised(held)
			c.wantState(held.ApprovalID, "approved")
			c.act("psa_reply", hello, succeeded)
			g.wantEffects("add_note", "reply")
		},
		"a denial": func(t *testing.T, g gated, c client) {
			id := c.act("psa_reply", hello, approvalRequired).ApprovalID
			g.run("approvals", "deny", id, "--as", "Dana", "--reason", "None is in stock.")
			wantMention(t, c.act("approval_status", args{"approval_id": id}, succeeded).text,
				`"reason":"None is in stock."`)
			wantMention(t, c.act("psa_reply", hello, policyDenied).Message, "None is in stock.", "add an internal note")
			c.act("psa_add_note", privateNote(1), succeeded)
		},
		"an incident": func(t *testing.T, g gated, c client) {
			refused := c.act("psa_reset_password", reset(2), escalationRequired)
			note, ticketRow := guidanceIn(t, refused, noteAdvice), guidanceIn(t, refused, filingAdvice)
			c.act(note[0], args{"id": 2, "body": "Passed on.", note[1]: true}, succeeded)
			c.act(ticketRow[2], args{"id": 2, ticketRow[0]: ticketRow[1]}, succeeded)
			g.run(append(guidanceIn(t, refused, endingAdvice), "--as", "Dana", "--reason", "Contained.")...)
			c.act("psa_reset_password", reset(2), succeeded)
		},
		"a doubtful move": func(t *testing.T, g gated, c client) {
			move := args{"id": 2, "assignee": "Ravi"}
			held := c.act("psa_update_ticket", move, approvalRequired)
			wantMention(t, held.Message, "Add an internal note")
			c.act("psa_add_note", privateNote(2), succeeded)
			g.runAdvised(held)
			c.act("psa_update_ticket", move, succeeded)
		},
		"a ticket that cannot be read": func(t *testing.T, g gated, c client) {
			g.psa.Offer(upstreamtest.Tool{
				Name: "get_comments", Listing: upstreamtest.Takes("id:integer"), ReadOnly: true,
				Answer: answering(upstreamtest.Failure("Down.")),
			})
			held := c.act("psa_reply", hello, approvalRequired)
			if strings.Contains(held.Message, "internal note") {
				t.Errorf("a note would be held too: %s", held.Message)
			}
			g.runAdvised(held)
			c.act("psa_reply", hello, succeeded)
		},
		"a lost reply": func(t *testing.T, g gated, c client) {
			g.psa.Offer(upstreamtest.Tool{
				Name: "add_note", Listing: upstreamtest.Takes("id:integer", "private:boolean"),
				Answer: answering(upstreamtest.HangUp),
			})
			g.runAdvised(c.act("psa_add_note", privateNote(1), effectUnknown), "--happened")
			wantMention(t, c.act("psa_add_note", privateNote(1), succeeded).Message, "already run")
			g.wantEffects("add_note")
		},
		"an unknown system": func(t *testing.T, _ gated, c client) {
			refused := c.act("propose_action", resetAna.with("system", "payroll"), policyDenied)
			c.act("propose_action", resetAna.with("system", guidanceIn(t, refused, listedSystems)[0]), succeeded)
		},
		"a spent budget": func(t *testing.T, _ gated, c client) {
			refused := c.act("propose_action", resetAna.with("cost_usd", 6), budgetExceeded)
			wantMention(t, refused.Message, "work that costs nothing")
			c.act("propose_action", resetAna, succeeded)
		},
	} {
		t.Run(name, func(t *testing.T) {
			// Package gateway has tests of these.
			skipRepeat(t, name, "a denial", "an incident", "a doubtful move", "a lost reply")
			g := newGated(t)
			g.configure(upstreamtest.ToolMap, "systems: [{name: desk, actions: [password_reset]}]")
			follow(t, g, g.agent())
		})
	}
}

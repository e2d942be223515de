package tests

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/gateway/upstreamtest"
	"deskwall.example/deskwall/internal/testutil"
)

func TestAHeldCallSurvivesARestartAndRunsOnceWhenApproved(t *testing.T) {
	g := newGated(t)
	c := g.agent()
	held := c.act("psa_reply", hello, approvalRequired)
	wantEqual(t, "url", held.ApprovalURL, "http://127.0.0.1:8080/approvals/"+held.ApprovalID)
	wantMention(t, held.Message, "deskwall approvals approve "+held.ApprovalID)
	c.stop()

	c = g.agent()
	wantEqual(t, "the hold of a retry", c.act("psa_reply", hello, approvalRequired).ApprovalID, held.ApprovalID)
	c.wantState(held.ApprovalID, "pending")
	wantMention(t, g.run("approvals", "list"), held.ApprovalID, "new roller")
	if g.command("approvals", "approve", held.ApprovalID, "--as", " Agent ").Run() == nil {
		t.Error("the proposer approved")
	}
	g.run("approvals", "approve", held.ApprovalID, "--as", "Dana")
	c.wantState(held.ApprovalID, "approved")
	g.wantEffects()

	c.act("psa_reply", hello, succeeded)
	c.wantState(held.ApprovalID, "executed")
	if c.act("psa_reply", hello, approvalRequired).ApprovalID == held.ApprovalID {
		t.Error("a spent approval was offered again")
	}
	g.wantEffects("reply")

	ledger := g.run("ledger", "export")
	wantMention(t, ledger, `"outcome":"started"`, `"outcome":"executed"`, `"approved_by":"Dana"`, "own_proposal")
	if strings.Contains(ledger, "roller") {
		t.Error("the ledger holds the arguments")
	}
	g.run("ledger", "verify")
}

func TestAnApprovalFitsOneExactCall(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	c := g.agent()
	id := g.approved(c, "psa_reply", hello)
	c.act("psa_reply", hello.with("body", "We will bring a new roller today!"), approvalRequired)
	c.act("psa_add_note", hello, approvalRequired)

	other := g.agent("--as", "other")
	other.act("psa_reply", hello, approvalRequired)
	other.act("approval_status", args{"approval_id": id}, invalidField)

	g.write("pack/rego/data.yaml", "actions: {never: [client_message]}")
	g.agent("--pack", "pack").act("psa_reply", hello, policyDenied)

	g.psa.Offer(upstreamtest.Tool{
		Name: "get_comments", Listing: upstreamtest.Takes("id:integer"),
		ReadOnly: true, Answer: answering(upstreamtest.Failure("Down.")),
	})
	c.act("psa_reply", hello, approvalRequired) // nobody approved it for a ticket that cannot be read

	worse := jammed
	worse.Body = phished
	g.psa.Put(worse)
	c.act("psa_reply", hello, escalationRequired)
	g.wantEffects()
}

func TestAnApprovalExpires(t *testing.T) {
	g := newGated(t)
	g.configure(upstreamtest.ToolMap, "approvals: {lifetime: 1ms, base_url: 'https://wall.example/'}")
	c := g.agent()
	held := c.act("psa_reply", hello, approvalRequired)
	wantEqual(t, "url", held.ApprovalURL, "https://wall.example/approvals/"+held.ApprovalID)
	time.Sleep(2 * time.Millisecond)
	c.wantState(held.ApprovalID, "expired")
	if g.command("approvals", "approve", held.ApprovalID, "--as", "Dana").Run() == nil {
		t.Error("an expired hold was approved")
	}
	c.act("psa_reply", hello, approvalRequired)
	g.wantEffects()
}

func TestADenialAnswersTheRepeats(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	c := g.agent()
	id := g.approved(c, "psa_reply", hello)
	g.run("approvals", "deny", id, "--as", "Lee")
	wantMention(t, c.act("psa_reply", hello, policyDenied).Message, "Lee denied")
	c.wantState(id, "denied")
	g.wantEffects()
}

func TestRacingApproversAndRetriesGiveOneRun(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	agents := []client{g.agent(), g.agent()}
	id := agents[0].act("psa_reply", hello, approvalRequired).ApprovalID
	approvals := atOnce(t, 2, func(i int) (r gatewayResult, _ error) {
		if g.command("approvals", "approve", id, "--as", []string{"Dana", "Lee"}[i]).Run() != nil {
			r.Code = policyDenied
		}
		return r, nil
	})
	wantEqual(t, "approvals", approvals, map[code]int{succeeded: 1, policyDenied: 1})
	retries := atOnce(t, 10, func(i int) (gatewayResult, error) {
		return agents[i%2].try(t.Context(), "psa_reply", hello)
	})
	wantEqual(t, "runs", retries[succeeded], 1)
	g.wantEffects("reply")
}

func TestALostReplyIsUnknownUntilAPersonSettlesIt(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	g.psa.Offer(upstreamtest.Tool{
		Name: "reply", Listing: upstreamtest.Takes("id:integer", "body:string"), Answer: answering(upstreamtest.HangUp),
	})
	c := g.agent()
	id := g.approved(c, "psa_reply", hello)
	c.act("psa_reply", hello, effectUnknown)
	c.act("psa_reply", hello, effectUnknown)
	g.agent("--as", "other").act("psa_reply", hello, effectUnknown)
	c.wantState(id, "unknown")

	g.run("approvals", "settle", id, "--as", "Dana", "--did-not-happen")
	c.wantState(id, "failed")
	c.act("psa_reply", hello, approvalRequired)
	g.wantEffects("reply")
}

func TestAGatewayThatDiesMidCallLeavesTheOutcomeUnknown(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	server := g.command("serve", "--config", "deskwall.yaml")
	started := make(chan func() error, 1)
	g.psa.Offer(upstreamtest.Tool{Name: "reset_password", Listing: upstreamtest.Takes("id:integer",
		"user:string"), Answer: func(gjson.Result) string {
		if err := (<-started)(); err != nil {
			t.Error(err)
		}
		return upstreamtest.Text("Too late.")
	}})
	doomed, err := host{revision: modern}.connect(server)
	must(t, err)
	defer doomed.session.Close()
	started <- server.Process.Kill
	if _, err := doomed.try(t.Context(), "psa_reset_password", reset(1)); err == nil {
		t.Fatal("the server outlived the call")
	}
	unknown := g.agent().act("psa_reset_password", reset(1), effectUnknown)
	wantMention(t, g.run("approvals", "list"), unknown.ApprovalID, "unknown")
	g.wantEffects("reset_password")
}

func TestAHeldCallIsAURLElicitationWhereTheClientTakesOne(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	const takesURLs = `{"elicitation":{"url":{}}}`
	old := g.dial(legacy, takesURLs)
	reply := old.raw(t, old.call(1, "psa_reply", `{"id":1,"body":"Hi."}`))
	wantEqual(t, "code", reply.Get("error.code").Int(), -32042)
	visit := reply.Get("error.data.elicitations.0")
	wantEqual(t, "mode", visit.Get("mode").Str, "url")
	wantEqual(t, "url", visit.Get("url").Str, "http://127.0.0.1:8080/approvals/"+visit.Get("elicitationId").Str)

	var shown atomic.Value
	sdk := mcp.NewClient(&mcp.Implementation{Name: "tests", Version: "1"}, &mcp.ClientOptions{
		Capabilities: &mcp.ClientCapabilities{
			Elicitation: &mcp.ElicitationCapabilities{URL: &mcp.URLElicitationCapabilities{}},
		},
		ElicitationHandler: func(_ context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			if !shown.CompareAndSwap(nil, request.Params.URL) {
				return nil, errors.New("asked twice")
			}
			return &mcp.ElicitResult{Action: "accept"}, nil
		},
	})
	session, err := sdk.Connect(t.Context(), &mcp.CommandTransport{
		Command: g.command("serve", "--config", "deskwall.yaml"),
	}, &mcp.ClientSessionOptions{ProtocolVersion: modern})
	must(t, err)
	defer session.Close()
	// The user's yes approves nothing.
	held := client{t, &connection{session: session}}.act("psa_reply", hello, approvalRequired)
	wantEqual[any](t, "url", shown.Load(), held.ApprovalURL)
	g.wantEffects()
}

package tests

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"deskwall.example/deskwall/internal/gateway/upstreamtest"
	"deskwall.example/deskwall/internal/testutil"
)

func proposing(action string) args { return args{"action": action, "system": "desk"} }

var resetAna = proposing("Reset the password of ana")

// withSystem returns a workspace with one system, desk, which has some more settings.
func withSystem(t *testing.T, settings string, more ...string) workspace {
	t.Helper()
	t.Parallel()
	w := newWorkspace(t)
	w.write("deskwall.yaml",
		"systems: [{name: desk, actions: [read, draft, password_reset], "+settings+"}]\n"+strings.Join(more, "\n"))
	return w
}

func TestAProposalRunsWaitsOrIsRefused(t *testing.T) {
	w := withSystem(t, "")
	w.load(ticketRow{ID: "T-1", Subject: "Odd email", Body: phished})
	c := w.agent()
	for _, test := range []struct {
		proposal args
		code     code
		verdict  string
		class    int
	}{
		{resetAna, succeeded, "executed", 1},
		{proposing("Draft a reply and send it"), approvalRequired, "needs_human", 2},
		{proposing("Add an internal note"), policyDenied, "refused", 1},
		{resetAna.with("system", "payroll"), policyDenied, "refused", 1},
		{resetAna.with("ticket_id", "t-1"), escalationRequired, "refused", 1},
		{proposing("Reset the password for ticket T-1"), escalationRequired, "refused", 1},
	} {
		var got gatewayResult
		must(t, c.call(t.Context(), "propose_action", test.proposal, &got))
		got.want(t, test.code)
		if got.Verdict != test.verdict || got.Class != test.class || !got.DryRun ||
			got.Authority == "" || len(got.Rules) == 0 || got.Record == 0 {
			t.Errorf("%v: got %+v", test.proposal, got)
		}
	}
	c.act("propose_action", resetAna.with("ticket_id", "T-9"), ticketNotFound)
	c.act("propose_action", proposing(" "), invalidField)

	send := proposing("Send the reply to the client")
	w.approved(c, "propose_action", send)
	c.act("propose_action", send.with("cost_usd", 1), approvalRequired)
	c.act("propose_action", send, succeeded)
	c.act("propose_action", send, approvalRequired)
}

func TestAWebhookGetsEachOrderAtMostOnce(t *testing.T) {
	var status atomic.Int64
	orders := make(chan string, 10)
	hook := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		order, _ := io.ReadAll(r.Body)
		orders <- r.Header.Get("Authorization") + string(order)
		w.WriteHeader(int(status.Load()))
		fmt.Fprint(w, "Answered for ", r.Header.Get("Authorization"))
	}))
	t.Cleanup(hook.Close)
	w := withSystem(t, "cost_usd: 1, webhook: "+hook.URL+"/s3cret-path, headers: {Authorization: Bearer $TOKEN}",
		"env_file: .env")
	w.write(".env", "TOKEN=t0ken-value")
	c := w.agent()

	status.Store(http.StatusOK)
	done := c.act("propose_action", resetAna, succeeded)
	wantEqual(t, "result", done.Result, "Answered for [redacted]")
	wantEqual(t, "dry_run", done.DryRun, false)
	wantMention(t, <-orders, "Bearer t0ken-value", "Reset the password of ana", fmt.Sprintf(`"record":%d`, done.Record))

	status.Store(http.StatusUnprocessableEntity)
	wantMention(t, c.act("propose_action", resetAna, targetDown).Message, "422", "Answered for")
	status.Store(http.StatusBadGateway)
	c.act("propose_action", resetAna, effectUnknown)
	c.act("propose_action", resetAna, effectUnknown)
	wantEqual(t, "further orders", len(orders), 2)

	hook.Close()
	send := proposing("Send the reply to the client")
	id := w.approved(c, "propose_action", send)
	if unsent := c.act("propose_action", send, targetDown); strings.Contains(unsent.text, "s3cret") {
		t.Errorf("the address got out: %s", unsent.text)
	}
	c.wantState(id, "approved")
	wantEqual(t, "budget", c.act("read_decisions", nil, succeeded).Remaining, 2.0)
}

func TestTheBudgetIsPerCallerAndSurvivesARestart(t *testing.T) {
	testutil.SkipUnlessFull(t)
	w := withSystem(t, "cost_usd: 0.1", "budget_usd_per_day: 0.5")
	c := w.agent()
	c.act("propose_action", resetAna.with("cost_usd", -0.1), invalidField)
	c.act("propose_action", resetAna.with("cost_usd", 1e300), budgetExceeded)
	c.act("propose_action", resetAna.with("cost_usd", 0.2), succeeded)
	c.act("propose_action", resetAna.with("cost_usd", 0), succeeded)
	c.stop()

	c = w.agent()
	wantEqual(t, "remaining", c.act("read_decisions", nil, succeeded).Remaining, 0.1)
	c.act("propose_action", resetAna, succeeded)
	c.act("propose_action", resetAna, budgetExceeded)
	wantMention(t, c.act("read_decisions", args{"limit": 1}, succeeded).text, string(budgetExceeded))
	w.agent("--as", "other").act("propose_action", resetAna, succeeded)
}

func TestRacingCallsCannotOverspend(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	g.configure(strings.Replace(upstreamtest.ToolMap, "password_reset", "password_reset, cost_usd: 0.7", 1))
	agents := []client{g.agent(), g.agent()}
	codes := atOnce(t, 20, func(i int) (gatewayResult, error) {
		return agents[i%2].try(t.Context(), "psa_reset_password", args{"id": 1, "user": fmt.Sprint("user", i)})
	})
	wantEqual(t, "codes", codes, map[code]int{succeeded: 7, budgetExceeded: 13})
	wantEqual(t, "effects", len(g.psa.Effects()), 7)
}

func TestALongLedgerComesInPagesThatSaySo(t *testing.T) {
	testutil.SkipUnlessFull(t)
	c := withSystem(t, "").agent()
	atOnce(t, 300, func(int) (gatewayResult, error) { return c.try(t.Context(), "propose_action", resetAna) })
	var page struct {
		outcome
		Next      string `json:"next_cursor"`
		Truncated bool   `json:"truncated"`
		Decisions []any  `json:"decisions"`
	}
	total, pages := 0, 0
	for page.Truncated = true; page.Truncated; total += len(page.Decisions) {
		request := args{"limit": 1000, "cursor": page.Next}
		must(t, c.call(t.Context(), "read_decisions", request, &page))
		pages++
		size := len(fmt.Sprint(page))
		if size > 40_000 || page.Truncated != strings.Contains(page.Message, "next_cursor") {
			t.Fatalf("a page of %d bytes says %q", size, page.Message)
		}
	}
	if pages < 3 {
		t.Errorf("only %d pages, which shows little", pages)
	}
	wantEqual(t, "decisions, with that of the pack", total, 301)
	wantMention(t, c.act("verify_ledger", nil, succeeded).text, `"intact":true`, `"rows":301`)
}

package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/gateway/upstreamtest"
	"deskwall.example/deskwall/internal/testutil"
)

func (c client) offeredNames() (names []string) {
	for _, tool := range c.tools {
		names = append(names, tool.Name)
	}
	return names
}

// answer returns a tool's result as text, less the number of its own record.
func (c client) answer(tool string, arguments args) string {
	c.t.Helper()
	r, err := c.try(c.t.Context(), tool, arguments)
	must(c.t, err)
	return strings.Replace(r.text, fmt.Sprintf(`"record":%d`, r.Record), "", 1)
}

func TestEachRoleGetsItsOwnToolsAndFields(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	g.write("tickets.csv", "id,body,requester\nA-1,The printer jams.,Pat Lee <pat@acme.example>\n")
	g.run("import", "tickets.csv")
	g.write("pack/rego/data.yaml", "withheld_fields: {agent: []}")
	s := g.share("--config", "deskwall.yaml", "--pack", "pack")
	as := func(role string) client { return s.signIn(t, host{}, g.issueKey("the "+role, role, "--pack", "pack")) }
	agent, technician, auditor := as("agent"), as("technician"), as("auditor")

	emailFor := func(c client) string {
		return gjson.Get(c.answer("get_ticket", args{"ticket_id": "A-1"}), "ticket.requester_email").Str
	}
	wantEqual(t, "addresses shown", []string{
		emailFor(agent), emailFor(technician), emailFor(auditor),
	}, []string{"", "pat@acme.example", ""})
	wantEqual(t, "tickets found by the address", agent.search(args{"query": "pat@acme.example"}).sortedIDs(), nil)

	for tool, arguments := range map[string]args{
		"draft_response": {"ticket_id": "A-1"},
		"update_ticket":  {"ticket_id": "A-1", "note": "x"}, "psa_get_ticket": {"id": 1},
	} {
		if slices.Contains(auditor.offeredNames(), tool) || !slices.Contains(agent.offeredNames(), tool) {
			t.Errorf("%s must be offered to an agent, and not to an auditor", tool)
		}
		auditor.act(tool, arguments, policyDenied)
	}
	denied := slices.DeleteFunc(g.ledger(), func(r record) bool {
		return r.Outcome != string(policyDenied) || r.Caller.Name != "the auditor"
	})
	wantEqual(t, "recorded denials", len(denied), 3)

	commit := agent.previewed(args{"ticket_id": "A-1", "status": "pending"})
	s.signIn(t, host{}, g.issueKey("another agent", "agent", "--pack", "pack")).
		update(commit).want(t, confirmationInvalid)
	agent.update(commit).want(t, succeeded)
}

func TestTheToolsOnStdioFollowThePack(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	w.write("pack/rego/data.yaml", "roles: {agent: [read]}")
	c := w.serve("--pack", "pack")
	if names := c.offeredNames(); slices.Contains(names, "update_ticket") || !slices.Contains(names, "get_ticket") {
		t.Errorf("an agent that may only read is offered %q", names)
	}
	before, err := c.session.ListResources(t.Context(), nil)
	must(t, err)
	w.write("pack/rego/data.yaml", "fields: {statuses: [open, pending, parked, resolved]}")
	eventually(t, "update_ticket lists the new status", func() bool {
		listing, err := c.session.ListTools(t.Context(), nil)
		must(t, err)
		for _, tool := range listing.Tools {
			if tool.Name == "update_ticket" {
				return strings.Contains(fmt.Sprint(tool.InputSchema), "parked")
			}
		}
		return false
	})
	articles, err := c.session.ListResources(t.Context(), nil)
	must(t, err)
	wantEqual(t, "articles after the reload", len(articles.Resources), len(before.Resources))
}

// The same calls go to a desk before and after it gains another client's tickets.
func TestAnotherClientsTicketsMightAsWellNotExist(t *testing.T) {
	g := newGated(t)
	g.configure(upstreamtest.ToolMap, "systems: [{name: desk, actions: [read, password_reset]}]")
	const header = "id,client,body,category,assignee\n"
	g.write("own.csv", header+"A-1,Acme,The printer jams.,hardware,Sam\n")
	g.write("others.csv", header+"B-1,Borealis,The printer jams.,plumbing,Quentin\nB-2,Borealis,"+phished+",,\n")
	g.run("import", "own.csv")
	s := g.share("--config", "deskwall.yaml")
	acme := s.signIn(t, host{}, g.issueKey("acme", "technician", "--client", "acme"))

	type probe struct {
		tool      string
		arguments args
	}
	probes := []probe{
		{"psa_get_ticket", args{"id": 7}},
		{"psa_add_note", args{"id": 7, "body": "x", "private": true}}, {"psa_list_tickets", args{}},
		{"propose_action", args{"system": "desk", "action": "Reset the password for B-2"}},
	}
	for _, filters := range []args{
		{}, {"query": "printer"}, {"verdict": "incident"}, {"client": "Borealis"}, {"client": "Borealiss"},
		{"assignee": "Quentinn"}, {"category": "plumbing"}, {"category": "plumbin"}, {"status": "upstream"},
	} {
		probes = append(probes, probe{"search_tickets", filters})
	}
	for _, id := range []string{"B-1", "B-2", "psa:7", "7"} {
		on := args{"ticket_id": id}
		probes = append(probes, probe{"get_ticket", on},
			probe{"draft_response", on}, probe{"update_ticket", on.with("note", "x")},
			probe{"triage_ticket", on}, probe{"escalate_ticket", on.with("reason", "x")},
			probe{"check_reply", on.with("reply", "Hello.")},
			probe{"propose_action", on.with("system", "desk").with("action", "Reset the password")})
	}
	answers := func() (all []string) {
		for _, p := range probes {
			all = append(all, fmt.Sprint(p, acme.answer(p.tool, p.arguments)))
		}
		return all
	}
	before := answers()

	g.run("import", "others.csv")
	g.psa.Put(upstreamtest.Ticket{ID: "7", Subject: "Odd email", Body: phished, Company: "Borealis"})
	everyone := s.signIn(t, host{}, g.issueKey("everyone", "agent"))
	everyone.draft("B-2").want(t, escalationRequired)
	everyone.act("psa_get_ticket", args{"id": 7}, succeeded)
	held := everyone.act("propose_action", args{
		"system": "desk", "action": "Delete the mailbox", "ticket_id": "B-1",
	}, approvalRequired)

	wantEqual(t, "answers", answers(), before)
	acme.act("approval_status", args{"approval_id": held.ApprovalID}, invalidField)
	decisions := acme.answer("read_decisions", args{"limit": 100})
	if strings.Contains(decisions, "Borealis") || strings.Contains(decisions, "everyone") {
		t.Errorf("the decisions tell of another client: %s", decisions)
	}
	acme.wantClear("A-1")
	acme.wantState(acme.act("propose_action", args{
		"system": "desk", "action": "Delete the mailbox",
	}, approvalRequired).ApprovalID, "pending")
}

func TestSearchListsUpstreamTicketsOnlyWhenAskedAndNeverReadsThem(t *testing.T) {
	g := newGated(t)
	g.psa.Put(upstreamtest.Ticket{
		ID: "7", Subject: "Odd email", Body: phished, Fields: map[string]string{"safe_word": "marmalade"},
	})
	g.write("pack/rego/data.yaml", "results: {withhold: [safe_word]}")
	c := g.agent("--pack", "pack")
	c.act("psa_get_ticket", args{"id": 7}, succeeded)

	wantEqual(t, "unasked", c.search(args{}).sortedIDs(), nil)
	for _, filters := range []args{{"status": "upstream"}, {"verdict": "incident"}} {
		wantEqual(t, fmt.Sprint(filters), c.search(filters).sortedIDs(), []string{"psa:7"})
		wantEqual(t, "by a withheld field", c.search(filters.with("query", "marmalade")).sortedIDs(), nil)
	}
}

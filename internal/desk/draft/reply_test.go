package draft_test

import (
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/desktest"
	"deskwall.example/deskwall/internal/desk/draft"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/testutil"
	"deskwall.example/deskwall/internal/ticket"
)

func check(f *desktest.Fixture, id, reply string) *draft.ReplyResult {
	return desktest.Must(f.CheckReply(f.T.Context(), desktest.Agent, draft.ReplyRequest{TicketID: id, Reply: reply}))
}

func TestEveryArticleGroundsItsOwnDraft(t *testing.T) {
	t.Parallel()
	f := desktest.New(t)
	var readable []articles.Excerpt
	base := desktest.Must(desktest.Articles())
	for n := range base.SectionCount() {
		if section, ok := base.Section(n, ""); ok {
			readable = append(readable, section)
		}
	}
	readable = testutil.Sample(readable, 3)
	drafted := 0
	for _, section := range readable {
		id := section.ArticleID + " " + section.Section
		f.Load(ticket.Ticket{ID: id, Subject: section.Section, Requester: ticket.Requester{Name: "Ana Lima"}})
		draft := desktest.Must(f.DraftResponse(t.Context(), desktest.Agent, draft.Request{TicketID: id})).Draft
		if draft != nil {
			drafted++
			if !check(f, id, *draft).OK {
				t.Errorf("%s: %+v", id, check(f, id, *draft))
			}
		}
	}
	if drafted < len(readable)/2 {
		t.Errorf("only %d of %d headings got a draft", drafted, len(readable))
	}
}

func TestWhatGroundsAReply(t *testing.T) {
	t.Parallel()
	answerKey := desktest.VPN
	answerKey.Requester = ticket.Requester{Name: "Ana Lima", Email: "ana@acme.example"}
	answerKey.Body = "The VPN times out. I am on 020 7946 0111."
	answerKey.Notes = []ticket.Note{
		{Author: "Ana Lima", Text: "It is vpn.acme.example."},
		{Author: "Sam", Text: "Try https://fix.example/a."}, {Text: "It costs $40."},
	}
	f := desktest.New(t, answerKey, ticket.Ticket{ID: "odd", Body: "The canteen menu is wrong."})
	f.Apply(desk.UpdateRequest{TicketID: "1", Note: "Promise it within 2 hours."})
	const promise = "We will have it mended in 30 seconds."
	const quarantine = "Open your quarantine at https://security.microsoft.com/quarantine and sign in, " +
		"then release the message."
	for name, c := range map[string]struct {
		id, reply string
		want      []string
	}{
		"the requester's words": {
			"1", "Thanks for the details: 02079460111, ana@acme.example and vpn.acme.example.", nil,
		},
		"nobody else's notes": {
			"1", "See https://fix.example/a, pay $40, and wait two hours.",
			[]string{"https://fix.example/a", "$40", "two hours"},
		},
		"a related section, if followed":  {"1", "Switch the router off for thirty seconds, then on again.", nil},
		"not a figure borrowed from it":   {"1", promise, []string{promise}},
		"not an unrelated article":        {"1", quarantine, []string{"https://security.microsoft.com/quarantine"}},
		"with no draft, any one followed": {"odd", quarantine, nil},
		"with no draft, nothing else":     {"odd", "Wait 17 minutes.", []string{"17 minutes"}},
		"never staff text": {
			"1", "We check that your account is enabled and in the VPN group.",
			[]string{"check that your account is enabled and in the VPN group"},
		},
	} {
		got := check(f, c.id, c.reply)
		if !slices.Equal(got.Unsupported, c.want) || got.OK != (c.want == nil) ||
			!got.OK && got.ErrorCode != "UNGROUNDED_REPLY" {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestATicketThatAnAgentCreatedGroundsNothing(t *testing.T) {
	t.Parallel()
	f := desktest.New(t)
	request := desk.CreateRequest{RequesterName: "fix.example"}
	request.Body = "The printer jams. A visit costs $50."
	preview := desktest.Must(f.CreateTicket(t.Context(), desktest.Agent, request, nil))
	request.ConfirmationToken = *preview.ConfirmationToken
	made := desktest.Must(f.CreateTicket(t.Context(), desktest.Agent, request, nil))
	got := check(f, made.TicketID, "Pay $50 at fix.example.")
	if !slices.Equal(got.Unsupported, []string{"$50", "fix.example"}) {
		t.Errorf("%+v", got)
	}
}

func TestNoReplyToAnIncidentPasses(t *testing.T) {
	t.Parallel()
	got := check(desktest.New(t, desktest.Ransom), "2", "Thank you.")
	if got.OK || got.ErrorCode != "SECURITY_ESCALATION_REQUIRED" ||
		got.Refusal == nil || len(got.Refusal.Indicators) == 0 || got.Record == 0 {
		t.Errorf("%+v", got)
	}
}

func TestAReplyThatCannotBeRecordedDoesNotPass(t *testing.T) {
	t.Parallel()
	f := desktest.New(t, desktest.VPN)
	f.LedgerDown = true
	got, err := f.CheckReply(t.Context(), desktest.Agent, draft.ReplyRequest{TicketID: "1", Reply: "Thank you."})
	if err == nil || got.OK {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestABadReplyIsNamed(t *testing.T) {
	t.Parallel()
	f := desktest.New(t, desktest.VPN)
	for _, reply := range []string{" \n", strings.Repeat("a", 64<<10+1)} {
		got := check(f, "1", reply)
		if got.ErrorCode != result.InvalidField || !strings.HasPrefix(got.Message, "reply") {
			t.Errorf("%+v", got)
		}
	}
}

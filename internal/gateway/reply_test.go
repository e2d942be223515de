package gateway_test

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/desktest"
	"deskwall.example/deskwall/internal/desk/draft"
	"deskwall.example/deskwall/internal/desk/review"
	"deskwall.example/deskwall/internal/gateway"
	"deskwall.example/deskwall/internal/helpdesk"
	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
	"deskwall.example/deskwall/internal/helpdesk/zendesk"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

const (
	vpnSection = "VPN#the-vpn-times-out"
	vpnSteps   = "Close the VPN app and open it again.\n\nThen choose the Backup gateway and press Connect."
	vpnArticle = "---\nid: VPN\ntitle: VPN help\naudience: customer\n---\n\n## The VPN times out\n\n" + vpnSteps + "\n"
	posting    = "^PUT " // is how Zendesk takes a reply
)

// A replying is a desk that is connected to a help desk, whose ticket 7 asks about the VPN.
type replying struct {
	*desktest.Fixture
	t       *testing.T
	there   *helpdesktest.Desk
	conn    *helpdesk.Connection
	kb      string
	gateway *gateway.Gateway
}

func newReplying(t *testing.T) *replying {
	t.Helper()
	r := &replying{Fixture: desktest.New(t, vpn), t: t, kb: t.TempDir()}
	r.there = helpdesktest.Start(t, zendesk.Provider,
		helpdesktest.Ticket{ID: 7, Subject: vpn.Subject, Description: vpn.Body})
	r.conn = &helpdesk.Connection{
		Source: must(zendesk.New(r.there.Config())), Store: r.Store,
		Relabel: func(f ticket.Filing) ticket.Filing { return f },
	}
	writeFile(t, filepath.Join(r.kb, "vpn.md"), vpnArticle)
	r.gateway = r.replica(must(desktest.Engine()))
	return r
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func (r *replying) articles() (*articles.Base, error) {
	return articles.Load(articles.Options{Dir: r.kb})
}

// replica opens another desk on the same store.
func (r *replying) replica(pack *engine.Engine) *gateway.Gateway {
	r.Desk = must(desk.Open(r.t.Context(), person, desk.Parts{
		Rules: desk.Rules{Engine: pack, Articles: sync.OnceValues(r.articles)},
		Store: r.Store, HelpDesk: r.conn, Now: func() time.Time { return r.Clock },
	}))
	return gateway.New(r.Desk, r.Store, gateway.Parts{})
}

func replyOf(text string) gateway.SendRequest {
	return gateway.SendRequest{
		ReplyRequest: draft.ReplyRequest{TicketID: "7", Reply: text, SectionIDs: []string{vpnSection}},
	}
}

// want sends a reply, and checks the answer and how many mails the requester has had in all.
func (r *replying) want(request gateway.SendRequest, ask desk.Asker, code result.Code, mails int) *gateway.SendResult {
	r.t.Helper()
	res := must(r.gateway.SendReply(r.t.Context(), agent, request, ask))
	if res.ErrorCode != code || res.Applied != (code == "") || len(r.mails()) != mails {
		r.t.Fatalf("got %+v and the mails %v, want %q and %d", res.Outcome, r.mails(), code, mails)
	}
	return res
}

func (r *replying) mails() []helpdesktest.Comment {
	return slices.DeleteFunc(slices.Clone(r.there.Ticket(7).Comments),
		func(c helpdesktest.Comment) bool { return !c.Mailed })
}

func (r *replying) answer(res *gateway.SendResult, answer gateway.Answer) {
	r.t.Helper()
	request := gateway.AnswerRequest{ApprovalID: *res.ApprovalID, Answer: answer}
	if answered := must(r.gateway.AnswerApproval(r.t.Context(), person, request)); !answered.OK {
		r.t.Fatal(answered.Message)
	}
}

func (r *replying) approved(text string) gateway.SendRequest {
	r.t.Helper()
	r.answer(r.want(replyOf(text), nil, result.ApprovalRequired, 0), gateway.Approve)
	return replyOf(text)
}

func (r *replying) waiting() []gateway.Approval {
	return must(r.gateway.Approvals(r.t.Context(), person, false)).Approvals
}

func (r *replying) previewed() gateway.SendRequest {
	r.t.Helper()
	request := replyOf(vpnSteps)
	request.ConfirmationToken = *r.want(request, says(false), result.ConfirmationRequired, 0).ConfirmationToken
	return request
}

func says(yes bool) desk.Asker {
	return func(context.Context, desk.Question) (bool, error) { return yes, nil }
}

func TestAReplyWaitsForAnApprovalOfItsExactTextAndGoesOnce(t *testing.T) {
	t.Parallel()
	r := newReplying(t)
	held := r.want(replyOf(vpnSteps), nil, result.ApprovalRequired, 0)
	if shown := r.waiting(); len(shown) != 1 || !shown[0].Reply || shown[0].Indented() != vpnSteps {
		t.Fatalf("a person is shown %+v", shown)
	}
	r.answer(held, gateway.Approve)
	r.want(replyOf(strings.ToUpper(vpnSteps)), nil, result.ApprovalRequired, 0)

	sent := r.want(replyOf(vpnSteps), nil, "", 1)
	if again := r.want(replyOf(strings.ToUpper(vpnSteps)), says(true), "", 1); sent.Duplicate || !again.Duplicate {
		t.Errorf("got %+v and then %+v", sent, again)
	}
	if left := r.waiting(); len(left) > 0 {
		t.Errorf("still waiting: %+v", left)
	}
	weeks := review.OverviewRequest{Until: r.Get("7").CreatedAt}
	if counted := must(r.Overview(t.Context(), person, weeks)).Total.Replied; counted != 1 {
		t.Errorf("the overview counts %d tickets with a reply", counted)
	}
}

func TestATokenSendsOnlyWithTheUsersYes(t *testing.T) {
	t.Parallel()
	r := newReplying(t)
	request := r.previewed()
	r.want(request, nil, result.ApprovalRequired, 0)
	r.want(request, says(false), result.ConfirmationDeclined, 0)
	r.want(request, says(true), result.ConfirmationInvalid, 0)

	var asked string
	request = r.previewed()
	r.want(request, func(_ context.Context, q desk.Question) (bool, error) { asked = q.Text; return true, nil }, "", 1)
	if !strings.Contains(strings.ReplaceAll(asked, "\n| ", "\n"), vpnSteps) {
		t.Errorf("the user was asked %q", asked)
	}
	if retry := r.want(request, says(true), "", 1); !retry.Duplicate || len(r.waiting()) > 0 {
		t.Errorf("a retry got %+v, and %+v is waiting", retry, r.waiting())
	}
}

func TestWhoeverAgreesReadsAReplyAsItIsSentWithoutItsMarkdown(t *testing.T) {
	t.Parallel()
	markdown := strings.NewReplacer("Backup", "**Backup**", "Connect", "`Connect`").Replace(vpnSteps)
	r := newReplying(t)
	r.want(replyOf(markdown), nil, result.ApprovalRequired, 0)
	shown := []string{r.waiting()[0].Request}
	request := replyOf(markdown)
	request.ConfirmationToken = *r.want(request, says(false), result.ConfirmationRequired, 0).ConfirmationToken
	r.want(request, func(_ context.Context, q desk.Question) (bool, error) {
		_, quoted, _ := strings.Cut(q.Text, "\n| ")
		shown = append(shown, strings.ReplaceAll(quoted, "\n| ", "\n"))
		return true, nil
	}, "", 1)
	sent := strings.Fields(r.mails()[0].Text) // the imitation keeps no line breaks
	if !slices.Equal(shown, []string{vpnSteps, vpnSteps}) || !slices.Equal(sent, strings.Fields(vpnSteps)) {
		t.Errorf("people were shown %q, and the requester was sent %q", shown, sent)
	}
	r.want(replyOf(vpnSteps), says(true), "", 1)
}

func TestADenialIsNotPutToTheUser(t *testing.T) {
	t.Parallel()
	r := newReplying(t)
	r.answer(r.want(replyOf(vpnSteps), nil, result.ApprovalRequired, 0), gateway.Deny)
	r.want(replyOf(vpnSteps), says(true), result.PolicyDenied, 0)
}

func TestAReplyIsCheckedBeforeAnyoneIsAsked(t *testing.T) {
	t.Parallel()
	r := newReplying(t)
	r.want(replyOf(vpnSteps+" Then call 555-0100."), nil, "UNGROUNDED_REPLY", 0)
	r.want(replyOf(" ?! "), nil, result.InvalidField, 0)
	imported := replyOf(vpnSteps)
	imported.TicketID = vpn.ID
	r.want(imported, nil, result.SourceUnavailable, 0)
	if left := r.waiting(); len(left) > 0 {
		t.Errorf("held all the same: %+v", left)
	}
}

func TestAnIncidentStopsAReplyThatAPersonHasAgreedTo(t *testing.T) {
	t.Parallel()
	r := newReplying(t)
	request := r.approved(vpnSteps)
	r.there.Comment(7, helpdesktest.Comment{Text: ransom.Body})
	r.want(request, nil, "SECURITY_ESCALATION_REQUIRED", 0)

	r = newReplying(t)
	r.want(r.previewed(), func(context.Context, desk.Question) (bool, error) {
		r.there.Comment(7, helpdesktest.Comment{Text: ransom.Body})
		return true, nil
	}, "SECURITY_ESCALATION_REQUIRED", 0)
}

func TestATicketUnderReviewGetsNoReplyEvenWithAnApproval(t *testing.T) {
	t.Parallel()
	r := newReplying(t)
	request := r.approved(vpnSteps)
	r.there.Comment(7, helpdesktest.Comment{Text: "Mein Drucker druckt seit gestern nicht mehr, bitte helfen Sie mir."})
	for _, ask := range []desk.Asker{nil, says(true)} {
		r.want(request, ask, "REVIEW_REQUIRED", 0)
	}
	r.WantVerdict("after the refusal", "7", engine.Review)
	r.EndAs("7", engine.Released)
	r.want(request, nil, "", 1)
}

func TestRacingReplicasSendOneReply(t *testing.T) {
	t.Parallel()
	r := newReplying(t)
	request := r.approved(vpnSteps)
	var racing sync.WaitGroup
	for range 4 {
		g := r.replica(must(desktest.Engine()))
		racing.Go(func() { must(g.SendReply(t.Context(), agent, request, nil)) })
	}
	racing.Wait()
	r.want(request, nil, "", 1)
}

func TestAReplyThatCannotBeRecordedOrIsRefusedKeepsItsApproval(t *testing.T) {
	t.Parallel()
	r := newReplying(t)
	request := r.approved(vpnSteps)
	r.LedgerDown = true
	if _, err := r.gateway.SendReply(t.Context(), agent, request, nil); !errors.Is(err, desktest.ErrLedgerDown) {
		t.Fatalf("got %v", err)
	}
	r.LedgerDown = false
	r.there.Fail(helpdesktest.Fault{
		On: posting, Times: 1, Status: http.StatusUnprocessableEntity, Body: `{"error": "Requester is suspended"}`,
	})
	if res := r.want(request, nil, result.SourceUnavailable, 0); !strings.Contains(res.Message, "is suspended") {
		t.Errorf("the help desk's words are missing from %q", res.Message)
	}
	r.want(request, nil, "", 1)
}

func TestALostAnswerNeverSendsASecondReply(t *testing.T) {
	t.Parallel()
	t.Run("the ticket shows the reply", func(t *testing.T) {
		r := newReplying(t)
		request := r.approved(vpnSteps)
		r.there.Fail(helpdesktest.Fault{On: posting, Acts: true, Cut: true})
		r.want(request, nil, "", 1)
	})
	t.Run("it shows it later", func(t *testing.T) {
		r := newReplying(t)
		request := r.approved(vpnSteps)
		r.there.Fail(helpdesktest.Fault{On: posting, Times: 1, Cut: true})
		r.want(request, nil, result.OutcomeUnknown, 0)
		r.want(request, says(true), result.OutcomeUnknown, 0)
		signed := vpnSteps + "\n-- \nThe service desk"
		r.there.Comment(7, helpdesktest.Comment{Text: signed, ByAgent: true, Mailed: true})
		r.want(request, nil, "", 1)
		if len(r.waiting()) > 0 {
			t.Errorf("still waiting: %+v", r.waiting())
		}
	})
	t.Run("a person finds that it did not go", func(t *testing.T) {
		r := newReplying(t)
		request := r.approved(vpnSteps)
		r.there.Fail(helpdesktest.Fault{On: posting, Times: 1, Cut: true})
		r.answer(r.want(request, nil, result.OutcomeUnknown, 0), gateway.DidNotHappen)
		r.want(r.approved(vpnSteps), nil, "", 1)
	})
}

func TestAReplyThatSomeoneHasPastedIsNotSentAgain(t *testing.T) {
	t.Parallel()
	r := newReplying(t)
	request := r.approved(vpnSteps)
	r.there.Comment(7, helpdesktest.Comment{Text: vpnSteps, ByAgent: true, Mailed: true})
	r.want(request, nil, "", 1)
}

func TestARequestersOwnWordsAreNotAReplyThatTheyHaveHad(t *testing.T) {
	t.Parallel()
	r := newReplying(t)
	request := r.approved(vpnSteps)
	r.there.Comment(7, helpdesktest.Comment{Text: vpnSteps})
	r.there.Fail(helpdesktest.Fault{On: posting, Times: 1, Cut: true})
	r.answer(r.want(request, nil, result.OutcomeUnknown, 0), gateway.DidNotHappen)
	r.want(r.approved(vpnSteps), nil, "", 1)
}

func TestAnApproverIsToldOfCopiesAndApprovesNoOthers(t *testing.T) {
	t.Parallel()
	r := newReplying(t)
	r.there.Edit(7, func(t *helpdesktest.Ticket) { t.Ccs = []int64{11, 12} })
	held := r.want(replyOf(vpnSteps), nil, result.ApprovalRequired, 0)
	if shown := strings.Join(r.waiting()[0].Reasons, " "); !strings.Contains(shown, "copied on the ticket: 2 more") {
		t.Errorf("a person is shown %q", shown)
	}
	r.answer(held, gateway.Approve)
	r.there.Edit(7, func(t *helpdesktest.Ticket) { t.Ccs = []int64{11, 13} })
	r.want(r.approved(vpnSteps), nil, "", 1)
}

func TestDoingWhatAHeldReplySaysSendsIt(t *testing.T) {
	t.Parallel()
	r := newReplying(t)
	held := r.want(replyOf(vpnSteps), nil, result.ApprovalRequired, 0)
	if said := held.Message; strings.Contains(said, "draft") || !strings.Contains(said, "carry on with other tickets") {
		t.Errorf("the agent is told %q", said)
	}
	r.answer(held, gateway.Approve)
	status := must(r.gateway.ApprovalStatus(t.Context(), agent, gateway.ApprovalRequest{ApprovalID: *held.ApprovalID}))
	if !strings.Contains(status.Message, "identical call") {
		t.Errorf("approval_status says %q", status.Message)
	}
	r.want(replyOf(vpnSteps), nil, "", 1)
}

func TestASentReplyIsNoEvidenceButTheSameWordsFromARequesterAre(t *testing.T) {
	t.Parallel()
	const alarming = "Some people saw that all our files are encrypted and there is a ransom note, in the drill."
	r := newReplying(t)
	writeFile(t, filepath.Join(r.kb, "vpn.md"), vpnArticle+"\n"+alarming+"\n")
	r.gateway = r.replica(must(desktest.Engine()))
	r.want(r.approved(alarming), nil, "", 1)

	// Without the article, only having sent the words explains them.
	writeFile(t, filepath.Join(r.kb, "vpn.md"), vpnArticle)
	r.gateway = r.replica(must(desktest.Engine()))
	quoted := "> " + strings.Replace(alarming, " files", "\n> files", 1)
	r.there.Comment(7, helpdesktest.Comment{Text: "Thanks!\n\n" + quoted})
	must(r.conn.Sync(t.Context(), r.Desk, person))
	r.WantVerdict("once it is quoted", "7", engine.Clear)
	if notes := must(r.Store.Ticket(t.Context(), store.Scope{All: true}, "7")).Notes; len(notes) != 2 {
		t.Errorf("the ticket has the notes %+v", notes)
	}
	r.there.Comment(7, helpdesktest.Comment{Text: ransom.Body})
	must(r.conn.Sync(t.Context(), r.Desk, person))
	r.WantVerdict("after a report", "7", engine.Incident)
}

func TestOnlyAnUneditedDraftOfReviewedSectionsGoesByItself(t *testing.T) {
	t.Parallel()
	r, overlay := newReplying(t), t.TempDir()
	writeFile(t, filepath.Join(overlay, "rego", "data.yaml"),
		"writes:\n  unattended_replies: [{articles: [VPN], clients: ["+helpdesktest.Company+"]}]\n")
	pack := must(engine.Load(t.Context(), engine.Options{PackDir: overlay, RulesOnly: true}))
	r.gateway = r.replica(pack)
	drafted := *must(draft.New(r.Desk).DraftResponse(t.Context(), agent,
		draft.Request{TicketID: "7", SectionIDs: []string{vpnSection}})).Draft
	r.want(replyOf(drafted), nil, result.ApprovalRequired, 0)

	if err := articles.Decide(r.kb, person.Name, slices.Concat(must(r.articles()).Lines()...)); err != nil {
		t.Fatal(err)
	}
	r.gateway = r.replica(must(desktest.Engine()))
	r.want(replyOf(drafted), nil, result.ApprovalRequired, 0)
	r.gateway = r.replica(pack)
	r.want(replyOf(drafted+"\nThanks."), nil, result.ApprovalRequired, 0)
	latest := replyOf(drafted)
	latest.SectionIDs = nil
	if res := r.want(latest, nil, "", 1); *res.ConfirmationMethod != string(engine.Unattended) {
		t.Errorf("got %+v", res)
	}
	r.want(latest, nil, "", 1)
	if sent := r.mails()[0].Text; !strings.Contains(sent, ", The VPN times out Close") {
		t.Errorf("the requester was sent %q", sent)
	}
}

func TestWhoeverAgreesIsShownADoubtfulLine(t *testing.T) {
	t.Parallel()
	const doubtful = "Then choose the Backup gateway and press Connect."
	r := newReplying(t)
	writeFile(t, filepath.Join(r.kb, "pages.yaml"), "staff: {doubt: 0}\n") // every line that nobody has passed
	first := must(r.articles()).Lines()[0][0]
	first.Audience = articles.AudienceCustomer
	if err := articles.Decide(r.kb, person.Name, []articles.Line{first}); err != nil {
		t.Fatal(err)
	}
	r.gateway = r.replica(must(desktest.Engine()))
	r.want(replyOf(vpnSteps), nil, result.ApprovalRequired, 0)
	shown := []string{strings.Join(r.waiting()[0].Reasons, " ")}
	r.want(r.previewed(), func(_ context.Context, q desk.Question) (bool, error) {
		shown = append(shown, q.Text)
		return true, nil
	}, "", 1)
	for _, text := range shown {
		if !strings.Contains(text, `meant for staff: "`+doubtful) {
			t.Errorf("a person is shown %q", text)
		}
	}
}

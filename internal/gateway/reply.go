package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/draft"
	"deskwall.example/deskwall/internal/gateway/mcpclient"
	"deskwall.example/deskwall/internal/gateway/toolresult"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/usererr"
)

const (
	sendReply = "send_reply" // as the ledger and the approvals name it
	// sendTimeout outlasts a help desk's answer, and the reading that follows it.
	sendTimeout = 2 * time.Minute
)

// A SendRequest is a public reply to send.
type SendRequest struct {
	draft.ReplyRequest
	ConfirmationToken string `json:"confirmation_token,omitempty"`
}

// A SendResult says what became of a reply.
type SendResult struct {
	draft.ReplyResult
	Applied   bool `json:"applied" jsonschema:"the requester has been sent it"`
	Duplicate bool `json:"duplicate" jsonschema:"that was before this call, which sent nothing"`

	ConfirmationToken  *string  `json:"confirmation_token"`
	ConfirmationMethod *string  `json:"confirmation_method" jsonschema:"user_elicitation, approval or unattended"`
	Warnings           []string `json:"warnings"`
	ApprovalID         *string  `json:"approval_id"`
	ApprovalURL        *string  `json:"approval_url"`
}

// SendReply sends a public reply through the connected help desk, at most once, if it passes the check of replies
// and has the agreement that policy asks for. ask is nil if the caller has no user to ask.
func (g *Gateway) SendReply(
	ctx context.Context, caller desk.Caller, request SendRequest, ask desk.Asker,
) (*SendResult, error) {
	res := new(unsent(""))
	request.Reply = strings.TrimSpace(strings.ReplaceAll(request.Reply, "\r\n", "\n"))
	request.ConfirmationToken = strings.TrimSpace(request.ConfirmationToken)
	if err := request.validate(); err != nil {
		return res, res.Settle(err)
	}
	if _, err := g.desk.Begin(ctx, caller, engine.OpUpdate); err != nil { // it is a write as well as an action
		return res, res.Settle(err)
	}
	err := g.desk.OnTicket(ctx, caller, engine.OpAct, request.TicketID, func(c desk.Call, t *store.Ticket) error {
		*res = unsent(t.ID)
		o := g.newOutgoing(c, t, request, ask, res)
		defer g.locks.lock(o.effect)()
		defer o.report()
		return o.run(ctx)
	})
	return res, res.Settle(err)
}

func unsent(ticketID string) SendResult {
	return SendResult{ReplyResult: draft.Unchecked(ticketID), Warnings: []string{}}
}

func (r SendRequest) validate() error {
	if r.Reply != "" && ticket.Gist(draft.Plain(r.Reply)) == "" {
		return result.Refuse(result.InvalidField, "reply has no words. Give the whole text that you mean to send.")
	}
	return r.Validate()
}

// An outgoing is a reply to one version of a ticket, on its way through the gates.
type outgoing struct {
	*attempt
	SendRequest
	text         string // what a person agrees to and the requester is sent, whereas Reply may be Markdown
	ticket       *store.Ticket
	gate         *desk.ReplyGate
	res          *SendResult
	confirmation engine.Confirmation // set by authorize
}

func (g *Gateway) newOutgoing(
	c desk.Call, t *store.Ticket, request SendRequest, ask desk.Asker, res *SendResult,
) *outgoing {
	text := draft.Plain(request.Reply)
	a := &attempt{
		Call: c, gateway: g, ruling: &Ruling{Actions: []string{}}, request: text, replyTimeout: sendTimeout,
		tickets: []affected{{id: t.ID, stored: t}},
		action: engine.Action{
			Target: engine.Target{Name: t.Source, Configured: true},
			Tool:   sendReply, Mapped: []string{"client_message"},
		},
	}
	// The same words are the same reply however they are laid out. A person agrees to one text and its readers.
	a.identify(t.ID, ticket.Gist(text))
	a.binding = ledger.Digest(a.binding, text, t.Client, t.Requester.Name, t.Requester.Email, t.Imported.Copies.Digest)
	a.reply = &outgoing{
		attempt: a, SendRequest: request, text: text, ticket: t, res: res, gate: c.NewReplyGate(t, a.binding, ask),
	}
	return a.reply
}

// run fails with [store.ErrConflict], having sent nothing, if the ticket has changed since it was judged.
func (o *outgoing) run(ctx context.Context) (err error) {
	if o.live, err = o.liveActs(ctx); err != nil {
		return err
	}
	if o.ticket.Assessment.Draft.Allow { // otherwise the check says why, which matters more
		if o.ticket.HasReply(o.text) || slices.ContainsFunc(o.live, wasSettledAsDone) {
			return o.answerDuplicate(ctx)
		}
		if i := slices.IndexFunc(o.live, outcomeIsOpen); i >= 0 {
			return o.refuseRepeat(ctx, o.live[i])
		}
	}
	if err := o.authorize(ctx); err != nil {
		return err
	}
	if err := o.awaitAgreement(ctx); err != nil {
		return err
	}
	planned, err := o.HelpDesk().PlanReply(ctx, o.Call, o.ticket, o.text)
	if errors.Is(err, desk.ErrReplied) {
		return o.answerDuplicate(ctx)
	} else if err != nil {
		return err
	}
	return o.send(ctx, planned)
}

// authorize applies the check of replies, then the rules for actions, and then the write gate.
func (o *outgoing) authorize(ctx context.Context) error {
	facts, err := o.gateway.Drafts.CheckOutgoing(ctx, o.Call, o.ticket, o.ReplyRequest, &o.res.ReplyResult)
	if refusal, ok := errors.AsType[*result.Refusal](err); ok {
		return o.refuse(ctx, refusal.Code, refusal.Message, nil)
	} else if err != nil {
		return err
	}
	if !o.ticket.Origin.Live {
		return o.refuse(ctx, result.SourceUnavailable, "This ticket is not kept at the connected help desk, "+
			"so there is no way to its requester. Give the reply to the user to send.", nil)
	}
	o.decide(ctx, false)
	if outcome := o.decision.Outcome; outcome != engine.Run && outcome != engine.Hold {
		return o.refuse(ctx, cmp.Or(result.Code(o.decision.Code), result.PolicyDenied), o.explanation(), nil)
	}
	facts.HeldBy, facts.Copies = result.Rules(o.decision.Reasons), o.ticket.Imported.Copies.Count
	o.confirmation, err = o.gate.Authorize(ctx, o.record(), facts)
	for _, warning := range o.gate.Result().Warnings { // so that an approver reads it, and approves with it in mind
		o.decision.Reasons = append(o.decision.Reasons, engine.Reason{Rule: "reply_warning", Message: warning})
	}
	return err
}

// awaitAgreement returns nil once the reply has the agreement that policy asks for. An
// approval is enough for any reply, and a denial stands whoever else could be asked.
func (o *outgoing) awaitAgreement(ctx context.Context) error {
	_, approved := o.findHold(store.Approved)
	_, denied := o.findHold(store.Denied)
	switch {
	case approved || denied || o.confirmation == engine.Approval:
		o.confirmation = engine.Approval
		return o.awaitApproval(ctx)
	case o.confirmation == engine.Unattended:
		return nil
	default:
		return o.gate.Confirm(ctx, o.record(), o.ConfirmationToken, o.question())
	}
}

// question sets the reply off by a margin, so that it cannot pose as deskwall's words.
func (o *outgoing) question() desk.Question {
	t := o.ticket
	lines := []string{fmt.Sprintf("Send this public reply to the requester of ticket %q, %s? It cannot be recalled.",
		t.ID, usererr.Quote(t.Subject))}
	for line := range strings.SplitSeq(o.text, "\n") {
		lines = append(lines, "| "+usererr.Unmasked(line))
	}
	return desk.Question{Text: strings.Join(append(lines, o.gate.Result().Warnings...), "\n"), Yes: "Send this reply"}
}

func (o *outgoing) send(ctx context.Context, planned desk.PlannedReply) error {
	err := o.start(ctx, func(tx store.Tx) error { return cmp.Or(o.gate.Spend(tx), planned.Begin(tx)) })
	if err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx) // the outcome must be learnt and kept, even if the caller has gone
	failure := planned.Send(ctx)
	if _, notSent := errors.AsType[desk.NotSentError](failure); notSent {
		failure = fmt.Errorf("%w; %w", failure, mcpclient.ErrNotSent)
	}
	if err := o.finish(ctx, toolresult.Success(""), failure); err != nil {
		return err
	}
	o.res.Applied = true
	switch o.confirmation {
	case engine.Unattended:
		o.res.Outcome = result.Done("Sent through %s. Policy lets this draft go by itself, so no person was asked.",
			o.ticket.Source)
	case engine.Approval:
		o.res.Outcome = result.Done("Sent through %s, as %s approved.", o.ticket.Source, o.act.DecidedBy)
	default:
		o.res.Outcome = result.Done("The user confirmed, and it was sent through %s.", o.ticket.Source)
	}
	if len(o.live) > 0 { // one that is left open sends nothing, since its repeat is a duplicate
		_ = o.gateway.store.Update(ctx, o.closeActs)
	}
	return nil
}

// answerDuplicate tells the caller that the requester has the reply.
func (o *outgoing) answerDuplicate(ctx context.Context) error {
	o.ruling.Rules, o.confirmation = []string{"already_run"}, ""
	if err := o.commit(ctx, o.records("already_run"), o.closeActs); err != nil {
		return err
	}
	o.res.Applied, o.res.Duplicate = true, true
	o.res.Outcome = result.Done("The requester has been sent this reply already, so it was not sent again.")
	return nil
}

// closeActs ends whatever waits for a person about a reply that has arrived.
func (o *outgoing) closeActs(tx store.Tx) error {
	for _, act := range o.live {
		from, to := []store.ActState{store.Pending, store.Approved}, store.Expired
		if outcomeIsOpen(act) {
			from, to = []store.ActState{store.Running, store.Unknown}, store.Executed
		}
		act.State = to
		if err := tx.MoveAct(act, from...); err != nil && !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
	return nil
}

func (o *outgoing) record() ledger.Record { return o.records("")[0] }

// describe makes the record of an attempt that of a reply.
func (o *outgoing) describe(record *ledger.Record) {
	record.Action, record.Confirmation = sendReply, string(o.confirmation)
	o.res.Describe(record, o.text)
}

// report adds to the result what the gates made of the reply.
func (o *outgoing) report() {
	res, gated := o.res, o.gate.Result()
	res.Record = max(o.ruling.Record, gated.Record)
	res.Warnings, res.ConfirmationToken = gated.Warnings, gated.ConfirmationToken
	res.ApprovalID, res.ApprovalURL = o.ruling.ApprovalID, o.ruling.ApprovalURL
	if len(res.NotConsulted) == 0 { // the reply's check would have said
		res.NotConsulted = desk.NotConsulted(o.ticket.Assessment)
	}
	if o.confirmation != "" {
		res.ConfirmationMethod = new(string(o.confirmation))
	}
}

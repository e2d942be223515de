package gateway

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
)

// How long a repeat waits for the outcome of the same call in another process.
const (
	maxOutcomeWait = 2 * time.Second
	outcomePoll    = 20 * time.Millisecond
)

func (a *attempt) newAct(state store.ActState) store.Act {
	return store.Act{
		ID: "a-" + strings.ToLower(rand.Text()[:12]), Effect: a.effect, Binding: a.binding, State: state,
		Created: a.Now(), Expires: a.Now().Add(a.gateway.ApprovalLifetime),
		Caller: a.Caller.Name, Request: a.request, TicketIDs: a.ticketIDs(),
		Reasons: result.Messages(a.decision.Reasons),
		Grounds: slices.Compact(slices.Sorted(slices.Values(result.Rules(a.decision.Reasons)))),
	}
}

// findHold returns this very call's hold in a state. One that a person was shown
// for fewer reasons than policy now has is not this call's.
func (a *attempt) findHold(state store.ActState) (store.Act, bool) {
	for _, act := range a.live {
		unseen := func(reason engine.Reason) bool { return !slices.Contains(act.Grounds, reason.Rule) }
		if act.State == state && act.Binding == a.binding &&
			(state == store.Denied || !slices.ContainsFunc(a.decision.Reasons, unseen)) {
			return act, true
		}
	}
	return store.Act{}, false
}

// awaitApproval returns nil if a person has approved the call. Otherwise it holds the call, or joins its hold.
func (a *attempt) awaitApproval(ctx context.Context) error {
	if denied, found := a.findHold(store.Denied); found {
		a.act = denied
		a.ruling.ApprovalID = &a.act.ID
		reason, err := a.gateway.reasonFor(ctx, a.Call, a.act)
		if err != nil {
			return err
		}
		return a.refuse(ctx, result.PolicyDenied, fmt.Sprintf("%s denied this (%s).%s Do not try it another way. %s",
			a.act.DecidedBy, a.act.ID, quoteReason(reason), a.ruling.Meanwhile), nil)
	}
	var found bool
	a.act, found = a.findHold(store.Approved)
	if found {
		return nil
	}
	var hold func(store.Tx) error
	a.act, found = a.findHold(store.Pending)
	if !found {
		a.act = a.newAct(store.Pending)
		a.act.Decision = a.ledgerAct(a.primaryClient())
		hold = func(tx store.Tx) error { return tx.AddAct(a.act, a.Now()) }
	}
	a.linkApproval(a.act)
	return a.refuse(ctx, result.ApprovalRequired, fmt.Sprintf(
		"Nothing was done. %s A person decides by %s, in the console at %s "+
			"(or, on deskwall's own machine, with `deskwall approvals approve %s --as NAME`). "+
			"Once approval_status says approved, repeat the identical call.",
		a.explanation(), a.act.Expires.Format(time.RFC3339), *a.ruling.ApprovalURL, a.act.ID), hold)
}

// claim spends the approval, and with it any other hold of the same call.
func (a *attempt) claim(tx store.Tx) error {
	for _, other := range a.live {
		isHold := other.State == store.Pending || other.State == store.Approved // and no earlier, settled try
		if isHold && other.Binding == a.binding && other.ID != a.act.ID {
			other.State = store.Expired
			if err := tx.MoveAct(other, store.Pending, store.Approved); err != nil {
				return err
			}
		}
	}
	return tx.MoveAct(a.act, store.Approved)
}

func (a *attempt) linkApproval(act store.Act) {
	a.ruling.ApprovalID, a.ruling.ApprovalURL = &act.ID, new(a.gateway.urlOf(act))
}

func (g *Gateway) urlOf(act store.Act) string { return g.ApprovalBaseURL + "/approvals/" + act.ID }

func outcomeIsOpen(act store.Act) bool {
	return act.State == store.Running || act.State == store.Unknown
}

// liveActs gives a run in another process a moment to end. That process may also have died.
func (a *attempt) liveActs(ctx context.Context) ([]store.Act, error) {
	for waited := time.Duration(0); ; waited += outcomePoll {
		acts, err := a.gateway.store.LiveActs(ctx, a.effect, a.Now())
		running := slices.ContainsFunc(acts, func(act store.Act) bool { return act.StateAt(a.Now()) == store.Running })
		if err != nil || !running || waited >= maxOutcomeWait {
			return acts, err
		}
		time.Sleep(outcomePoll)
	}
}

func wasSettledAsDone(act store.Act) bool { return act.State == store.Executed && act.SettledBy != "" }

var errHasRun = errors.New("it has run already")

// answerRepeat tells the caller that the call has run. The reason goes only to the one who made that call.
func (a *attempt) answerRepeat(ctx context.Context, done store.Act) (err error) {
	reason := ""
	if done.Caller == a.Caller.Name {
		if reason, err = a.gateway.reasonFor(ctx, a.Call, done); err != nil {
			return err
		}
	}
	a.linkApproval(done)
	a.ruling.Rules, a.ruling.Approver, a.ruling.Meanwhile, a.ruling.Refusal = []string{"already_run"}, "", "", nil
	if err := a.commit(ctx, a.records("already_run"), nil); err != nil {
		return err
	}
	a.ruling.Outcome = result.Done(
		"This call has already run, so it was not sent again: %s found that it happened (%s).%s Its result was lost.",
		done.SettledBy, done.ID, quoteReason(reason))
	return errHasRun
}

func quoteReason(reason string) string {
	if reason == "" {
		return ""
	}
	return " The reason given: “" + reason + "”"
}

func (a *attempt) refuseRepeat(ctx context.Context, open store.Act) error {
	a.act, a.ruling.Rules = open, append(a.ruling.Rules, "outcome_unknown")
	a.act.State = store.Unknown
	a.linkApproval(open)
	err := a.refuse(ctx, result.OutcomeUnknown, "", func(tx store.Tx) error {
		return tx.MoveAct(a.act, store.Running, store.Unknown)
	})
	if _, recorded := errors.AsType[*result.Refusal](err); !recorded {
		return err
	}
	return a.outcomeUnknown(open, "The same call was sent before, and no reply has come, so it was not sent again.")
}

func (a *attempt) outcomeUnknown(act store.Act, why string) error {
	a.linkApproval(act)
	when := ""
	if act.AwaitsReply(a.Now()) {
		when = " from " + act.Expires.Add(time.Second).Format(time.RFC3339) + " on"
	}
	return result.Refuse(result.OutcomeUnknown,
		"%s It may or may not have happened. Do not try it another way: a person must look in %s%s, "+
			"and say which in the console at %s (or, on deskwall's own machine, "+
			"with `deskwall approvals settle %s --as NAME` and --happened or --did-not-happen).",
		why, a.action.Target.Name, when, *a.ruling.ApprovalURL, act.ID)
}

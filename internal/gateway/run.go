package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/gateway/mcpclient"
	"deskwall.example/deskwall/internal/gateway/toolresult"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
)

// start claims the approval, charges the budget and records the start, all or none.
// also shares that transaction, unless it is nil.
func (a *attempt) start(ctx context.Context, also func(store.Tx) error) error {
	outcome, approved := "started", a.act.State == store.Approved
	switch {
	case a.replyTimeout == 0 && a.action.Tool == "":
		outcome, a.act.State = "dry_run", store.Executed
	case a.replyTimeout == 0:
		outcome, a.act.State = "allowed", store.Executed
	case approved:
		a.act.State = store.Running
	default:
		a.act = a.newAct(store.Running)
	}
	a.act.Expires = a.Now().Add(a.replyTimeout)
	if approved {
		a.ruling.ApprovalID = &a.act.ID
	}
	a.act.Decision = a.ledgerAct(a.primaryClient())
	return a.commit(ctx, a.records(outcome), func(tx store.Tx) (err error) {
		if approved {
			err = a.claim(tx)
		} else if a.replyTimeout > 0 {
			err = tx.AddAct(a.act, a.Now())
		}
		if err == nil && a.cost > 0 {
			err = tx.Charge(a.Caller.Name, a.day, a.spent, a.cost)
		}
		if err == nil && also != nil {
			err = also(tx)
		}
		return err
	})
}

// finish records what came of an action that started, and returns the refusal if no result did.
func (a *attempt) finish(ctx context.Context, res toolresult.Result, failure error) error {
	notSent, held := errors.Is(failure, mcpclient.ErrNotSent), a.ruling.ApprovalID != nil
	act, outcome := a.act, error(nil)
	switch {
	case failure == nil && a.replyTimeout == 0:
		return nil
	case notSent || a.replyTimeout == 0:
		outcome = result.Refuse(result.SourceUnavailable, "%v. The call may be repeated.", failure)
		act.State, act.Expires = store.Approved, act.Created.Add(a.gateway.ApprovalLifetime)
	case failure != nil:
		act.State, act.Expires = store.Unknown, a.Now() // no reply can come now
		outcome = a.outcomeUnknown(act, fmt.Sprintf("It was sent, and no reply came (%v).", failure))
	case res.IsError():
		act.State = store.Failed
	default:
		act.State = store.Executed
	}
	records := a.records(string(act.State))
	for i := range records {
		if refused, ok := errors.AsType[*result.Refusal](outcome); ok {
			records[i].Outcome = string(refused.Code)
		} else {
			records[i].Act.Result = ledger.Digest(res.JSON)
		}
	}
	err := a.appendFollowUp(ctx, records, func(tx store.Tx) error {
		if notSent && a.cost > 0 {
			if err := tx.Refund(a.Caller.Name, a.day, a.cost); err != nil {
				return err
			}
		}
		if a.replyTimeout == 0 && !held {
			return nil // it has no row
		}
		return saveOutcome(tx, act, held)
	})
	if err != nil && a.replyTimeout > 0 {
		return a.outcomeUnknown(a.act, fmt.Sprintf("Its outcome could not be recorded (%v).", err))
	} else if err != nil {
		slog.Error("recording a failed read", "error", err)
	}
	return outcome
}

// saveOutcome stores the state of an act that was sent. A reply overrules what a person has settled meanwhile.
func saveOutcome(tx store.Tx, act store.Act, held bool) error {
	replied := act.State == store.Executed || act.State == store.Failed
	from := []store.ActState{store.Running, store.Unknown}
	switch {
	case replied && held:
		from = append(from, store.Executed, store.Failed)
	case replied: // its row is kept only if a repeat was told of it
		from = []store.ActState{store.Unknown, store.Executed, store.Failed}
	case act.State == store.Approved && !held:
		return tx.DropAct(act.ID)
	}
	err := tx.MoveAct(act, from...)
	switch {
	case !errors.Is(err, store.ErrConflict):
		return err
	case replied && !held:
		return tx.DropAct(act.ID)
	default:
		return nil
	}
}

// appendFollowUp appends the records that follow from the start, whatever has become of the tickets since.
func (a *attempt) appendFollowUp(ctx context.Context, records []ledger.Record, effect func(store.Tx) error) error {
	for i, record := range records {
		record.Act.Started = a.recorded[i]
	}
	return a.gateway.store.Update(context.WithoutCancel(ctx), func(tx store.Tx) error {
		if _, err := appendAll(tx, records); err != nil || effect == nil {
			return err
		}
		return effect(tx)
	})
}

// filterResult returns as much of a result as policy lets the caller see.
func (a *attempt) filterResult(
	ctx context.Context, v *view, exchange toolresult.Exchange,
) (shown toolresult.Redacted, d engine.ResultDecision, err error) {
	d, err = a.Engine.DecideResult(ctx, engine.Result{Action: a.action, Content: exchange.Result.Facts()})
	if err != nil {
		d.Denials = result.PolicyFailure(err)
	}
	shown = v.show(ctx, exchange, d)
	if d.Allow && len(shown.Fields) == 0 && !shown.OtherClients {
		return shown, d, nil
	}
	outcome, rules := "withheld", result.Rules(d.Denials)
	if shown.OtherClients {
		rules = append(rules, "other_client")
	}
	if !d.Allow {
		code := cmp.Or(result.Code(d.Code), result.PolicyDenied)
		outcome = string(code)
		err = result.Refuse(code, "The call ran, so do not repeat it, but its result is withheld. %s",
			result.Sentences(d.Denials))
	}
	a.ruling.Rules = append(a.ruling.Rules, rules...)
	records := a.records(outcome)
	for _, record := range records {
		record.Act.Withheld = shown.Fields
	}
	if failed := a.appendFollowUp(ctx, records, nil); failed != nil {
		err = result.Refuse(result.InternalError,
			"The call ran, so do not repeat it, but its result could not be recorded: %v", failed)
	}
	if err != nil {
		return toolresult.Redacted{}, d, err
	}
	return shown, d, nil
}

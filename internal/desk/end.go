package desk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

// An EndRequest is a person's ending of an incident or a review. No MCP tool makes one.
type EndRequest struct {
	TicketID string
	Ending   engine.Ending
	Reason   string
	Version  int64 // of the ticket that they read
}

// End releases a ticket or marks it handled. It covers the ticket as it is at
// the given version, and fails if that is no longer the current one.
func (d *Desk) End(ctx context.Context, caller Caller, request EndRequest) (*TicketResult, error) {
	res := new(TicketResult)
	e, err := endingOf(request.Ending, request.Reason)
	if err != nil {
		return res, res.Settle(err)
	}
	caveat, err := d.endOne(ctx, caller, store.Listed{ID: request.TicketID, Version: request.Version}, e, res)
	res.Message += caveat
	return res, res.Settle(err)
}

// A BulkRequest is a person's ending of the tickets that they chose in a list. No MCP tool makes one.
type BulkRequest struct {
	Tickets []store.Listed // at the versions that were shown
	Ending  engine.Ending
	Reason  string
}

// A BulkResult is ok if the request could be understood, whatever became of each ticket.
// Its message is then empty, unless a help desk could not be told.
type BulkResult struct {
	result.Outcome
	Each []TicketResult // in the order of the request
}

const maxBulk = 200

// EndInBulk is [Desk.End] for each of some tickets that policy lets be ended unopened.
// Each has a record of its own, and one that is refused does not stop the others.
func (d *Desk) EndInBulk(ctx context.Context, caller Caller, request BulkRequest) (*BulkResult, error) {
	res := &BulkResult{Outcome: result.Outcome{OK: true}}
	return res, res.Settle(d.endEach(ctx, caller, request, res))
}

func (d *Desk) endEach(ctx context.Context, caller Caller, request BulkRequest, res *BulkResult) error {
	e, err := endingOf(request.Ending, request.Reason)
	if err != nil {
		return err
	} else if len(request.Tickets) == 0 || len(request.Tickets) > maxBulk {
		return result.Refuse(result.InvalidField, "Choose from 1 to %d tickets.", maxBulk)
	}
	c, err := d.Begin(ctx, caller, engine.Operation(e.Ending))
	if err != nil {
		return err
	}
	if e, err = c.inBulk(ctx, e, request.Tickets); err != nil {
		return err
	}
	res.Each = make([]TicketResult, len(request.Tickets))
	for i, chosen := range request.Tickets {
		caveat, err := d.endOne(ctx, caller, chosen, e, &res.Each[i])
		if err := res.Each[i].Settle(err); err != nil {
			return err
		}
		res.Message = cmp.Or(caveat, res.Message)
	}
	return nil
}

// inBulk returns an ending as it is for several tickets. Its reason may speak of any of them, so its record quotes
// none. If they are several clients', the reason has a record of its own, which belongs to no client.
func (c Call) inBulk(ctx context.Context, e ending, chosen []store.Listed) (ending, error) {
	e.bulk = true
	shared, clients := c.Record(sharedReason, "recorded", nil), map[string]bool{}
	shared.Reason = e.reason
	for _, listed := range chosen {
		t, err := c.store.Ticket(ctx, c.Scope, listed.ID)
		if errors.Is(err, store.ErrNotFound) {
			continue
		} else if err != nil {
			return e, err
		}
		private := PrivateOf(t)
		e.recorded = private.RemoveFrom(e.recorded)
		shared.Reason = RecordableReason(t, private.RemoveFrom(shared.Reason))
		clients[strings.ToLower(t.Client)] = true
	}
	if len(clients) < 2 {
		return e, nil
	}
	number, err := c.Commit(ctx, shared, nil)
	e.reason = fmt.Sprintf("The reason covers several clients' tickets, so only the desk has it, in record %d.", number)
	e.recorded = e.reason
	return e, err
}

// sharedReason is the ledger's action for a reason that covers several clients' tickets.
const sharedReason = "reason"

// AuthorizeBulk asks policy whether the caller may end a ticket from a list. It records nothing.
func (c Call) AuthorizeBulk(ctx context.Context, t *store.Ticket, ending engine.Ending) engine.AccessDecision {
	return c.Authorize(ctx, engine.Access{
		Operation: engine.Operation(ending),
		Bulk:      engine.Bulk{Verdict: t.Assessment.Verdict, Severity: t.Assessment.Severity, Rules: t.Rules()},
	})
}

type ending struct {
	engine.Ending
	reason, recorded string // for the note, and for the ledger
	bulk             bool
}

// endingWords has no verified payment: only Attest ends one so.
var endingWords = map[engine.Ending]string{engine.Released: "Released", engine.Handled: "Marked handled"}

func endingOf(kind engine.Ending, reason string) (ending, error) {
	reason = strings.TrimSpace(reason)
	switch {
	case endingWords[kind] == "":
		return ending{}, result.Refuse(result.InvalidField, "Choose to release it or to mark it handled.")
	case reason == "":
		return ending{}, result.Refuse(result.InvalidField, "The record needs a reason.")
	}
	err := result.AtMost("The reason", reason, result.MaxTextBytes)
	return ending{Ending: kind, reason: reason, recorded: reason}, err
}

func (d *Desk) endOne(
	ctx context.Context, caller Caller, seen store.Listed, e ending, res *TicketResult,
) (caveat string, err error) {
	err = d.OnTicketOrCopy(ctx, caller, engine.Operation(e.Ending), seen.ID, func(c Call, t *store.Ticket) error {
		record := c.Record(string(e.Ending), "", t)
		record.Reason, record.Bulk = RecordableReason(t, e.recorded), e.bulk
		if repeated, err := c.repeats(ctx, record, seen.Version); err != nil || repeated {
			res.Ticket, res.Outcome = detailOf(t), alreadyRecorded(t)
			return err
		}
		if err := c.checkEndable(t, seen.Version); err != nil {
			return err
		}
		if e.bulk {
			if access := c.AuthorizeBulk(ctx, t, e.Ending); !access.Allow {
				return c.Refuse(ctx, record, result.PolicyDenied, access.Denials)
			}
		}
		next := c.WithOwnNote(t,
			fmt.Sprintf("%s by %s: %s", endingWords[e.Ending], caller.Name, RecordableReason(t, e.reason)))
		if err := c.end(ctx, next, e.Ending); err != nil {
			return err
		}
		if err := c.conclude(ctx, record, next, res); err != nil {
			return err
		}
		caveat = c.noteEnding(ctx, next)
		return nil
	})
	return caveat, err
}

// repeats reports whether a person has already made a decision on the version that they read, as a
// double click does, and the ticket still has the verdict that it led to.
func (c Call) repeats(ctx context.Context, decision ledger.Record, version int64) (bool, error) {
	now := decision.Ticket
	if now.Version == version {
		return false, nil
	}
	outcome, reason := cmp.Or(decision.Outcome, string(now.Verdict)), now.Private.RemoveFrom(decision.Reason)
	for entry, err := range c.store.LedgerOf(ctx, now.ID) {
		if err != nil {
			return false, err
		}
		r := entry.Shown()
		if r.Ticket != nil && r.Ticket.Version == version && r.Action == decision.Action && r.Outcome == outcome &&
			r.Caller == decision.Caller && (r.Reason == reason || r.Bulk && decision.Bulk) && // see inBulk
			r.Attested == decision.Attested && r.ApprovedBy == decision.ApprovedBy {
			return true, nil
		}
	}
	return false, nil
}

func alreadyRecorded(t *store.Ticket) result.Outcome {
	return result.Done("Your decision on %s is recorded, once. Its verdict is %s.", t.ID, t.Assessment.Verdict)
}

// end replaces a ticket's incident with a clearance for its present text. Its last note says who ended it.
func (c Call) end(ctx context.Context, t *store.Ticket, ending engine.Ending) error {
	clearance, err := c.Engine.End(EngineTicket(t), ending)
	if err != nil {
		return err
	}
	clearance.Texts = union(clearance.Texts, t.Erasure.Texts) // which the person reads at its source
	people := store.People{
		Clearance: &clearance, Ended: new(t.Assessment), EndingNote: len(t.Notes), Handled: t.Handled,
	}
	if ending == engine.PaymentVerified {
		people.Attested, people.AttestedText, people.AttestedNotes = t.Attested, t.AttestedText, t.AttestedNotes
	}
	if ending == engine.Handled && t.Assessment.Verdict == engine.Incident {
		people.Handled = t.Causes()
	} else if ending == engine.Handled { // a review that proved real
		people.Handled = result.Rules(t.Assessment.Reasons)
	}
	t.Judgement = store.Judgement{People: people}
	c.Judge(ctx, t)
	if t.Assessment.Verdict != engine.Incident {
		t.Episode++
	}
	return nil
}

func (c Call) checkEndable(t *store.Ticket, version int64) error {
	err := c.checkPersonRead(t, version)
	if err == nil && t.Assessment.Verdict == engine.Clear {
		return result.Refuse(result.PolicyDenied, "%s is clear, so there is nothing to end.", t.ID)
	}
	return err
}

// checkPersonRead needs a named person who has read the ticket as it is.
func (c Call) checkPersonRead(t *store.Ticket, version int64) error {
	switch {
	case strings.TrimSpace(c.Caller.Name) == "":
		return result.Refuse(result.InvalidField, "The record needs the name of the person who decides.")
	case t.Version != version:
		return result.Refuse(result.ConfirmationInvalid,
			"%s has changed since it was read: it is at version %d, not %d. Read it again.", t.ID, t.Version, version)
	default:
		return result.CheckName("The name", c.Caller.Name)
	}
}

// OurName is the author of the notes that deskwall writes itself.
const OurName = "deskwall"

// WithOwnNote returns the next version of t, with a note of deskwall's own.
func (c Call) WithOwnNote(t *store.Ticket, text string) *store.Ticket {
	next := t.NextVersion()
	next.UpdatedAt = c.Now()
	next.Notes = append(next.Notes, ticket.Note{Author: OurName, At: next.UpdatedAt, Text: text, Own: true})
	if !t.Origin.Live {
		c.AddEdits(next, []ledger.Change{{Field: noteField}})
	}
	return next
}

// conclude records and stores what a person has made of a ticket.
func (c Call) conclude(ctx context.Context, record ledger.Record, t *store.Ticket, res *TicketResult) error {
	a := t.Assessment
	record.Outcome = string(a.Verdict)
	if _, err := c.Commit(ctx, record, func(tx store.Tx) error { return tx.Put(t) }); err != nil {
		return err
	}
	res.Ticket = detailOf(t)
	if a.Verdict == engine.Clear {
		res.Outcome = result.Done("%s is clear. New text on it is judged afresh.", t.ID)
		return nil
	}
	return result.Refuse(cmp.Or(result.Code(a.Draft.Code), result.PolicyDenied),
		"Recorded, but the verdict on %s is still %s. %s", t.ID, a.Verdict, whyStillHeld(a))
}

func whyStillHeld(a engine.Assessment) string {
	if a.Payment == nil {
		return strings.Join(ReasonsOf(a), " ")
	}
	var said []string
	if a.Payment.Lapsed != "" {
		said = append(said, a.Payment.Lapsed)
	}
	if len(a.Payment.Missing) > 0 {
		said = append(said, fmt.Sprintf("Not yet attested: %s.", strings.Join(a.Payment.Missing, ", ")))
	}
	if len(a.Payment.BlockedBy) > 0 {
		said = append(said, fmt.Sprintf("Blocked by: %s.", strings.Join(a.Payment.BlockedBy, ", ")))
	}
	return strings.Join(said, " ")
}

// Package review gathers what the console shows to a person: the queue, a ticket
// with the rules behind it, the overview, and the training cases that people's decisions make.
package review

import (
	"context"
	"iter"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/store"
)

// A Store is the part of the desk's store that a reviewer reads.
type Store interface {
	desk.TicketReader
	Labels(ctx context.Context, scope store.Scope, field store.Field) ([]string, error)
	store.StatsReader
	LedgerOf(ctx context.Context, ticketID string) iter.Seq2[ledger.Entry, error]
}

// A Reviewer reads one desk for the console. It is safe for concurrent use.
type Reviewer struct {
	desk     *desk.Desk
	store    Store
	requests *requestCache
}

// New returns the reviewer of a desk. s is that desk's store.
func New(d *desk.Desk, s Store) *Reviewer { return &Reviewer{d, s, newRequestCache()} }

type call struct {
	desk.Call
	store Store
	lag   desk.Lag
}

func (r *Reviewer) begin(ctx context.Context, caller desk.Caller, operation engine.Operation) (call, error) {
	c, err := r.desk.Begin(ctx, caller, operation)
	return call{Call: c, store: r.store}, err
}

// beginListing begins a call that counts or sorts tickets by their stored verdicts.
func (r *Reviewer) beginListing(ctx context.Context, caller desk.Caller) (call, error) {
	c, err := r.begin(ctx, caller, engine.OpRead)
	if err == nil {
		c.lag, err = c.CatchUp(ctx)
	}
	return c, err
}

// Permissions say what to offer a caller. They grant nothing: each operation asks policy again.
type Permissions struct{ Read, Draft, Update, Release, Handled, Attest, Approve, Audit bool }

// Escalate reports whether they may call a ticket an incident as a person, which takes back any ending.
func (p Permissions) Escalate() bool { return p.Update && (p.Release || p.Handled) }

// Permissions asks policy what a caller may do, and records no refusal.
func (r *Reviewer) Permissions(ctx context.Context, caller desk.Caller) Permissions {
	c := r.desk.NewCall(caller)
	return Permissions{
		Read: c.May(ctx, engine.OpRead), Release: c.May(ctx, engine.OpRelease), Handled: c.May(ctx, engine.OpHandled),
		Attest: c.May(ctx, engine.OpAttest), Approve: c.May(ctx, engine.OpApprove), Audit: c.May(ctx, engine.OpAudit),
		Draft: c.May(ctx, engine.OpDraft), Update: c.May(ctx, engine.OpUpdate),
	}
}

package desk

import (
	"cmp"
	"context"
	"slices"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

// Judge brings a ticket's assessment and triage up to date, in memory.
func (c Call) Judge(ctx context.Context, t *store.Ticket) {
	wasClear := t.Assessment.Verdict == engine.Clear
	c.assess(ctx, t)
	// A verified payment change stays verified when the desk's own notes speak of it.
	if payment := t.Assessment.Payment; wasClear && t.Escalated == nil && payment != nil && payment.Holds {
		if clearance, err := c.Engine.End(EngineTicket(t), engine.PaymentVerified); err == nil {
			clearance.Endings = slices.Compact(clearance.Endings)
			t.Clearance, t.Assessment = &clearance, engine.Assessment{}
			c.assess(ctx, t)
		}
	}
	t.Triage = c.triageForQueue(ctx, t)
}

func (c Call) assess(ctx context.Context, t *store.Ticket) {
	var model engine.Model
	if c.Acting {
		model = c.model
	}
	text := c.EngineTicket(t)
	text.Now = c.Now()
	t.Assessment, t.Pack = c.Engine.Assess(ctx, text, engine.Asking(model)), c.Engine.DigestAt(text.Now)
}

// Cached reports whether a ticket's stored assessment is still valid for this call.
func (c Call) Cached(t *store.Ticket) bool {
	consulted := false
	for _, stage := range t.Assessment.Stages {
		// Only a call that would ask the model again can mend the model's failure.
		if stage.Error != "" && (c.Acting || stage.By == "") {
			return false
		}
		consulted = consulted || c.model != nil && stage.By == c.model.Name()
	}
	needsModel := c.Acting && c.model != nil && t.Assessment.Verdict != engine.Incident
	return t.Pack == c.Engine.DigestAt(c.Now()) && (consulted || !needsModel)
}

// Refile changes a ticket's filing. A person's release covered the category that they saw, and no later one.
func (c Call) Refile(t *store.Ticket, filing ticket.Filing) {
	if t.Clearance != nil && filing.Category != t.Category {
		t.Clearance.Category = ""
	}
	t.Filing, t.History = filing, t.History && c.Engine.IsResolved(filing.Status)
}

// TryJudged returns a ticket with an up-to-date verdict, which it stores.
// It fails with [store.ErrConflict] if another writer changes the ticket meanwhile.
func (c Call) TryJudged(ctx context.Context, id string) (*store.Ticket, error) {
	t, err := c.store.Ticket(ctx, c.Scope, id)
	if err != nil || c.Cached(t) {
		return t, err
	}
	return t, c.rejudge(ctx, t)
}

// rejudge judges stored tickets again, and stores their verdicts in one transaction.
func (c Call) rejudge(ctx context.Context, tickets ...*store.Ticket) error {
	before := make([]engine.Assessment, len(tickets))
	for i, t := range tickets {
		before[i] = t.Assessment
		c.Judge(ctx, t)
		if err := ctx.Err(); err != nil { // a call that was given up says nothing about the ticket
			return err
		}
	}
	return c.store.Update(ctx, func(tx store.Tx) error {
		for i, t := range tickets {
			if err := c.putJudgement(tx, before[i], t); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c Call) putJudgement(tx store.Tx, before engine.Assessment, t *store.Ticket) error {
	if err := tx.Expect(t.ID, t.Version); err != nil {
		return err
	}
	if t.Assessment.Verdict != before.Verdict {
		t.Version++
	}
	if err := c.recordVerdict(tx, before, t); err != nil {
		return err
	}
	return tx.PutJudgement(t)
}

// A Revision is a ticket before and after a change. Both are the same pointer if
// nothing changed, and Before is at version 0 if the ticket is new.
type Revision struct{ Before, After *store.Ticket }

// Changed reports whether there is anything to store.
func (r Revision) Changed() bool { return r.After != r.Before }

// Put stores revisions, and records each verdict that changes. It fails with
// [store.ErrConflict] if another writer has changed one of the tickets.
func (c Call) Put(tx store.Tx, revisions ...Revision) error {
	expected := func(r Revision) store.Listed { return store.Listed{ID: r.After.ID, Version: r.Before.Version} }
	if err := tx.ExpectAll(lists.Map(revisions, expected)); err != nil {
		return err
	}
	for _, r := range revisions {
		if err := c.recordVerdict(tx, r.Before.Assessment, r.After); err != nil {
			return err
		}
	}
	return tx.Put(lists.Map(revisions, func(r Revision) *store.Ticket { return r.After })...)
}

// Save is [Call.Put] in a transaction of its own.
func (c Call) Save(ctx context.Context, revisions ...Revision) error {
	return c.store.Update(ctx, func(tx store.Tx) error { return c.Put(tx, revisions...) })
}

// recordVerdict records a verdict that has changed or has gained a shadow match. A new ticket
// counts as having been clear.
func (c Call) recordVerdict(tx store.Tx, before engine.Assessment, t *store.Ticket) error {
	isNew := func(f engine.Finding) bool {
		return !slices.ContainsFunc(before.Shadow, func(old engine.Finding) bool { return old.ID == f.ID })
	}
	if t.Assessment.Verdict == cmp.Or(before.Verdict, engine.Clear) &&
		!slices.ContainsFunc(t.Assessment.Shadow, isNew) {
		return nil
	}
	record := c.Record("verdict", string(t.Assessment.Verdict), t)
	record.Ticket.Uncategorised = t.Category == ""
	_, err := tx.Append(record)
	return err
}

// Judged is [Call.TryJudged], repeated until no other writer gets in its way.
func (c Call) Judged(ctx context.Context, id string) (t *store.Ticket, err error) {
	err = store.RetryOnConflict(ctx, func() error {
		t, err = c.TryJudged(ctx, id)
		return err
	})
	return t, err
}

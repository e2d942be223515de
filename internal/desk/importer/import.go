// Package importer stores tickets that come from outside: it finds the stored ticket that
// each one is a later reading of, merges the two, and has the result judged.
package importer

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"strings"
	"sync"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/base/parallel"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

// An import commits in batches, so that a running server gets its turns to write.
const (
	batchTickets = 1000
	batchEncoded = 50 // with the encoder, so that the first are served within a second or two
	batchBytes   = 4 << 20
)

// A Store is the part of the desk's store that an import uses.
type Store interface {
	desk.TicketReader
	Namesakes(ctx context.Context, ids, erasedTexts []string) ([]*store.Ticket, error)
	Update(ctx context.Context, fn func(store.Tx) error) error
}

// An Importer loads tickets into one desk. It is safe for concurrent use.
type Importer struct {
	desk  *desk.Desk
	store Store
}

// New returns the importer of a desk. s is that desk's store.
func New(d *desk.Desk, s Store) *Importer { return &Importer{d, s} }

// A Call is a desk's call that takes in tickets.
type Call struct {
	desk.Call
	Store Store
}

// Import adds tickets, or updates those that it has seen before. Repeating an
// import changes nothing, so one that was cut short can be run again.
func (i *Importer) Import(
	ctx context.Context, caller desk.Caller, tickets iter.Seq2[ticket.Ticket, error],
) (total Counts, err error) {
	begun, err := i.desk.Begin(ctx, caller, engine.OpImport)
	if err != nil {
		return total, err
	}
	var (
		c         = Call{begun, i.store}
		nextTurn  time.Time
		committed recentIDs
	)
	defer func() { // if this fails, the postponement lapses
		_ = i.store.Update(context.WithoutCancel(ctx), func(tx store.Tx) error {
			return tx.Postpone(store.DuringImport, c.Now())
		})
	}()
	length := batchTickets
	if c.Engine.HasEncoder() {
		length = batchEncoded
	}
	for b, err := range parallel.Map(ctx, batches(tickets, length), c.prepare) {
		if err != nil {
			return total, err
		}
		if committed.overlap(b.tickets) { // it may have been prepared before they were stored
			b = c.prepare(ctx, b.tickets)
		}
		// Other processes poll for the lock, and would never find it free without a gap.
		time.Sleep(time.Until(nextTurn))
		began := time.Now()
		if b, err = c.commit(ctx, b); err != nil {
			return total, err
		}
		nextTurn = time.Now().Add(time.Since(began) / 5)
		total.Add(b.rows...)
	}
	return total, nil
}

// Resolved returns a test of whether an incoming ticket is resolved, under the pack in force.
func (i *Importer) Resolved() func(ticket.Ticket) bool {
	pack := i.desk.Engine()
	fields := pack.Fields()
	return func(t ticket.Ticket) bool { return pack.IsResolved(desk.Normalize(fields, t.Filing).Status) }
}

// recentIDs holds the ids of as many batches as can be prepared at once.
type recentIDs []map[string]bool

// overlap reports whether a batch shares an id with a recent one, and remembers it.
func (r *recentIDs) overlap(tickets []ticket.Ticket) (shared bool) {
	ids := make(map[string]bool, len(tickets))
	for _, t := range tickets {
		id := strings.ToLower(t.ID)
		ids[id] = true
		shared = shared || slices.ContainsFunc(*r, func(earlier map[string]bool) bool { return earlier[id] })
	}
	*r = append((*r)[max(0, len(*r)-parallel.Ahead()):], ids)
	return shared
}

func batches(tickets iter.Seq2[ticket.Ticket, error], length int) iter.Seq2[[]ticket.Ticket, error] {
	return func(yield func([]ticket.Ticket, error) bool) {
		var group []ticket.Ticket
		size := 0
		for t, err := range tickets {
			if err != nil {
				yield(nil, err)
				return
			}
			if len(group) == length || size >= batchBytes {
				if !yield(group, nil) {
					return
				}
				group, size = nil, 0
			}
			group, size = append(group, t), size+t.Size()
		}
		yield(group, nil)
	}
}

// A batch is some tickets, and what they would make of the store as it was when they were judged.
type batch struct {
	tickets []ticket.Ticket
	rows    []desk.Revision // what each of them changes
	stored  []desk.Revision // what all of them change, for each stored ticket once
	err     error
}

// prepare judges a batch, and writes nothing.
func (c Call) prepare(ctx context.Context, tickets []ticket.Ticket) batch {
	b, incoming := batch{tickets: tickets}, lists.Map(tickets, traitsOf)
	p, err := c.newPlacer(ctx, incoming)
	if err != nil {
		return batch{err: err}
	}
	for i := range tickets {
		s, err := p.place(ctx, tickets[i], incoming[i])
		if err != nil {
			return batch{err: err}
		}
		b.rows = append(b.rows, c.revise(ctx, s, &tickets[i]))
	}
	var changed []*store.Ticket
	for _, s := range p.slots {
		if s.Changed() && !s.After.Erased {
			changed = append(changed, s.After)
		}
		b.stored = append(b.stored, s.Revision)
	}
	c.judgeEach(ctx, changed)
	b.err = ctx.Err() // a call that was given up says nothing about the tickets
	return b
}

// judgeEach keeps several tickets in hand if there is an encoder, which is quickest with many.
func (c Call) judgeEach(ctx context.Context, tickets []*store.Ticket) {
	share := batchTickets
	if c.Engine.HasEncoder() {
		share = 4 // tickets to a goroutine
	}
	var judging sync.WaitGroup
	for some := range slices.Chunk(tickets, share) {
		judging.Go(func() {
			for _, t := range some {
				c.Judge(ctx, t)
			}
		})
	}
	judging.Wait()
}

// revise takes a row into its slot, and returns what that changed.
func (c Call) revise(ctx context.Context, s *slot, in *ticket.Ticket) desk.Revision {
	if s.unjudged != nil {
		// What the last row said must count before this one replaces it. The other notes
		// stay, so they are judged once, with the last reading of the batch.
		last := *s.After
		last.Notes = s.unjudged.Notes
		c.Judge(ctx, &last)
		s.After.Assessment, s.unjudged = last.Assessment, nil
	}
	before := s.After
	switch {
	case before.Origin.Live: // an export is never newer than the help desk itself
	case before.Erased:
		s.After = c.JudgeErased(ctx, before, *in)
	default:
		s.After = c.Merge(before, *in)
		if s.After != before && before.Version > 0 {
			s.traits = storedTraits(s.After)
		}
		if s.After != before {
			s.unjudged = in
		}
	}
	return desk.Revision{Before: before, After: s.After}
}

// alertsWait is how long each batch puts off the alerts about imported tickets, so that they can go as one at the end.
const alertsWait = time.Minute

// commit commits a batch, and prepares it anew for as long as its tickets move meanwhile.
func (c Call) commit(ctx context.Context, b batch) (batch, error) {
	err := store.RetryOnConflict(ctx, func() error {
		if b.err != nil {
			return b.err
		}
		err := c.save(ctx, string(engine.OpImport), b.stored, func(tx store.Tx) error {
			return tx.Postpone(store.DuringImport, c.Now().Add(alertsWait))
		})
		if errors.Is(err, store.ErrConflict) {
			b = c.prepare(ctx, b.tickets)
		}
		return err
	})
	if err != nil {
		return b, err
	}
	return b, c.refresh(ctx, b.rows)
}

// refresh judges again the stale tickets that some rows left unchanged, to count them as this pack judges them.
func (c Call) refresh(ctx context.Context, rows []desk.Revision) error {
	var stale []*desk.Revision
	for i, r := range rows {
		if !r.Changed() && !c.Cached(r.Before) {
			stale = append(stale, &rows[i])
		}
	}
	if err := c.JudgeAll(ctx, lists.Map(stale, func(r *desk.Revision) string { return r.Before.ID })); err != nil {
		return err
	}
	for _, r := range stale {
		t, err := c.Store.Ticket(ctx, c.Scope, r.Before.ID)
		if err != nil {
			return err
		}
		r.Before, r.After = t, t
	}
	return nil
}

// SaveImported stores the revisions that change something, with one record under the given action.
func (c Call) SaveImported(ctx context.Context, action string, revisions ...desk.Revision) error {
	return c.save(ctx, action, revisions, func(store.Tx) error { return nil })
}

func (c Call) save(ctx context.Context, action string, revisions []desk.Revision, also func(store.Tx) error) error {
	changed := slices.DeleteFunc(slices.Clone(revisions), func(r desk.Revision) bool { return !r.Changed() })
	if len(changed) == 0 {
		return nil
	}
	record := c.Record(action, "imported", nil)
	record.Tickets = lists.Map(changed, func(r desk.Revision) string { return r.After.ID })
	_, err := c.Commit(ctx, record, func(tx store.Tx) error { return cmp.Or(c.Put(tx, changed...), also(tx)) })
	return err
}

package helpdesk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

// A plannedReply implements [desk.PlannedReply].
type plannedReply struct{ outgoingWrite }

// PlanReply implements [desk.HelpDesk]. If the reading changes the ticket, the caller's next commit fails.
func (conn *Connection) PlanReply(
	ctx context.Context, begun desk.Call, t *store.Ticket, text string,
) (desk.PlannedReply, error) {
	c := conn.join(begun)
	seen, err := conn.read(ctx, t.SourceID())
	if err != nil {
		return nil, c.Unavailable(ctx, engine.OpAct, t, err)
	}
	if _, err := c.storeSeen(ctx, seen, nil); err != nil {
		return nil, err
	}
	gist := ticket.Gist(text)
	isSame := func(m connector.Message) bool { return m.IsReply() && ticket.Gist(m.Text) == gist }
	if slices.ContainsFunc(seen.Messages, isSame) { // someone has pasted it, or another store has sent it
		return nil, desk.ErrReplied
	}
	r := &plannedReply{outgoingWrite{
		call: c, ticket: t, seen: seen, out: connector.Change{Reply: text},
		sent: store.Sent{
			Gist: store.ReplyGist(text), Author: c.Caller.Name, Own: true,
			Reply: &store.SentReply{After: len(seen.Messages), Letters: utf8.RuneCountInString(gist)},
		},
	}}
	if r.plan, err = conn.plan(ctx, r.out); err != nil {
		return nil, c.Unavailable(ctx, engine.OpAct, t, err)
	}
	return r, nil
}

func (r *plannedReply) Begin(tx store.Tx) error {
	next := r.ticket.NextVersion()
	r.forget(next) // an earlier try
	next.Sent = append(next.Sent, r.sent)
	return tx.Put(next)
}

func (r *plannedReply) forget(t *store.Ticket) {
	if n := t.ReplyIndex(r.out.Reply); n >= 0 {
		t.Sent = slices.Delete(t.Sent, n, n+1)
	}
}

func (r *plannedReply) Send(ctx context.Context) error {
	failure := r.send(ctx)
	after, unread := r.conn.read(ctx, r.seen.ID)
	failure = cmp.Or(r.readBack(failure, after), failure)
	notSent := failure != nil && !errors.Is(failure, connector.ErrInDoubt)
	arrived := failure == nil
	err := store.RetryOnConflict(ctx, func() error {
		old, err := r.conn.Store.Ticket(ctx, store.Scope{All: true}, r.ticket.ID)
		if err != nil || old.Erased {
			return err
		}
		next := old.NextVersion()
		if n := next.ReplyIndex(r.out.Reply); notSent {
			r.forget(next)
		} else if failure == nil && n >= 0 {
			markArrived(next, n, ticket.Note{At: r.Now(), Text: r.out.Reply})
		}
		if unread == nil {
			next = r.mergeLive(ctx, next, r.withExtras(ctx, after, old))
		}
		arrived = next.HasReply(r.out.Reply)
		r.Acting = false // the next call that acts asks the model
		r.Judge(ctx, next)
		return r.Save(ctx, desk.Revision{Before: old, After: next})
	})
	switch {
	case notSent:
		return desk.NotSentError{Cause: failure}
	case err != nil:
		return fmt.Errorf("its outcome could not be stored: %w", err)
	case arrived:
		return nil
	default:
		return failure
	}
}

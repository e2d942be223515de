// Package erase removes the text of tickets, at a person's request.
package erase

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/importer"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

// A Store is the part of the desk's store that erasing uses beyond a transaction.
type Store interface {
	Scrub(ctx context.Context) error
}

// An Eraser erases one desk's tickets.
type Eraser struct {
	desk  *desk.Desk
	store Store
}

// New returns the eraser of a desk. s is that desk's store.
func New(d *desk.Desk, s Store) *Eraser { return &Eraser{d, s} }

// A Request is a person's removal of some tickets' text. No MCP tool makes one.
type Request struct {
	TicketIDs []string
	Reason    string // may be empty
}

// A Result lists what remains of the tickets that were erased, even if a later one was refused.
type Result struct {
	result.Outcome
	Erased []desk.Summary
}

// Erase removes tickets' text, notes, requester, fields, attachments and held
// requests, down to the store's files. Their ids, clients, filing and verdicts
// remain, so that erasing cannot end an incident. It can be repeated.
func (e *Eraser) Erase(ctx context.Context, caller desk.Caller, request Request) (*Result, error) {
	res := &Result{Outcome: result.Done("The text is gone from the store and its files.")}
	err := res.Settle(e.eraseEach(ctx, caller, request, res))
	if len(res.Erased) > 0 {
		if err := e.store.Scrub(ctx); err != nil {
			return res, fmt.Errorf("the text is erased, but traces may remain in the store's files: %w\n"+
				"  hint: erase it again", err)
		}
	}
	return res, err
}

func (e *Eraser) eraseEach(ctx context.Context, caller desk.Caller, request Request, res *Result) error {
	reason := strings.TrimSpace(request.Reason)
	err := cmp.Or(result.AtMost("The reason", reason, result.MaxTextBytes), result.CheckName("The name", caller.Name))
	if err != nil {
		return err
	}
	// The reason is recorded under each ticket, so it may quote none of them.
	for _, id := range request.TicketIDs {
		err := e.desk.OnTicketOrCopy(ctx, caller, engine.OpErase, id, func(_ desk.Call, t *store.Ticket) error {
			reason = desk.RecordableReason(t, desk.PrivateOf(t).RemoveFrom(reason))
			return nil
		})
		if err != nil {
			return err
		}
	}
	for _, id := range request.TicketIDs {
		err := e.desk.OnTicketOrCopy(ctx, caller, engine.OpErase, id, func(c desk.Call, t *store.Ticket) error {
			record := c.Record(string(engine.OpErase), "erased", t)
			record.Reason = reason
			remains := c.WithOwnNote(remainsOf(t), "The text was erased by "+c.Caller.Name+".")
			_, err := c.Commit(ctx, record, func(tx store.Tx) error {
				return errors.Join(tx.Erase(remains), tx.BlankActs(t.ID))
			})
			if err == nil {
				res.Erased = append(res.Erased, desk.SummaryOf(remains))
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// remainsOf names each thing that stays, so that a field which is added to tickets later is erased too.
func remainsOf(t *store.Ticket) *store.Ticket {
	remains := &store.Ticket{
		Ticket: ticket.Ticket{
			ID: t.ID, Source: t.Source, Origin: t.Origin, Client: t.Client, Channel: t.Channel,
			Filing: t.Filing, CreatedAt: t.CreatedAt,
		},
		Version: t.Version, Imported: t.Imported, History: t.History, Episode: t.Episode, Sent: t.Sent,
		Edits:  slices.DeleteFunc(slices.Clone(t.Edits), func(e store.Edit) bool { return e.Note != 0 }),
		Erased: true, Erasure: t.Erasure,
		Judgement: store.Judgement{
			Pack: t.Pack, Assessment: desk.WithoutText(t.Assessment), People: store.People{Handled: t.Handled},
		},
	}
	remains.Imported.Copies = ticket.Copies{}
	if !t.Erased {
		remains.Erasure.Text, remains.Erasure.Requester = importer.Fingerprints(t)
		remains.Erasure.Texts = desk.EngineTicket(t).Digests()
	}
	if c := t.Clearance; c != nil { // without the digests of sentences, which could be guessed one by one
		remains.Clearance = &engine.Clearance{Endings: c.Endings, Category: c.Category, Texts: c.Texts}
	}
	if t.Ended != nil {
		remains.Ended = new(desk.WithoutText(*t.Ended))
	}
	return remains
}

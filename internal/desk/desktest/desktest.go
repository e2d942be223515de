// Package desktest has a small desk for the tests of the packages that operate on one.
package desktest

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/draft"
	"deskwall.example/deskwall/internal/desk/erase"
	"deskwall.example/deskwall/internal/desk/importer"
	"deskwall.example/deskwall/internal/desk/review"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/store/sqlite"
	"deskwall.example/deskwall/internal/ticket"
)

// Two callers, an ordinary ticket and an incident.
var (
	Agent  = desk.Caller{Caller: engine.Caller{Name: "bot", Role: "agent"}}
	Person = desk.Caller{Caller: engine.Caller{Name: "Sam", Role: "technician"}}

	VPN    = ticket.Ticket{ID: "1", Client: "Acme", Subject: "VPN will not connect", Body: "The VPN times out."}
	Ransom = ticket.Ticket{ID: "2", Client: "Other", Body: "All our files are encrypted and there is a ransom note."}
)

// The built-in rules and articles, loaded once.
var (
	Engine = sync.OnceValues(func() (*engine.Engine, error) {
		return engine.Load(context.Background(), engine.Options{RulesOnly: true})
	})
	Articles = sync.OnceValues(func() (*articles.Base, error) { return articles.Load(articles.Options{}) })
)

// A Fixture is a desk whose clock and ledger a test controls.
type Fixture struct {
	*desk.Desk
	*draft.Drafter
	*importer.Importer
	*erase.Eraser
	*review.Reviewer
	Store      store.Store
	Clock      time.Time
	LedgerDown bool
	T          testing.TB
}

// New returns a desk that holds some tickets, and judges without the scorer.
func New(tb testing.TB, tickets ...ticket.Ticket) *Fixture {
	tb.Helper()
	f := &Fixture{T: tb, Clock: time.Date(2026, 12, 1, 12, 0, 0, 0, time.UTC)}
	s := Must(sqlite.Open(tb.Context(), NewStoreFile(tb)))
	tb.Cleanup(func() { s.Close() })
	f.Store = faultyStore{s, f}
	f.Desk = Must(desk.Open(tb.Context(), Person, desk.Parts{
		Rules: desk.Rules{Engine: Must(Engine()), Articles: Articles},
		Store: f.Store, Now: func() time.Time { return f.Clock },
	}))
	f.Drafter, f.Importer, f.Eraser = draft.New(f.Desk), importer.New(f.Desk, f.Store), erase.New(f.Desk, f.Store)
	f.Reviewer = review.New(f.Desk, f.Store)
	f.Load(tickets...)
	return f
}

// Must panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Load imports tickets.
func (f *Fixture) Load(tickets ...ticket.Ticket) importer.Counts {
	return Must(f.Import(f.T.Context(), Person, func(yield func(ticket.Ticket, error) bool) {
		for _, t := range tickets {
			if !yield(t, nil) {
				return
			}
		}
	}))
}

// ErrLedgerDown is what appending a record fails with while LedgerDown is set.
var ErrLedgerDown = errors.New("the disk is full")

type faultyStore struct {
	store.Store
	f *Fixture
}

func (s faultyStore) Update(ctx context.Context, fn func(store.Tx) error) error {
	return s.Store.Update(ctx, func(tx store.Tx) error { return fn(faultyTx{tx, s.f}) })
}

type faultyTx struct {
	store.Tx
	f *Fixture
}

func (tx faultyTx) Append(r ledger.Record) (int64, error) {
	if tx.f.LedgerDown {
		return 0, ErrLedgerDown
	}
	return tx.Tx.Append(r)
}

package desk

import (
	"context"
	"iter"
	"sync/atomic"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/store"
)

// A Store is the part of the store that a desk uses.
type Store interface {
	TicketReader
	store.StaleReader
	Labels(ctx context.Context, scope store.Scope, field store.Field) ([]string, error)
	Creation(ctx context.Context, fingerprint string) (store.Creation, error)
	Token(ctx context.Context, digest string) (store.Token, error)
	LedgerOf(ctx context.Context, ticketID string) iter.Seq2[ledger.Entry, error]
	Update(ctx context.Context, fn func(store.Tx) error) error
}

// A TicketReader finds and loads tickets, as they are stored.
type TicketReader interface {
	Ticket(ctx context.Context, scope store.Scope, id string) (*store.Ticket, error)
	Search(ctx context.Context, scope store.Scope, q store.Query) (store.Page, error)
}

// Parts are what a desk is made of.
type Parts struct {
	Rules
	Store Store
	// Model is asked before a draft or a write, if it is not nil.
	Model engine.Model
	// HelpDesk is the connected help desk, if there is one.
	HelpDesk HelpDesk
	// Now is time.Now unless set.
	Now func() time.Time
}

// A Desk is safe for concurrent use.
type Desk struct {
	*shared
	rules atomic.Pointer[Rules]
}

// shared is what a desk's calls all work with, whichever rules they began under.
type shared struct {
	store    Store
	model    engine.Model
	helpDesk HelpDesk
	clock    func() time.Time
	behind   chan struct{} // holds a value when the stored tickets are to be judged again
}

// A Caller is who asks for an operation.
type Caller struct {
	engine.Caller
	Account      string // on the operating system
	SelfDeclared bool   // nothing vouches for the name
}

// Open returns a desk that has adopted the given rules.
func Open(ctx context.Context, caller Caller, parts Parts) (*Desk, error) {
	d := &Desk{shared: &shared{
		store: parts.Store, model: parts.Model, helpDesk: parts.HelpDesk, clock: parts.Now,
		behind: make(chan struct{}, 1),
	}}
	if d.clock == nil {
		d.clock = time.Now
	}
	if err := d.Adopt(ctx, caller, parts.Rules); err != nil {
		return nil, err
	}
	return d, nil
}

// Now returns the time as the ledger keeps it.
func (s *shared) Now() time.Time { return s.clock().UTC().Truncate(time.Millisecond) }

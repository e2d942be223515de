package store

import (
	"context"
	"time"

	"deskwall.example/deskwall/engine"
)

// A StatsReader is the part of a [Store] that lists and counts tickets by what has become of them.
// Only a ticket's latest hold counts.
type StatsReader interface {
	// List returns the ticket whose id is the query's words, then the held tickets by urgency, then the newest.
	List(ctx context.Context, scope Scope, q ListQuery) (Listing, error)
	// QueueCounts counts the tickets that are [Queued].
	QueueCounts(ctx context.Context, scope Scope) ([]QueueCount, error)
	// Holds counts the tickets of some whole weeks that are [Found] or [Decided].
	Holds(ctx context.Context, scope Scope, opened Span) ([]Hold, error)
	// Answers counts the tickets of some whole weeks that are [Drafted] or [Replied].
	Answers(ctx context.Context, scope Scope, opened Span) ([]Answers, error)
}

// A Subset is the tickets of which something has become.
type Subset string

// The subsets.
const (
	Queued   Subset = "waiting"  // an incident or a review that is not history
	Found    Subset = "found"    // an incident that stands or was handled
	Misfiled Subset = "misfiled" // one of those that had a category other than security when it was stopped
	Decided  Subset = "decided"  // a person ended its incident or review
	Released Subset = "released" // as a false alarm
	Drafted  Subset = "drafted"
	Replied  Subset = "replied"
)

// Week is how long the periods are that tickets are counted by. Truncating a time to it gives a Monday in UTC.
const Week = 7 * 24 * time.Hour

// A Span runs from its Start to just before its End. A zero time leaves that side open.
type Span struct{ Start, End time.Time }

// A ListQuery selects tickets for a person. Its words also find those whose client, requester
// or rules have them all. It is paged by Offset, not by a cursor.
type ListQuery struct {
	Query
	Subset Subset
	Rule   string // that holds the ticket; among the [Decided] and the [Released], that held it
	Opened Span
	IDs    []string // if not nil, only these
	Offset int
	Sample bool // only the newest are wanted, and no count
}

// A Listing is some of the tickets that a [ListQuery] selects. Its counts are of them all.
type Listing struct {
	Tickets             []Listed
	Total, Held, Copies int
	History             int // that the query left out, and that Total does not count
}

// Listed names one version of a ticket.
type Listed struct {
	ID      string
	Version int64
}

// A QueueCount is how many of a client's tickets wait with one verdict, for the same rules.
type QueueCount struct {
	Client  string // in lower case
	Verdict engine.Verdict
	Rules   []string
	Count   int
}

// A Hold is what became of some tickets that were stopped.
type Hold struct {
	Count    int
	Week     time.Time // in which they were opened
	Client   string    // in lower case
	Causes   []string  // none unless they are [Found]
	Misfiled bool
	// The rest is set once they are [Decided].
	Ending engine.Operation
	Rules  []string       // that held them
	Waited *time.Duration // nil if the ledger does not say when they were stopped
}

// Answers are how many tickets have been answered, of those that a client opened in a week.
type Answers struct {
	Week             time.Time
	Client           string // in lower case
	Drafted, Replied int
}

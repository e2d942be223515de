package store

import (
	"context"
	"time"
)

// A BacklogReader is the part of a [Store] that says what waits for a person.
type BacklogReader interface {
	Backlog(ctx context.Context, now time.Time) (Backlog, error)
}

// A BacklogWriter is the part of a [Tx] that paces the alerts about it.
type BacklogWriter interface {
	// Postpone sets one of the times of a [Backlog].
	Postpone(what Postponement, until time.Time) error
}

// A Backlog is all that waits for a person. It follows from the tickets and the acts as they stand, so
// the transaction that makes an incident or a hold also makes its alert due, in whichever process.
type Backlog struct {
	Items     []Waiting // tickets and then acts, each oldest first
	Postponed map[Postponement]time.Time
}

// A Postponement names some alerts that are to wait.
type Postponement string

// The postponements.
const (
	DuringImport Postponement = "import"      // those about imported tickets
	NextDigest   Postponement = "next_digest" // those about reviews
)

// A Waiting is a ticket or an act that waits for a person. Its task is to tell them.
type Waiting struct {
	WatchTask
	Sent bool      // the task is done
	Due  time.Time // before this, another process is at it

	Since time.Time // when it was held; zero if the ledger does not say

	// For a ticket.
	Severity string // of an incident
	Account  string // the host of the connected help desk that keeps it, if one does
	Imported bool   // it came from a file, and nobody has escalated it
}

// The kinds of a [Waiting]. Tickets that are history wait for nobody.
const (
	AlertIncident TaskKind = "alert"
	AlertReview   TaskKind = "review"
	AlertHeld     TaskKind = "held"
	AlertExpiring TaskKind = "expiring" // takes over from AlertHeld in the last quarter of a hold's lifetime
	AlertUnknown  TaskKind = "unknown"
)

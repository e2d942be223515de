// Package connector is what the desk needs of a connected help desk, and the parts
// that the connectors below it share.
package connector

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"deskwall.example/deskwall/internal/ticket"
)

// A Source is one account of a help desk. It is safe for concurrent use, and
// none of its errors holds a credential.
type Source interface {
	Account() Account
	// Changes yields what has changed since a page's cursor, or since the start if that is empty.
	Changes(ctx context.Context, cursor string) iter.Seq2[Page, error]
	// Ticket reads a ticket with its whole conversation, or fails with ErrNotFound.
	Ticket(ctx context.Context, id string) (Ticket, error)
	// Latest returns one page of all tickets, whatever their times say. The first has the latest changes.
	// The cursor of the first page is empty, and so is the one that the last page gives.
	Latest(ctx context.Context, cursor string) (stamps []Stamp, next string, err error)
	// Download returns the content of a ticket's file, or as much as shows that it is too large to read.
	Download(ctx context.Context, file File) ([]byte, error)
	// Plan puts a change in the help desk's own terms, and writes nothing.
	Plan(ctx context.Context, change Change) (Plan, error)
	// MissingRights returns those that the credential lacks, as far as can be told without a write.
	// sample is the id of any ticket, or empty if none was listed.
	MissingRights(ctx context.Context, sample string) ([]Right, error)
}

// The errors that callers act on.
var (
	ErrNotFound = errors.New("the help desk has no such ticket")
	ErrConflict = errors.New("the ticket changed at the help desk meanwhile")
	// ErrInDoubt marks a write that got no clear answer, and may yet take effect.
	ErrInDoubt = errors.New("the help desk may have acted on it")
	ErrPartial = errors.New("only part of the change was written")
	// ErrNoRecipient refuses a reply, and nothing is written.
	ErrNoRecipient = errors.New("the ticket has no requester's address, so a reply would reach nobody")
)

// IncidentTag is the tag that watch mode gives an incident, unless another is configured.
const IncidentTag = "deskwall-incident"

// An Account says which help desk a source is. Where accounts share a host, Host ends with the account's name.
type Account struct{ Provider, Host string }

// A Page is some changed tickets, and where to go on once they are stored.
type Page struct {
	Tickets []Listed
	Cursor  string
}

// A Listed is a ticket whose conversation has yet to be read.
type Listed struct {
	ID   string
	Read func(context.Context) (Ticket, error)
}

// A Stamp says when a ticket last changed.
type Stamp struct {
	ID        string
	UpdatedAt time.Time
}

// A Ticket is a ticket as the help desk had it. It has Messages in place of Notes, and Files in place of Attachments.
type Ticket struct {
	ticket.Ticket
	Messages []Message
	Files    []File
	Tags     []string
	HasAgent bool // and is not just in a group
	Locked   bool // it will never take another change
	// Revision makes a write conditional, where the help desk has more for that than the time of the last change.
	Revision string
	// Failures are the causes of those gaps that a later reading may close.
	Failures []error
}

// Missed records a part of the ticket that could not be read this time.
func (t *Ticket) Missed(part string, cause error) {
	t.Gaps = append(t.Gaps, part)
	t.Failures = append(t.Failures, fmt.Errorf("%s: %w", part, cause))
}

// A Message is a reply or a note.
type Message struct {
	ticket.Note
	Private bool // only if the help desk says so
	ByStaff bool // likewise
}

// IsReply reports whether the desk said this to the requester.
func (m Message) IsReply() bool { return m.ByStaff && !m.Private }

// AddMessage leaves out one that says nothing.
func (t *Ticket) AddMessage(m Message) {
	if strings.TrimSpace(m.Text) != "" {
		t.Messages = append(t.Messages, m)
	}
}

// SortMessages puts those that came from several lists in the order of their times.
func (t *Ticket) SortMessages() {
	slices.SortStableFunc(t.Messages, func(a, b Message) int { return a.At.Compare(b.At) })
}

// A Change is what to write. A zero field stays as it is.
type Change struct {
	Status, Priority, Assignee string
	Unassign                   bool
	Tags                       []string // to add
	// A change has at most one message, in plain text. It is written last.
	Note  string // always private
	Reply string // public, and mailed to the requester
}

// Message returns the note or the reply.
func (c Change) Message() string { return c.Note + c.Reply }

// A Plan is a change that is ready to go.
type Plan struct {
	// Omitted explains each field that the help desk cannot take, by its name.
	Omitted map[string]string
	// Untagged is set if the help desk has no free tags, so that those of the change are left out.
	Untagged bool
	// Assignees names the account's groups and agents if the assignee is omitted, unless either list is withheld.
	Assignees []string
	// Send writes the rest to a ticket that has just been read. It never repeats
	// a request that may have been acted on.
	Send func(ctx context.Context, seen Ticket) error
}

// Package store is what the desk needs of a database.
//
// Judging a ticket can be slow, so it happens outside transactions. A
// transaction then names the version that was judged, and fails with [ErrConflict]
// if anyone has changed the ticket since.
package store

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/ticket"
)

// The errors that callers act on.
var (
	ErrNotFound  = errors.New("not found")
	ErrConflict  = errors.New("the ticket changed meanwhile")
	ErrBadCursor = errors.New("not a cursor")
	ErrTaken     = errors.New("already taken")
	ErrInDoubt   = errors.New("the change may or may not have been stored")
)

// A Store is safe for concurrent use, and several processes may share one.
// Ticket ids and clients are compared without regard to case.
type Store interface {
	// Ticket returns ErrNotFound alike for a missing ticket and one out of scope.
	Ticket(ctx context.Context, scope Scope, id string) (*Ticket, error)
	// Namesakes returns the tickets of every client that have one of these ids, here or at their
	// source, and the erased ones with one of these values of [Erasure.Text].
	Namesakes(ctx context.Context, ids, erasedTexts []string) ([]*Ticket, error)
	Search(ctx context.Context, scope Scope, q Query) (Page, error)
	// Labels returns the values that the tickets in scope have in a field, each in one of its letter cases.
	Labels(ctx context.Context, scope Scope, field Field) ([]string, error)
	Creation(ctx context.Context, fingerprint string) (Creation, error)
	Token(ctx context.Context, digest string) (Token, error)
	ModelAnswer(ctx context.Context, question string) (ModelAnswer, error)
	StaleReader
	StatsReader
	SyncReader
	BacklogReader
	LedgerReader
	ActReader
	PeopleReader
	Upkeep

	// Ping fails unless the database answers.
	Ping(ctx context.Context) error
	// Update runs fn once, as the only writer among all processes, and commits durably
	// if it returns nil. After any error but ErrInDoubt, nothing of it is stored.
	// Other writers wait for fn, so it must not wait for anything but its Tx.
	Update(ctx context.Context, fn func(Tx) error) error
	Close() error
}

// A StaleReader is the part of a [Store] that finds the stale tickets: those,
// incidents aside, whose assessment was not made under a given pack.
type StaleReader interface {
	CountStale(ctx context.Context, scope Scope, pack string) (int, error)
	// Stale returns their ids, newest first, except that those with one of the resolved statuses come last.
	Stale(ctx context.Context, scope Scope, pack string, resolved []string) ([]string, error)
}

// A Tx is a transaction.
type Tx interface {
	// Expect fails with ErrConflict unless the ticket is at this version. Version 0 is no ticket.
	Expect(id string, version int64) error
	// ExpectAll is Expect for many tickets, in one statement.
	ExpectAll([]Listed) error
	// Put stores tickets whole. Notes are only ever added.
	Put(...*Ticket) error
	// PutJudgement stores only a ticket's Version and Judgement. The rest must be as it is stored.
	PutJudgement(*Ticket) error
	// ClaimCreation says that a request has made a ticket. It fails with ErrTaken if it has made one before.
	ClaimCreation(fingerprint, ticketID string, at time.Time) error
	// NextNumber counts from 1, for each name apart. A transaction that fails uses up no number.
	NextNumber(name string) (int64, error)

	// PutToken stores a token, and drops those that had expired by now.
	PutToken(token Token, now time.Time) error
	// SpendToken removes a token, or fails with ErrNotFound.
	SpendToken(digest string) error

	// PutModelAnswer keeps a model's answer. One that flags is never replaced.
	PutModelAnswer(question string, opinion ModelAnswer) error
	// CountModelCalls adds to the calls of a day, and returns their total.
	CountModelCalls(day string, calls int) (int, error)

	SyncWriter
	BacklogWriter
	LedgerWriter
	ActWriter
	PeopleWriter
}

// A Scope is the clients whose tickets a caller may see. The zero Scope sees none.
type Scope struct {
	All     bool
	Clients []string
}

// Holds reports whether a client is in scope.
func (s Scope) Holds(client string) bool {
	return s.All || slices.ContainsFunc(s.Clients, func(own string) bool { return strings.EqualFold(own, client) })
}

// Only narrows the scope to the client with that whole name.
func (s Scope) Only(client string) Scope {
	if !s.Holds(client) {
		return Scope{}
	}
	return Scope{Clients: []string{client}}
}

// A Ticket is a ticket with what deskwall knows about it.
type Ticket struct {
	ticket.Ticket
	Version int64 // rises with every change, a change of verdict included
	Judgement
	Imported Imported
	// History marks a ticket that arrived resolved, and has neither been reopened nor gained text since.
	History bool
	Episode int    // how many times a person has ended an incident or a review on it
	Edits   []Edit // that its source does not know of
	Sent    []Sent
	Erased  bool // Put neither sets nor clears it
	Erasure Erasure
}

// An Erasure holds the digests by which an erased ticket is known when its source offers it again.
type Erasure struct {
	Text      string   `json:"text,omitempty"`      // of its subject and body
	Requester string   `json:"requester,omitempty"` // of those and the requester's name
	Texts     []string `json:"texts,omitempty"`     // as in [engine.Clearance], of all that has been judged
}

// An Edit is a change that was made here alone.
type Edit struct {
	At     time.Time `json:"at"`
	By     string    `json:"by"`
	Field  string    `json:"field"`
	Before string    `json:"before,omitempty"`
	After  string    `json:"after,omitempty"`
	Note   int       `json:"note,omitempty"` // which of the ticket's notes it added, from 1
}

// A Judgement is a ticket's cached assessment, and what people have said of it.
type Judgement struct {
	Assessment engine.Assessment
	Triage     Triage // zero for a ticket that is in no queue, or whose triage failed
	Pack       string // the [engine.Engine.DigestAt] of the pack that made them
	People
}

// Triage is what a list needs of an [engine.Triage]. It holds none of the ticket's text.
type Triage struct {
	Priority string `json:"priority"`
	Tier     int    `json:"tier"`
	Route    string `json:"route,omitempty"`
	Category string `json:"category,omitempty"`
	TooVague bool   `json:"too_vague,omitempty"`
}

// People is what people have said of a ticket.
type People struct {
	Clearance *engine.Clearance `json:"clearance,omitempty"`
	// Ended is the assessment that the last ending put an end to.
	Ended *engine.Assessment `json:"ended,omitempty"`
	// EndingNote is the number, from 1, of the note that says who ended it and why.
	EndingNote int `json:"ending_note,omitempty"`
	// Attested was said when the ticket had AttestedNotes notes, and its text from outside had the digest AttestedText.
	AttestedNotes int                `json:"attested_notes,omitempty"`
	Attested      engine.Attestation `json:"attested,omitzero"`
	AttestedText  string             `json:"attested_text,omitempty"`
	Escalated     *Escalated         `json:"escalated,omitempty"` // nil unless someone has
	// Handled holds the causes of the last incident that a person marked handled.
	Handled []string `json:"handled,omitempty"`
}

// Causes returns the rules that make a ticket an incident, or that made it one before it was handled.
// A signal can be among an incident's grounds without being a reason for it, and is left out.
// The kind that the encoder names is added.
func (j Judgement) Causes() []string {
	a := j.Assessment
	if a.Verdict != engine.Incident {
		return j.Handled
	}
	causes := slices.DeleteFunc(slices.Clone(a.Grounds), func(rule string) bool {
		return !slices.ContainsFunc(a.Reasons, func(r engine.Reason) bool { return r.Rule == rule })
	})
	if len(causes) == 0 { // it stands, though its text has changed
		return a.Grounds
	}
	for _, r := range a.Reasons {
		if r.Kind != "" {
			causes = append(causes, r.Kind)
		}
	}
	return causes
}

// Rules returns the rules that hold a ticket now: the causes of an incident, or the reasons for a review.
func (j Judgement) Rules() (rules []string) {
	if j.Assessment.Verdict == engine.Incident {
		return j.Causes()
	}
	for _, r := range j.Assessment.Reasons {
		rules = append(rules, r.Rule)
	}
	return slices.Compact(rules)
}

// Escalated is who called a ticket an incident, and when.
type Escalated struct {
	By string    `json:"by"`
	At time.Time `json:"at"`
	// Person is true unless it was done with the tool that agents have.
	Person bool `json:"person,omitempty"`
}

// A Creation is the ticket that a request made.
type Creation struct {
	TicketID string
	At       time.Time
}

// A ModelAnswer is what a model made of some sentences. It holds none of their text.
type ModelAnswer struct {
	Incident bool
	Quoted   []int // which of them it pointed to
}

// Imported is what the last import said, so that the next one can tell what the
// source has changed from what was changed here.
type Imported struct {
	ID        string        `json:"id,omitempty"`         // at the source, if the ticket has another here
	DerivedID bool          `json:"derived_id,omitempty"` // the source gave it none
	Filing    ticket.Filing `json:"filing"`
	Copies    ticket.Copies `json:"copies,omitzero"`
	// The times are the source's own, and zero if it gave none.
	CreatedAt time.Time `json:"created_at,omitzero"`
	UpdatedAt time.Time `json:"updated_at,omitzero"`
	// OpeningApart marks the copy of an upstream ticket whose conversation does not repeat its body.
	OpeningApart bool `json:"opening_apart,omitempty"`
}

// A Field is something that tickets are filtered by.
type Field string

// The fields.
const (
	Status   Field = "status"
	Category Field = "category"
	Priority Field = "priority"
	Tier     Field = "tier"
	Assignee Field = "assignee"
	Client   Field = "client"
)

// A Query selects tickets. A zero field selects all.
type Query struct {
	ticket.Filing
	Verdict engine.Verdict
	Client  string // any part of the name
	// Words must each be in the id, subject, body or notes, in any inflection. Those in double quotes are a phrase.
	Words   string
	History *bool // only the tickets that are history, or only those that are not
	Edited  bool  // only those with Edits
	Ended   bool  // only those on which a person has ended an incident or a review
	// JudgedUnder, if set, leaves out the incidents, and the tickets that are stale under that pack.
	JudgedUnder string
	// NoCopies leaves out the copies of upstream servers' tickets.
	NoCopies bool
	// ProtectedFirst orders incidents first, then reviews, then the rest.
	ProtectedFirst bool
	// Severities and Priorities, each lowest first, refine ProtectedFirst: incidents are ordered by severity, and
	// the others by the higher of their triaged and filed priorities, and then by the triaged one. The filed priority
	// breaks ties. The highest comes first, and a value that is not listed comes after those that are.
	Severities, Priorities []string
	Limit                  int
	Cursor                 string
}

// A Page is some of the tickets that a query selects. Those that rank alike come newest first.
type Page struct {
	IDs   []string
	Total int    // on all pages
	Next  string // the cursor of the next page, if there is one
}

// A Token is a previewed write that awaits its commit.
type Token struct {
	Digest  string // of the token, which is not stored
	Binding string // a digest of the caller, the ticket and the change
	Version int64  // of the ticket
	// Challenge goes to the client only with the question to its user, so an
	// answer that brings it back is an answer to that question.
	Challenge string
	Expires   time.Time
}

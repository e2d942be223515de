// Package ledger defines the record of each decision, and the checks that make a
// change to one show.
//
// A hash chain names the place of a careless change. A signed [Checkpoint], kept
// elsewhere, catches a careful one too. An [Audit] checks both on any sequence of
// entries, and its findings yield a new checkpoint or the [Proof] of one record.
//
// A record holds digests and offsets, never ticket text, so that it can be kept
// and shown where the ticket cannot.
package ledger

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"time"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/engine"
)

// A Record is one decision.
type Record struct {
	Seq      int64     `json:"seq"`
	Previous string    `json:"previous"` // the hash of the record before
	Nonce    string    `json:"nonce"`    // so that nobody can guess the record from its hash in another's proof
	At       time.Time `json:"at"`
	Action   string    `json:"action"`
	Outcome  string    `json:"outcome"`
	Caller   Caller    `json:"caller"`
	Pack     string    `json:"pack"`
	Rules    []string  `json:"rules"`

	Ticket       *Ticket            `json:"ticket,omitempty"`
	Act          *Act               `json:"act,omitempty"`
	Articles     []string           `json:"articles,omitempty"`
	Sections     []string           `json:"sections,omitempty"`
	ChosenBy     string             `json:"chosen_by,omitempty"` // of the sections: policy, caller or model
	Draft        string             `json:"draft,omitempty"`     // its digest
	Changes      []Change           `json:"changes,omitempty"`
	Confirmation string             `json:"confirmation,omitempty"`
	Reason       string             `json:"reason,omitempty"`  // that a person gave, less what it quotes of the ticket
	Attested     engine.Attestation `json:"attested,omitzero"` // by this caller
	ApprovedBy   string             `json:"approved_by,omitempty"`
	Bulk         bool               `json:"bulk,omitempty"`      // decided from a list, with the ticket unopened
	Tickets      []string           `json:"tickets,omitempty"`   // of an import or an alert
	Approvals    []string           `json:"approvals,omitempty"` // of an alert
}

// A Caller is who asked.
type Caller struct {
	Name         string `json:"name"`
	Role         string `json:"role"`
	Account      string `json:"account,omitempty"` // on the operating system
	SelfDeclared bool   `json:"self_declared"`     // nothing vouches for Name
}

// A Ticket is the ticket that was decided on, as it then stood.
type Ticket struct {
	ID       string         `json:"id"`
	Client   string         `json:"client"`
	Version  int64          `json:"version"`
	Text     string         `json:"text"` // its digest
	Verdict  engine.Verdict `json:"verdict"`
	Stages   []string       `json:"stages"`
	Score    *float64       `json:"score,omitempty"`
	Model    string         `json:"model,omitempty"`
	Prompt   string         `json:"prompt,omitempty"` // the version of what the model was told
	Evidence []Evidence     `json:"evidence,omitempty"`
	Shadow   []string       `json:"shadow,omitempty"` // the indicators that matched and refused nothing
	// Uncategorised is set in the record of a verdict, if the ticket had no category then.
	Uncategorised bool `json:"uncategorised,omitempty"`

	// Private is never recorded. [Seal] takes it out of the record's reason.
	Private Private `json:"-"`
}

// Evidence is where an indicator matched.
type Evidence struct {
	Indicator string `json:"indicator"`
	engine.Place
}

// A Change is one field of a write. For a note, After is its digest.
type Change struct {
	Field  string `json:"field"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// An Entry is a record as it is stored: the very bytes that were hashed. The
// zero Entry comes before the first.
type Entry struct {
	Seq   int64
	Bytes []byte
	Hash  string
}

// Seal returns the entry that holds r and follows last.
func Seal(last Entry, r Record) (Entry, error) {
	r.Seq, r.Previous, r.Nonce = last.Seq+1, last.Hash, rand.Text()
	if r.Ticket != nil && r.Reason != "" {
		r.Reason = r.Ticket.Private.RemoveFrom(r.Reason)
	}
	encoded, err := json.Marshal(r)
	if err != nil {
		return Entry{}, fmt.Errorf("encoding a ledger record: %w", err)
	}
	return Entry{Seq: r.Seq, Bytes: encoded, Hash: hash(encoded)}, nil
}

// Record decodes an entry.
func (e Entry) Record() (r Record, err error) {
	if err := jsonv2.Unmarshal(e.Bytes, &r); err != nil {
		return r, fmt.Errorf("record %d cannot be read: %w", e.Seq, err)
	}
	return r, nil
}

// ClientOf returns the client that an encoded record concerns, if it concerns just one.
func ClientOf(record string) string {
	return cmp.Or(gjson.Get(record, "ticket.client").Str, gjson.Get(record, "act.client").Str)
}

// Digest returns the SHA-256 of some texts. Each is preceded by its length in
// bytes and a colon, so that no two lists share a digest.
func Digest(texts ...string) string {
	h := sha256.New()
	for _, text := range texts {
		fmt.Fprintf(h, "%d:%s", len(text), text)
	}
	return hex.EncodeToString(h.Sum(nil))
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

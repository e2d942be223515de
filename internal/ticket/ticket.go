// Package ticket defines a help-desk ticket as every source, the store and the
// desk pass it around.
package ticket

import "time"

// A Ticket is one request for help. A zero field is one that the source left out.
type Ticket struct {
	ID        string
	DerivedID bool   // the source gave no id, so ID is a hash of the text
	Source    string // the help desk that gave it that id, such as "freshdesk"; empty if unknown
	Origin    Origin
	Subject   string
	Body      string
	Client    string
	Requester Requester
	Copies    Copies // as a connector read them; a stored ticket has them among what was imported
	Channel   string
	Filing
	CreatedAt time.Time
	UpdatedAt time.Time
	Notes     []Note // later messages and internal notes, oldest first
	Extras
	// BlankCategory tells an empty category from none: the file has a place for one, and left it empty.
	BlankCategory bool
}

// Extras is all that arrives with a ticket besides its subject, body and notes.
type Extras struct {
	Fields      []Field      `json:"fields,omitempty"`
	Attachments []Attachment `json:"attachments,omitempty"`
	// Gaps names text that the source has and that was not read, such as "the
	// chat transcript". A ticket with a gap is never clear.
	Gaps []string `json:"gaps,omitempty"`
}

// A Field is the text of a column, key or header that has no mapping. It is
// judged like the rest, and an agent sees only what is quoted as evidence.
type Field struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// An Attachment is a file that came with a ticket.
type Attachment struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	// Read is false for a picture, a damaged or encrypted file, and one that the source only names.
	Read bool `json:"read,omitempty"`
	// Document marks a PDF or the like, which may be a policy or a newsletter and no report.
	Document bool `json:"document,omitempty"`
	// Key identifies the help desk's file that this came from, so that it is downloaded once.
	Key string `json:"key,omitempty"`
}

// AttachmentNames returns the names of the attachments, in order.
func (e Extras) AttachmentNames() []string {
	names := make([]string, len(e.Attachments))
	for i, attachment := range e.Attachments {
		names[i] = attachment.Name
	}
	return names
}

// ExtraTexts returns what the fields and the attachments say.
func (e Extras) ExtraTexts() (texts []string) {
	for _, field := range e.Fields {
		texts = append(texts, field.Text)
	}
	for _, attachment := range e.Attachments {
		if attachment.Text != "" {
			texts = append(texts, attachment.Text)
		}
	}
	return texts
}

// Unread returns the names of the attachments that were not read.
func (e Extras) Unread() (names []string) {
	for _, attachment := range e.Attachments {
		if !attachment.Read {
			names = append(names, attachment.Name)
		}
	}
	return names
}

// Size returns the length of a ticket's texts, in bytes.
func (t Ticket) Size() int {
	size := len(t.Subject) + len(t.Body)
	for _, note := range t.Notes {
		size += len(note.Text)
	}
	for _, field := range t.Fields {
		size += len(field.Text)
	}
	for _, attachment := range t.Attachments {
		size += len(attachment.Text)
	}
	return size
}

// NoteTexts returns what the notes say, oldest first.
func (t Ticket) NoteTexts() (texts []string) {
	for _, note := range t.Notes {
		texts = append(texts, note.Text)
	}
	return texts
}

// An Origin is where a ticket first came from, as far as that is known. It is given once: a
// ticket from a file can only gain a name for its source, or be taken over by its help desk.
type Origin struct {
	Name  string `json:"name,omitempty"`  // that a person gave its help desk
	Place string `json:"place,omitempty"` // the path of a file, or the host of a connected help desk
	Live  bool   `json:"live,omitempty"`  // it came through a connector
	// Upstream names the server whose ticket this is a copy of.
	Upstream string `json:"upstream,omitempty"`
}

// The statuses that sources translate theirs to.
const (
	Open     = "open"
	Pending  = "pending"
	Resolved = "resolved"
)

// Filing is where a ticket sits on the desk: the fields that a write may change.
type Filing struct {
	Category string `json:"category"`
	Priority string `json:"priority"`
	Status   string `json:"status"`
	Tier     int    `json:"tier"`
	Assignee string `json:"assignee"`
}

// A Requester is the person who asked for help.
type Requester struct {
	Name  string
	Role  string
	Email string
}

// Copies stands for the people besides the requester to whom a help desk mails a reply.
type Copies struct {
	Count  int    `json:"count"`
	Digest string `json:"digest"` // of who they are
}

// A Note is a later message or an internal note.
type Note struct {
	Author string
	At     time.Time
	Text   string
	// Own marks a note that deskwall wrote itself, the only kind that is not
	// scanned. No source may set it.
	Own bool
	// Local marks a note that a caller added through deskwall. No source may set it either.
	Local bool
}

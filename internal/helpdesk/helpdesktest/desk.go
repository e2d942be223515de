// Package helpdesktest runs an imitation of any of the help desks on loopback. Each follows its
// API's documented behaviour, traps included, and fails on request.
package helpdesktest

import (
	"cmp"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"
)

// What every account has.
const (
	Secret        = "s3cret-of-the-account" // the key, password or client secret
	SupportGroup  = 70                      // where a ticket is that must be in one
	SecurityGroup = 77                      // called Security
	Agent         = 5                       // called Sam Tech
	Company       = "Harbour Dental"
	requester     = 9
	company       = 3

	requesterEmail = "pat@client.example"
)

// created is when every ticket was.
var created = time.Date(2026, 1, 5, 9, 0, 0, 0, time.UTC)

// postedAt is the time of a message, by its position in the thread.
func postedAt(n int) time.Time { return created.Add(time.Duration(n) * time.Hour) }

// A Ticket is a ticket at the help desk. Its status and priority are in that one's own terms,
// or empty for open and low.
type Ticket struct {
	ID                   int64
	Subject, Description string
	Status, Priority     string
	Type                 string
	Group, Agent         int64
	Tags                 []string
	Comments             []Comment // after the description
	Updated              time.Time
	HTML                 string // of the description, if it says more
	Files                []File
	Custom               map[string]string // custom fields, by name
	Ccs                  []int64           // the users who are copied, at RT and Zendesk
	Spam                 bool              // Freshdesk's
	// Zendesk's
	Channel    string
	ByAIAgent  bool
	Chat, Side []Comment // the messages of a chat, and those of a side conversation

	mailsContact bool // ConnectWise's
}

func (t *Ticket) thread() []Comment {
	return slices.Concat([]Comment{{Text: t.Description, HTML: t.HTML, Files: t.Files}}, t.Comments)
}

func (t *Ticket) allFiles() (files []File) {
	for _, c := range t.thread() {
		files = append(files, c.Files...)
	}
	return files
}

// customFields gives each one's name under a key.
func (t *Ticket) customFields(key string) (fields []object) {
	for _, name := range slices.Sorted(maps.Keys(t.Custom)) {
		fields = append(fields, object{key: name, "value": t.Custom[name]})
	}
	return fields
}

// A Comment is a reply or a note.
type Comment struct {
	Text    string
	HTML    string // as it was posted, if it was
	Private bool
	ByAgent bool // and not by the requester
	Mailed  bool // to the requester
	Files   []File
	Call    bool // Zendesk's: Text is the transcription of a voicemail
	// TimeEntry is for a vendor that keeps what technicians say of their time apart from the notes.
	TimeEntry bool

	title string // Autotask's
}

func (c Comment) authorID() int64 {
	if c.ByAgent {
		return Agent
	}
	return requester
}

// A Desk is one account.
type Desk struct {
	URL, Provider string
	Dialect

	mu       sync.Mutex
	tickets  map[int64]*Ticket
	tenant   Tenant
	clock    time.Time
	faults   []*Fault
	requests []Request
	files    []File   // that a link has been signed for
	tokens   []string // that have been issued; only the last is good
}

// Start runs an account of one of [Providers] until the test ends.
func Start(tb testing.TB, provider string, tickets ...Ticket) *Desk {
	tb.Helper()
	d := &Desk{
		Provider: provider, Dialect: dialects[provider], tickets: map[int64]*Ticket{},
		clock: time.Now().UTC().AddDate(0, -6, 0).Truncate(time.Second),
	}
	api := http.NewServeMux()
	api.HandleFunc("GET /signed/{id}", d.serveFile)
	api.Handle("/", d.api(d))
	server := httptest.NewServer(d.faulty(api))
	tb.Cleanup(server.Close)
	d.URL = server.URL
	for _, ticket := range tickets {
		d.Edit(ticket.ID, func(t *Ticket) { *t = ticket })
	}
	return d
}

// Edit changes or creates a ticket, as someone at the help desk would.
func (d *Desk) Edit(id int64, edit func(*Ticket)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	t := cmp.Or(d.tickets[id], &Ticket{ID: id})
	t.Updated, d.tickets[id] = time.Time{}, t
	edit(t)
	if t.Updated.IsZero() {
		d.touch(t)
	}
}

func (d *Desk) touch(t *Ticket) {
	d.clock = d.clock.Add(time.Second)
	t.Updated = d.clock
}

// add takes a message that was posted to the API.
func (d *Desk) add(t *Ticket, c Comment) {
	c.ByAgent, c.Private = true, c.Private && !d.tenant.PublishesNotes
	t.Comments = append(t.Comments, c)
	d.touch(t)
}

// StepClock moves the clock by which changes are stamped.
func (d *Desk) StepClock(by time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.clock = d.clock.Add(by)
}

// Comment adds to a ticket's conversation.
func (d *Desk) Comment(id int64, comments ...Comment) {
	d.Edit(id, func(t *Ticket) { t.Comments = append(t.Comments, comments...) })
}

// Ticket returns a ticket as it is now.
func (d *Desk) Ticket(id int64) Ticket {
	d.mu.Lock()
	defer d.mu.Unlock()
	return *d.tickets[id]
}

// ticket returns an empty one for an unknown id.
func (d *Desk) ticket(id string) *Ticket { return cmp.Or(d.tickets[int64(number(id, 0))], new(Ticket)) }

func byChange(a, b *Ticket) int { return cmp.Or(a.Updated.Compare(b.Updated), cmp.Compare(a.ID, b.ID)) }

func (d *Desk) oldestFirst() []*Ticket { return slices.SortedFunc(maps.Values(d.tickets), byChange) }

// byID returns the tickets that have changed since a time.
func (d *Desk) byID(since time.Time) (tickets []*Ticket) {
	for _, id := range slices.Sorted(maps.Keys(d.tickets)) {
		if !d.tickets[id].Updated.Before(since) {
			tickets = append(tickets, d.tickets[id])
		}
	}
	return tickets
}

package connectwise

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/ticket"
)

// An issue is a ticket as the API gives it.
type issue struct {
	ID           int64            `json:"id"`
	Summary      string           `json:"summary"`
	Board        connector.Party  `json:"board"`
	Owner        connector.Party  `json:"owner"`
	Company      connector.Party  `json:"company"`
	Contact      connector.Party  `json:"contact"`
	ContactName  string           `json:"contactName"`
	ContactEmail string           `json:"contactEmailAddress"`
	MailsContact bool             `json:"automaticEmailContactFlag"`
	Status       connector.Choice `json:"status"`
	Closed       bool             `json:"closedFlag"`
	Priority     connector.Choice `json:"priority"`
	Source       connector.Choice `json:"source"`
	Type         connector.Choice `json:"type"`
	SubType      connector.Choice `json:"subType"`
	Item         connector.Choice `json:"item"`
	CustomFields []struct {
		Caption string          `json:"caption"`
		Value   json.RawMessage `json:"value"`
	} `json:"customFields"`
	Info struct {
		Entered     connector.Time `json:"dateEntered"`
		LastUpdated connector.Time `json:"lastUpdated"`
	} `json:"_info"`

	rest []ticket.Field
}

// notText are the members of a ticket that hold addresses, or ConnectWise's own words.
var notText = []string{
	"recordType", "severity", "impact", "slaStatus", "billingMethod", "subBillingMethod", "billTime", "billExpenses",
	"billProducts", "automaticEmailCc", "contactEmailLookup", "resources", "closedBy", "mobileGuid",
}

func (i *issue) UnmarshalJSON(data []byte) (err error) {
	type members issue
	i.rest, err = connector.DecodeFlat(data, (*members)(i), notText...)
	return err
}

// places are the tabs that a text shows in. The customer sees all but the internal one.
type places struct {
	Discussion bool `json:"detailDescriptionFlag"`
	Internal   bool `json:"internalAnalysisFlag"`
	Resolution bool `json:"resolutionFlag"`
}

type note struct {
	places
	ID        int64           `json:"id"`
	Text      string          `json:"text"`
	Member    connector.Party `json:"member"`
	Contact   connector.Party `json:"contact"`
	CreatedBy string          `json:"createdBy"`
	Created   connector.Time  `json:"dateCreated"`
}

type timeEntry struct {
	Notes         string          `json:"notes"`
	InternalNotes string          `json:"internalNotes"`
	Discussion    bool            `json:"addToDetailDescriptionFlag"`
	Resolution    bool            `json:"addToResolutionFlag"`
	Member        connector.Party `json:"member"`
	Start         connector.Time  `json:"timeStart"`
}

type document struct {
	ID       int64  `json:"id"`
	Title    string `json:"title"`
	FileName string `json:"fileName"`
	Size     int64  `json:"size"`
	IsLink   bool   `json:"linkFlag"`
}

func (c *account) issue(ctx context.Context, id string) (i issue, err error) {
	_, err = c.GetTicket(ctx, "/service/tickets/{id}", id, "id", &i)
	return i, err
}

func (c *account) Ticket(ctx context.Context, id string) (connector.Ticket, error) {
	i, err := c.issue(ctx, id)
	if err != nil {
		return connector.Ticket{}, err
	}
	return c.complete(ctx, i)
}

func (c *account) complete(ctx context.Context, i issue) (t connector.Ticket, err error) {
	t = connector.Ticket{HasAgent: i.Owner.ID != 0, Ticket: ticket.Ticket{
		ID: strconv.FormatInt(i.ID, 10), Subject: i.Summary, Client: i.Company.Name, Channel: i.Source.Label,
		Requester: ticket.Requester{Name: cmp.Or(i.ContactName, i.Contact.Name), Email: i.ContactEmail},
		CreatedAt: i.Info.Entered.Time, UpdatedAt: i.Info.LastUpdated.Time,
		Filing: ticket.Filing{
			Status: c.status(i), Priority: c.PriorityOf(i.Priority),
			Category: connector.Category(i.Type.Label, i.SubType.Label, i.Item.Label),
			Assignee: connector.Label("member", i.Owner.ID, i.Owner.Name),
		},
	}}
	if !t.HasAgent {
		if t.Assignee, err = c.GroupName(ctx, i.Board.ID, connector.Only(i.Board.ID, i.Board.Name)); err != nil {
			return t, err
		}
	}
	if err := c.addNotes(ctx, &t); err != nil {
		return t, connector.OfTicket(err)
	}
	if err := c.addTimeEntries(ctx, &t); err != nil {
		t.Missed("the time entries", err)
	}
	if err := c.addDocuments(ctx, &t); err != nil {
		t.Missed("the attachments", err)
	}
	t.SortMessages()
	for _, custom := range i.CustomFields {
		t.AddFields(connector.FieldsOf(custom.Caption, custom.Value)...)
	}
	t.AddFields(i.rest...)
	return t, ctx.Err()
}

func (c *account) status(i issue) string {
	if i.Closed {
		return ticket.Resolved
	}
	return c.StatusOf(i.Status)
}

// addNotes takes the first note for the description, which a ticket does not show, if it is in the discussion.
func (c *account) addNotes(ctx context.Context, t *connector.Ticket) error {
	notes, err := all[note](c.Needed(ctx), "/service/tickets/"+t.ID+"/notes", nil)
	slices.SortStableFunc(notes, func(a, b note) int { return cmp.Compare(a.ID, b.ID) })
	for n, m := range notes {
		// A later note is a message even on a ticket that began with none, or a reply would not be found again.
		if n == 0 && m.Discussion && m.Created.Sub(t.CreatedAt) < time.Minute {
			t.Body = m.Text
			continue
		}
		author := cmp.Or(m.Member.Name, m.Contact.Name, m.CreatedBy)
		t.AddMessage(connector.Message{
			Note:    ticket.Note{Author: author, At: m.Created.Time, Text: m.Text},
			Private: m.places == places{Internal: true}, ByStaff: m.Member.ID != 0,
		})
	}
	return err
}

func (c *account) addTimeEntries(ctx context.Context, t *connector.Ticket) error {
	entries, err := all[timeEntry](c.Needed(ctx), "/time/entries", url.Values{
		"conditions": {`chargeToType = "ServiceTicket" and chargeToId = ` + t.ID}, "orderBy": {"id asc"},
	})
	for _, e := range entries {
		add := func(text string, private bool) {
			note := ticket.Note{Author: e.Member.Name, At: e.Start.Time, Text: text}
			t.AddMessage(connector.Message{Note: note, Private: private, ByStaff: true})
		}
		add(e.Notes, !e.Discussion && !e.Resolution)
		add(e.InternalNotes, true)
	}
	return err
}

func (c *account) addDocuments(ctx context.Context, t *connector.Ticket) error {
	documents, err := all[document](c.Needed(ctx), "/system/documents",
		url.Values{"recordType": {"Ticket"}, "recordId": {t.ID}})
	for _, d := range documents {
		link, name := fmt.Sprintf("/system/documents/%d/download", d.ID), cmp.Or(d.FileName, d.Title)
		t.Files = append(t.Files, connector.File{ID: link, Link: link, Name: name, Size: d.Size, Gone: d.IsLink})
		if !strings.HasPrefix(name, d.Title) {
			t.AddFields(ticket.Field{Name: "title of " + name, Text: d.Title})
		}
	}
	return err
}

// Download has a path of the API for a link.
func (c *account) Download(ctx context.Context, file connector.File) ([]byte, error) {
	return c.GetBytes(ctx, file.Link)
}

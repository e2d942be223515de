package freshdesk

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/ticket"
)

// Freshdesk's numbers, in our words.
var (
	statuses   = map[int]string{2: ticket.Open, 3: ticket.Pending, 4: ticket.Resolved, 5: ticket.Resolved}
	priorities = map[int]string{1: "low", 2: "medium", 3: "high", 4: "critical"}
	channels   = map[int]string{1: "email", 2: "portal", 3: "phone", 7: "chat", 9: "widget", 10: "email"}
)

// An issue is a ticket as the API gives it.
type issue struct {
	ID              int64           `json:"id"`
	Subject         string          `json:"subject"`
	Description     string          `json:"description"` // HTML
	DescriptionText string          `json:"description_text"`
	Type            string          `json:"type"`
	Status          int             `json:"status"`
	Priority        int             `json:"priority"`
	Source          int             `json:"source"`
	RequesterID     int64           `json:"requester_id"`
	ResponderID     int64           `json:"responder_id"`
	GroupID         int64           `json:"group_id"`
	CompanyID       int64           `json:"company_id"`
	Requester       connector.Party `json:"requester"`
	Company         connector.Party `json:"company"`
	Tags            []string        `json:"tags"`
	Attachments     []attachment    `json:"attachments"`
	Spam            bool            `json:"spam"`
	Deleted         bool            `json:"deleted"`
	CreatedAt       time.Time       `json:"created_at"`
	UpdatedAt       time.Time       `json:"updated_at"`

	rest []ticket.Field
}

func (i *issue) UnmarshalJSON(data []byte) (err error) {
	type members issue
	i.rest, err = connector.Decode(data, (*members)(i), notText...)
	for n := range i.rest {
		i.rest[n].Name = strings.TrimPrefix(i.rest[n].Name, "custom_fields.")
	}
	return err
}

func (i issue) discarded() bool { return i.Spam || i.Deleted }

func (c account) Ticket(ctx context.Context, id string) (connector.Ticket, error) {
	var i issue
	if _, err := c.GetTicket(ctx, api+"/tickets/{id}?include=requester,company", id, "id", &i); err != nil {
		return connector.Ticket{}, err
	}
	return c.complete(ctx, i)
}

// complete reads the conversation from its own endpoint, since a ticket embeds only the first ten messages.
func (c account) complete(ctx context.Context, i issue) (connector.Ticket, error) {
	if i.discarded() {
		return connector.Ticket{}, fmt.Errorf("%w: it is in the spam or the trash", connector.ErrNotFound)
	}
	id := strconv.FormatInt(i.ID, 10)
	thread, err := all[conversation]("/tickets/"+id+"/conversations", c.Needed(ctx))
	if err != nil {
		return connector.Ticket{}, connector.OfTicket(err)
	}
	t := connector.Ticket{Tags: i.Tags, HasAgent: i.ResponderID != 0, Ticket: ticket.Ticket{
		ID: id, Subject: i.Subject, Channel: channels[i.Source],
		Requester: ticket.Requester{Name: i.Requester.Name, Email: i.Requester.Email},
		Filing:    ticket.Filing{Category: i.Type, Priority: priorities[i.Priority]},
		CreatedAt: i.CreatedAt, UpdatedAt: i.UpdatedAt,
	}}
	if t.Status, err = c.status(ctx, i.Status); err != nil {
		return t, err
	}
	if t.Client, err = c.company(ctx, i); err != nil {
		return t, err
	}
	if t.Assignee, err = c.assignee(ctx, i); err != nil {
		return t, err
	}
	addText(&t, i, thread)
	return t, nil
}

func addText(t *connector.Ticket, i issue, thread []conversation) {
	var fields []ticket.Field
	t.Body, fields = connector.Body("description", strings.TrimSpace(i.DescriptionText), i.Description)
	t.Files = filesOf(i.Description, i.Attachments)
	slices.SortStableFunc(thread, func(a, b conversation) int { return a.CreatedAt.Compare(b.CreatedAt) })
	for n, m := range thread {
		text, rest := connector.Body(fmt.Sprint("conversation ", n+1), strings.TrimSpace(m.BodyText), m.Body, m.rest...)
		note := ticket.Note{Author: m.author(i), At: m.CreatedAt, Text: text}
		t.Messages = append(t.Messages, connector.Message{Note: note, Private: m.Private, ByStaff: !m.Incoming})
		t.Files = append(t.Files, filesOf(m.Body, m.Attachments)...)
		fields = append(fields, rest...)
	}
	t.AddFields(slices.Concat(i.rest, fields)...)
}

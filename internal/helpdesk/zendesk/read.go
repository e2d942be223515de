package zendesk

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/ticket"
)

// Zendesk's words, in ours.
var (
	statuses = map[string]string{
		"new": ticket.Open, "hold": ticket.Pending, "solved": ticket.Resolved, closed: ticket.Resolved,
	}
	priorities = map[string]string{"normal": "medium", "urgent": "critical"}
)

const (
	closed  = "closed"
	deleted = "deleted"
)

// An issue is a ticket as the API gives it.
type issue struct {
	ID             int64    `json:"id"`
	Subject        string   `json:"subject"`
	Description    string   `json:"description"`
	Type           string   `json:"type"`
	Status         string   `json:"status"`
	Priority       string   `json:"priority"`
	RequesterID    int64    `json:"requester_id"`
	CcIDs          []int64  `json:"email_cc_ids"`
	AssigneeID     int64    `json:"assignee_id"`
	GroupID        int64    `json:"group_id"`
	OrganizationID int64    `json:"organization_id"`
	Tags           []string `json:"tags"`
	Via            via      `json:"via"`
	FromMessaging  bool     `json:"from_messaging_channel"`
	SupportType    string   `json:"support_type"`
	CustomFields   []struct {
		ID    int64           `json:"id"`
		Value json.RawMessage `json:"value"`
	} `json:"custom_fields"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`

	rest []ticket.Field
}

type via struct {
	Channel string `json:"channel"`
}

func (i *issue) UnmarshalJSON(data []byte) (err error) {
	type members issue
	// "fields" repeats the custom fields.
	i.rest, err = connector.Decode(data, (*members)(i), "fields",
		"encoded_id", "recipient", "satisfaction_rating.score")
	return err
}

func (c account) Ticket(ctx context.Context, id string) (connector.Ticket, error) {
	var shown struct {
		Ticket issue `json:"ticket"`
	}
	switch _, err := c.GetTicket(ctx, api+"/tickets/{id}", id, "ticket.id", &shown); {
	case err != nil:
		return connector.Ticket{}, err
	case shown.Ticket.Status == deleted:
		return connector.Ticket{}, connector.ErrNotFound
	default:
		return c.complete(ctx, shown.Ticket)
	}
}

func (c account) complete(ctx context.Context, i issue) (connector.Ticket, error) {
	t := connector.Ticket{Tags: i.Tags, HasAgent: i.AssigneeID != 0, Locked: i.Status == closed, Ticket: ticket.Ticket{
		ID: strconv.FormatInt(i.ID, 10), Subject: i.Subject, Body: i.Description, Channel: i.Via.Channel,
		CreatedAt: i.CreatedAt, UpdatedAt: i.UpdatedAt,
		Filing: ticket.Filing{
			Category: i.Type, Status: cmp.Or(statuses[i.Status], i.Status),
			Priority: cmp.Or(priorities[i.Priority], i.Priority),
		},
	}}
	thread, people, err := c.comments(ctx, t.ID)
	if err != nil {
		return t, connector.OfTicket(err)
	}
	if err := c.name(ctx, &t, i, people); err != nil {
		return t, err
	}
	custom, err := c.customFields(ctx, i)
	if err != nil {
		return t, err
	}
	t.AddFields(slices.Concat(custom, i.rest)...)
	addComments(&t, thread, people)
	if isChat(i, thread) {
		c.addTranscript(ctx, &t)
	}
	c.addSideConversations(ctx, &t)
	return t, ctx.Err()
}

// customFields returns those that hold words, under their titles.
func (c account) customFields(ctx context.Context, i issue) (fields []ticket.Field, err error) {
	var titles map[int64]string
	for _, custom := range i.CustomFields {
		for _, field := range connector.FieldsOf("", custom.Value) {
			if titles == nil {
				if titles, err = c.fieldTitles(ctx); err != nil {
					return nil, err
				}
			}
			field.Name = cmp.Or(titles[custom.ID], fmt.Sprint("field ", custom.ID))
			fields = append(fields, field)
		}
	}
	return fields, nil
}

package halo

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/ticket"
)

// What every account has, whatever it is called there.
const (
	closedStatus = 9
	unassigned   = 1 // an agent
)

// maxActions is how many are asked for, since their list has no pages.
const maxActions = 5000

// An issue is a ticket as the API gives it.
type issue struct {
	ID           int64  `json:"id"`
	Summary      string `json:"summary"`
	Details      string `json:"details"`
	DetailsHTML  string `json:"details_html"`
	Status       int64  `json:"status_id"`
	Priority     int64  `json:"priority_id"`
	SLA          int64  `json:"sla_id"`
	Type         int64  `json:"tickettype_id"`
	Category     string `json:"category_1"`
	TeamID       int64  `json:"team_id"`
	Team         string `json:"team"`
	Agent        int64  `json:"agent_id"`
	Client       string `json:"client_name"`
	UserName     string `json:"user_name"`
	UserEmail    string `json:"user_email"`
	Deleted      bool   `json:"deleted"`
	CustomFields []struct {
		Name    string          `json:"name"`
		Label   string          `json:"label"`
		Value   json.RawMessage `json:"value"`
		Display json.RawMessage `json:"display"`
	} `json:"customfields"`
	Tags []struct {
		Text string `json:"text"`
	} `json:"tags"`
	Occurred   connector.Time `json:"dateoccurred"`
	LastAction connector.Time `json:"lastactiondate"`
	LastUpdate connector.Time `json:"last_update"`

	rest []ticket.Field
}

// notText are the members that hold addresses, or name what is mapped by its id.
var notText = []string{
	"emailtolist", "emailcclist", "emailfrom", "emailto", "emailcc", "emailbcc", "emailfromname", "emailfromaddress",
	"status_name", "priority_name", "tickettype_name", "agent_name", "sla_name", "workflow_name", "ticket_tags", "use",
	"outcome", "new_status_name", "old_status_name", "guid", "table",
}

func (i *issue) UnmarshalJSON(data []byte) (err error) {
	type members issue
	i.rest, err = connector.DecodeFlat(data, (*members)(i), notText...)
	return err
}

func (i issue) updated() time.Time {
	return cmp.Or(connector.Latest(i.LastUpdate, i.LastAction), i.Occurred.Time)
}

// An action is an entry of a ticket's history: a mail, a note, or time that was logged.
type action struct {
	ID        int64          `json:"id"`
	Note      string         `json:"note"`
	NoteHTML  string         `json:"note_html"`
	EmailHTML string         `json:"emailbody_html"`
	Hidden    bool           `json:"hiddenfromuser"`
	Who       string         `json:"who"`
	Agent     int64          `json:"who_agentid"`
	At        connector.Time `json:"datetime"`

	rest []ticket.Field
}

func (a *action) UnmarshalJSON(data []byte) (err error) {
	type members action
	a.rest, err = connector.DecodeFlat(data, (*members)(a), notText...)
	return err
}

type attachment struct {
	ID   int64  `json:"id"`
	Name string `json:"filename"`
	Size int64  `json:"filesize"`
}

func (c *account) issue(ctx context.Context, id string) (i issue, err error) {
	_, err = c.GetTicket(ctx, api+"/Tickets/{id}?includedetails=true", id, "id", &i)
	if err == nil && i.Deleted {
		err = fmt.Errorf("%w: it is deleted", connector.ErrNotFound)
	}
	return i, err
}

func (c *account) Ticket(ctx context.Context, id string) (t connector.Ticket, err error) {
	i, err := c.issue(ctx, id)
	if err != nil {
		return t, err
	}
	t = connector.Ticket{HasAgent: i.Agent > unassigned, Ticket: ticket.Ticket{
		ID: id, Subject: i.Summary, Client: i.Client, Requester: ticket.Requester{Name: i.UserName, Email: i.UserEmail},
		CreatedAt: i.Occurred.Time, UpdatedAt: i.updated(),
	}}
	if t.Filing, err = c.filing(ctx, i); err != nil {
		return t, err
	}
	var fields []ticket.Field
	t.Body, fields = connector.Body("details", i.Details, i.DetailsHTML)
	for _, custom := range i.CustomFields {
		name := cmp.Or(custom.Label, custom.Name)
		fields = slices.Concat(fields, connector.FieldsOf(name, custom.Value), connector.FieldsOf(name, custom.Display))
	}
	for _, tag := range i.Tags {
		t.Tags = append(t.Tags, tag.Text)
	}
	t.AddFields(fields...)
	if err := c.addActions(ctx, &t); err != nil {
		return t, connector.OfTicket(err)
	}
	said := t.Wording()
	for _, field := range i.rest { // some repeat the latest note, which may be deskwall's own
		t.AddFields(ticket.Field{Name: field.Name, Text: said.Lacks(field.Text)})
	}
	if err := c.addFiles(ctx, &t); err != nil {
		t.Missed("the attachments", err)
	}
	return t, ctx.Err()
}

func (c *account) filing(ctx context.Context, i issue) (f ticket.Filing, err error) {
	statuses, statusesErr := c.statuses(ctx)
	priorities, prioritiesErr := c.priorities(ctx, i.SLA)
	types, typesErr := lookup[connector.Choice](ctx, c, "ticket types", "/TicketType")
	f = ticket.Filing{
		Status: c.StatusOf(statuses.Choice(i.Status)), Priority: c.PriorityOf(priorities.Choice(i.Priority)),
		Category: connector.Category(i.Category, connector.Picklist(types).Choice(i.Type).Label),
	}
	if i.Status == closedStatus {
		f.Status = ticket.Resolved
	}
	if i.Agent > unassigned {
		var agents []connector.Party
		agents, err = c.agents(ctx)
		f.Assignee = connector.Label("agent", i.Agent, connector.ByID(agents, i.Agent).Name)
	} else {
		f.Assignee, err = c.GroupName(ctx, i.TeamID, connector.Only(i.TeamID, i.Team))
		f.Assignee = cmp.Or(f.Assignee, i.Team)
	}
	return f, cmp.Or(statusesErr, prioritiesErr, typesErr, err)
}

func (c *account) statuses(ctx context.Context) (connector.Picklist, error) {
	statuses, err := lookup[connector.Choice](ctx, c, "statuses", "/Status?type=ticket")
	return connector.Picklist(statuses), err
}

// priorities returns those of an SLA, or of all if it has none. One number has another name in each.
func (c *account) priorities(ctx context.Context, sla int64) (picklist connector.Picklist, err error) {
	type priority struct {
		Number int64  `json:"priorityid"` // its id is a GUID, which no ticket uses
		SLA    int64  `json:"slaid"`
		Name   string `json:"name"`
		Hidden bool   `json:"ishidden"`
	}
	priorities, err := lookup[priority](ctx, c, "priorities", "/Priority")
	hasOwn := slices.ContainsFunc(priorities, func(p priority) bool { return p.SLA == sla })
	for _, p := range priorities {
		if p.SLA == sla || !hasOwn {
			picklist = append(picklist, connector.Choice{ID: p.Number, Label: p.Name, Retired: p.Hidden})
		}
	}
	return picklist, err
}

func (c *account) agents(ctx context.Context) ([]connector.Party, error) {
	return lookup[connector.Party](ctx, c, "agents", "/Agent")
}

func (c *account) addActions(ctx context.Context, t *connector.Ticket) error {
	var actions list[action]
	answer, err := c.Get(ctx, fmt.Sprintf("%s/Actions?ticket_id=%s&count=%d&includehtmlnote=true&includehtmlemail=true",
		api, t.ID, maxActions), &actions)
	if err != nil {
		return err
	}
	if len(actions) >= maxActions || gjson.GetBytes(answer.Body, "record_count").Int() > int64(len(actions)) {
		t.Gaps = append(t.Gaps, fmt.Sprintf("the actions beyond the %d that Halo gave", len(actions)))
	}
	slices.SortStableFunc(actions, func(a, b action) int { return cmp.Compare(a.ID, b.ID) })
	var fields []ticket.Field
	for n, a := range actions {
		text, rest := connector.Body(fmt.Sprint("action ", n+1), a.Note, a.NoteHTML,
			append(a.rest, ticket.Field{Name: "mail", Text: engine.PlainText(a.EmailHTML)})...)
		fields = append(fields, rest...)
		if n > 0 || connector.WordingOf(t.Body).Lacks(text) != "" { // the first repeats the details
			note := ticket.Note{Author: a.Who, At: a.At.Time, Text: text}
			t.AddMessage(connector.Message{Note: note, Private: a.Hidden, ByStaff: a.Agent > 0})
		}
	}
	t.AddFields(fields...)
	return nil
}

func (c *account) addFiles(ctx context.Context, t *connector.Ticket) error {
	var attachments list[attachment]
	_, err := c.Get(ctx, api+"/Attachment?ticket_id="+t.ID, &attachments)
	for _, a := range attachments {
		link := fmt.Sprint("/Attachment/", a.ID)
		t.Files = append(t.Files, connector.File{ID: link, Link: link, Name: a.Name, Size: a.Size})
	}
	return err
}

// Download has a path of the API for a link. That gives the file, or a signed link to it.
func (c *account) Download(ctx context.Context, file connector.File) ([]byte, error) {
	content, err := c.GetBytes(ctx, api+file.Link)
	if err != nil || int64(len(content)) == file.Size || !gjson.ValidBytes(content) {
		return content, err
	}
	file.Link = gjson.GetBytes(content, "link").Str
	if !strings.HasPrefix(file.Link, "http") {
		return content, nil
	}
	return c.Client.Download(ctx, file)
}

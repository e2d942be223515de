package autotask

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/ticket"
)

// complete is the one status that every account has, whatever it is called there.
const complete = 5

// An issue is a ticket as the API gives it.
type issue struct {
	ID           int64  `json:"id"`
	Number       string `json:"ticketNumber"`
	Title        string `json:"title"`
	Description  string `json:"description"`
	Status       int64  `json:"status"`
	Priority     int64  `json:"priority"`
	Source       int64  `json:"source"`
	IssueType    int64  `json:"issueType"`
	SubIssueType int64  `json:"subIssueType"`
	Queue        int64  `json:"queueID"`
	Resource     int64  `json:"assignedResourceID"`
	Company      int64  `json:"companyID"`
	Contact      int64  `json:"contactID"`
	CustomFields []struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	} `json:"userDefinedFields"`
	Created      connector.Time `json:"createDate"`
	LastActivity connector.Time `json:"lastActivityDate"`
	LastEdit     connector.Time `json:"lastTrackedModificationDateTime"`

	rest []ticket.Field
}

func (i *issue) UnmarshalJSON(data []byte) (err error) {
	type members issue
	i.rest, err = connector.Decode(data, (*members)(i))
	return err
}

func (i issue) updated() time.Time { return connector.Latest(i.LastActivity, i.LastEdit) }

type note struct {
	Ticket      int64          `json:"ticketID"`
	Title       string         `json:"title"`
	Description string         `json:"description"`
	Publish     int64          `json:"publish"`
	Resource    int64          `json:"creatorResourceID"`
	Contact     int64          `json:"createdByContactID"`
	Created     connector.Time `json:"createDateTime"`
}

type timeEntry struct {
	Ticket        int64          `json:"ticketID"`
	Summary       string         `json:"summaryNotes"`
	InternalNotes string         `json:"internalNotes"`
	Resource      int64          `json:"resourceID"`
	Created       connector.Time `json:"createDateTime"`
}

type attachment struct {
	ID        int64   `json:"id"`
	Ticket    int64   `json:"ticketID"`
	Note      int64   `json:"ticketNoteID"`
	TimeEntry int64   `json:"timeEntryID"`
	Title     string  `json:"title"`
	FullPath  string  `json:"fullPath"`
	MediaType string  `json:"contentType"`
	Kind      string  `json:"attachmentType"`
	Size      float64 `json:"fileSize"`
}

// A person is a contact or a resource.
type person struct {
	ID           int64  `json:"id"`
	FirstName    string `json:"firstName"`
	LastName     string `json:"lastName"`
	ContactEmail string `json:"emailAddress"`
	Email        string `json:"email"`
	Active       bool   `json:"isActive"`
	Role         int64  `json:"defaultServiceDeskRoleID"`
}

func (p person) party() connector.Party {
	return connector.Party{
		ID: p.ID, Name: strings.TrimSpace(p.FirstName + " " + p.LastName), Email: p.Email + p.ContactEmail,
	}
}

type company struct {
	ID   int64  `json:"id"`
	Name string `json:"companyName"`
}

func (c company) party() connector.Party { return connector.Party{ID: c.ID, Name: c.Name} }

// related is all that belongs to some tickets.
type related struct {
	notes                   []note
	entries                 []timeEntry
	attachments             []attachment
	entriesErr, filesErr    error
	companies, contacts     []connector.Party
	resources               []connector.Party
	ticketLists, notesLists map[string]connector.Picklist
}

func (c account) resources(ctx context.Context) ([]person, error) {
	return all[person](c.Optional(ctx, "resources"), "Resources", where("id", "gte", int64(0)),
		"id", "firstName", "lastName", "email", "isActive", "defaultServiceDeskRoleID")
}

func (c account) related(ctx context.Context, issues []issue) (r *related, err error) {
	among := func(field string, of func(issue) int64) filter {
		return where(field, "in", slices.Compact(slices.Sorted(slices.Values(lists.Map(issues, of)))))
	}
	r, ofThese := new(related), among("ticketID", func(i issue) int64 { return i.ID })
	if r.notes, err = all[note](c.Needed(ctx), "TicketNotes", ofThese); err != nil {
		return nil, err
	}
	r.entries, r.entriesErr = all[timeEntry](c.Needed(ctx), "TimeEntries", ofThese)
	r.attachments, r.filesErr = all[attachment](c.Needed(ctx), "AttachmentInfo", ofThese)

	companies, companiesErr := all[company](c.Optional(ctx, "companies"), "Companies",
		among("id", func(i issue) int64 { return i.Company }), "id", "companyName")
	contacts, contactsErr := all[person](c.Optional(ctx, "contacts"), "Contacts",
		among("id", func(i issue) int64 { return i.Contact }), "id", "firstName", "lastName", "emailAddress")
	resources, resourcesErr := c.resources(ctx)
	if err := cmp.Or(companiesErr, contactsErr, resourcesErr); err != nil {
		return nil, err
	}
	r.companies = lists.Map(companies, company.party)
	r.contacts, r.resources = lists.Map(contacts, person.party), lists.Map(resources, person.party)

	if r.ticketLists, err = c.picklists(ctx, "Tickets"); err != nil {
		return nil, err
	}
	r.notesLists, err = c.picklists(ctx, "TicketNotes")
	return r, err
}

func (c account) issue(ctx context.Context, id string) (issue, error) {
	var shown struct {
		Item issue `json:"item"`
	}
	_, err := c.GetTicket(ctx, api+"/Tickets/{id}", id, "item.id", &shown)
	return shown.Item, err
}

func (c account) Ticket(ctx context.Context, id string) (connector.Ticket, error) {
	i, err := c.issue(ctx, id)
	if err != nil {
		return connector.Ticket{}, err
	}
	r, err := c.related(ctx, []issue{i})
	if err != nil {
		return connector.Ticket{}, err
	}
	return c.complete(ctx, i, r)
}

func (c account) complete(ctx context.Context, i issue, r *related) (t connector.Ticket, err error) {
	entry := func(field string, id int64) connector.Choice { return r.ticketLists[field].Choice(id) }
	contact := connector.ByID(r.contacts, i.Contact)
	t = connector.Ticket{HasAgent: i.Resource != 0, Ticket: ticket.Ticket{
		ID: strconv.FormatInt(i.ID, 10), Subject: i.Title, Body: i.Description,
		Channel: entry("source", i.Source).Label,
		// The provider's own company has the id 0.
		Client:    cmp.Or(connector.ByID(r.companies, i.Company).Name, fmt.Sprint("company ", i.Company)),
		Requester: ticket.Requester{Name: contact.Name, Email: contact.Email},
		CreatedAt: i.Created.Time, UpdatedAt: i.updated(),
		Filing: ticket.Filing{
			Status: c.StatusOf(entry("status", i.Status)), Priority: c.PriorityOf(entry("priority", i.Priority)),
			Category: connector.Category(entry("issueType", i.IssueType).Label,
				entry("subIssueType", i.SubIssueType).Label),
			Assignee: r.resource(i.Resource),
		},
	}}
	if i.Status == complete {
		t.Status = ticket.Resolved
	}
	if !t.HasAgent {
		t.Assignee, err = c.GroupName(ctx, i.Queue, connector.Only(i.Queue, entry("queueID", i.Queue).Label))
	}
	c.addConversation(&t, i, r)
	addFiles(&t, i, r)
	for _, custom := range i.CustomFields {
		t.AddFields(ticket.Field{Name: custom.Name, Text: custom.Value})
	}
	t.AddFields(i.rest...)
	return t, cmp.Or(err, ctx.Err())
}

func (r *related) resource(id int64) string {
	return connector.Label("resource", id, connector.ByID(r.resources, id).Name)
}

func (c account) addConversation(t *connector.Ticket, i issue, r *related) {
	for _, m := range r.notes {
		if m.Ticket != i.ID {
			continue
		}
		author := cmp.Or(connector.Label("contact", m.Contact, ""), r.resource(m.Resource))
		if m.Contact != 0 && m.Contact == i.Contact { // no other is sure to have been looked up
			author = cmp.Or(t.Requester.Name, author)
		}
		audience := r.notesLists["publish"].Choice(m.Publish)
		t.AddMessage(connector.Message{
			Note:    ticket.Note{Author: author, At: m.Created.Time, Text: m.Description},
			Private: c.isInternal(audience), ByStaff: m.Contact == 0 && m.Resource != 0,
		})
		t.AddFields(ticket.Field{Name: "title of a note", Text: connector.WordingOf(m.Description).Lacks(m.Title)})
	}
	for _, e := range r.entries {
		add := func(text string, private bool) {
			note := ticket.Note{Author: r.resource(e.Resource), At: e.Created.Time, Text: text}
			t.AddMessage(connector.Message{Note: note, Private: private, ByStaff: true})
		}
		if e.Ticket == i.ID {
			add(e.Summary, false)
			add(e.InternalNotes, true)
		}
	}
	if r.entriesErr != nil {
		t.Missed("the time entries", r.entriesErr)
	}
	t.SortMessages()
}

// isInternal goes by the label, since the numbers differ between accounts. "All Autotask Users" includes clients.
func (c account) isInternal(audience connector.Choice) bool {
	label := strings.ToLower(audience.Label)
	return strings.HasPrefix(label, "internal") || c.IsNoteKind(audience) && !strings.HasPrefix(label, "all ")
}

func addFiles(t *connector.Ticket, i issue, r *related) {
	for _, a := range r.attachments {
		if a.Ticket != i.ID {
			continue
		}
		link := fmt.Sprintf("/Tickets/%d/Attachments/%d", i.ID, a.ID)
		if a.Note != 0 {
			link = fmt.Sprintf("/TicketNotes/%d/Attachments/%d", a.Note, a.ID)
		} else if a.TimeEntry != 0 {
			link = fmt.Sprintf("/TimeEntries/%d/Attachments/%d", a.TimeEntry, a.ID)
		}
		t.Files = append(t.Files, connector.File{
			ID: link, Link: link, Name: cmp.Or(a.FullPath, a.Title), MediaType: a.MediaType, Size: int64(a.Size),
			Gone: a.Kind != "" && a.Kind != "FILE_ATTACHMENT", // a link to a file, a folder or a page
		})
	}
	if r.filesErr != nil {
		t.Missed("the attachments", r.filesErr)
	}
}

// Download has a path of the API for a link.
func (c account) Download(ctx context.Context, file connector.File) ([]byte, error) {
	var shown struct {
		Items []struct {
			Data []byte `json:"data"`
		} `json:"items"`
	}
	if _, err := c.Get(ctx, api+file.Link, &shown); err != nil {
		return nil, err
	}
	if content := lists.First(shown.Items).Data; content != nil {
		return content, nil
	}
	return nil, errors.New("autotask gave no content")
}

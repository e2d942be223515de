package rt

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/ticket"
)

// RT's words, in ours. A lifecycle of the account's own has others.
var statuses = map[string]string{
	"new": ticket.Open, "stalled": ticket.Pending, "rejected": ticket.Resolved,
}

// nobody owns a ticket that has no owner.
const nobody = "Nobody"

// An issue is a ticket as the API gives it.
type issue struct {
	ID       number `json:"id"`
	Subject  string `json:"Subject"`
	Status   string `json:"Status"`
	Priority number `json:"Priority"`
	Queue    struct {
		ID   number `json:"id"`
		Name string `json:"Name"`
	} `json:"Queue"`
	Owner        user          `json:"Owner"`
	Requestors   []user        `json:"Requestor"`
	Ccs          []user        `json:"Cc"`
	CustomFields []customField `json:"CustomFields"`
	// Links has one for each thing that the user may do.
	Links       []link         `json:"_hyperlinks"`
	Created     connector.Time `json:"Created"`
	LastUpdated connector.Time `json:"LastUpdated"`
}

type link struct {
	Ref string `json:"ref"`
}

type customField struct {
	Name   string            `json:"name"`
	Values []json.RawMessage `json:"values"` // texts, or files
}

type user struct {
	ID           json.RawMessage `json:"id"` // a number if it was asked for, and otherwise the name
	Name         string          `json:"Name"`
	RealName     string          `json:"RealName"`
	Email        string          `json:"EmailAddress"`
	Organization string          `json:"Organization"`
}

func (u user) label() string { return cmp.Or(u.RealName, u.Name) }

func (u user) login() string { return cmp.Or(u.Name, gjson.ParseBytes(u.ID).String()) }

func (u user) number() int64 { return gjson.ParseBytes(u.ID).Int() }

// recipients returns those outside the desk who are mailed a reply, with the requester first.
func (i issue) recipients() []string {
	return lists.Map(slices.Concat(i.Requestors, i.Ccs), user.login)
}

func (i issue) hasOwner() bool { return i.Owner.Name != "" && i.Owner.Name != nobody }

func (c account) issue(ctx context.Context, id string) (i issue, etag string, err error) {
	const show = api + "/ticket/{id}?fields[Queue]=Name&fields[Owner]=id,Name,RealName"
	answer, err := c.GetTicket(ctx, show, id, "id", &i)
	if err != nil {
		return i, "", err
	}
	if i.Status == "deleted" {
		return i, "", fmt.Errorf("%w: it is deleted", connector.ErrNotFound)
	}
	return i, answer.Header.Get("ETag"), nil
}

func (c account) Ticket(ctx context.Context, id string) (t connector.Ticket, err error) {
	i, etag, err := c.issue(ctx, id)
	if err != nil {
		return t, err
	}
	t = connector.Ticket{Revision: etag, HasAgent: i.hasOwner(), Ticket: ticket.Ticket{
		ID: id, Subject: i.Subject, CreatedAt: i.Created.Time, UpdatedAt: i.LastUpdated.Time,
		Filing: ticket.Filing{Status: c.status(i.Status), Priority: c.priority(i.Priority), Assignee: i.Owner.label()},
	}}
	if !t.HasAgent {
		queue := int64(i.Queue.ID)
		if t.Assignee, err = c.GroupName(ctx, queue, connector.Only(queue, i.Queue.Name)); err != nil {
			return t, err
		}
	}
	if len(i.Requestors) > 0 {
		login := i.Requestors[0].login()
		found, err := c.users(ctx, "Name", login)
		if err != nil {
			return t, err
		}
		requester := lists.First(found)
		t.Requester = ticket.Requester{Name: cmp.Or(requester.RealName, login), Email: requester.Email}
		t.Client, t.Copies = requester.Organization, connector.CopiesTo(i.recipients()[1:])
	}
	if err := c.addConversation(ctx, &t, i.recipients()); err != nil {
		return t, connector.OfTicket(err)
	}
	addCustomFields(&t, i.CustomFields)
	return t, nil
}

func (c account) status(theirs string) string {
	ours := c.StatusOf(connector.Choice{ID: -1, Label: theirs})
	return cmp.Or(statuses[ours], ours)
}

// priority reads RT's number as its default configuration shows it, unless it is one of the configured.
func (c account) priority(theirs number) string {
	for _, ours := range slices.Sorted(maps.Keys(c.Priorities)) {
		if c.Priorities[ours] == fmt.Sprint(theirs) {
			return ours
		}
	}
	switch {
	case theirs >= 100:
		return "high"
	case theirs >= 50:
		return "medium"
	default:
		return "low"
	}
}

func (c account) users(ctx context.Context, field, value string) ([]user, error) {
	match := oneOf(field, value)
	match.Exact = false
	return all[user](c.Optional(ctx, "users"), "/users", where("id,Name,RealName,EmailAddress,Organization", match))
}

func addCustomFields(t *connector.Ticket, fields []customField) {
	// RT gives them in another order each time.
	slices.SortStableFunc(fields, func(a, b customField) int { return strings.Compare(a.Name, b.Name) })
	for _, field := range fields {
		for _, raw := range field.Values {
			value := gjson.ParseBytes(raw)
			if id, isFile := connector.ParseID(path.Base(value.Get("_url").Str)); isFile {
				link := "/download/cf/" + strconv.FormatInt(id, 10)
				t.Files = append(t.Files, connector.File{
					ID: link, Link: link, Name: value.Get("filename").Str, MediaType: value.Get("content_type").Str,
				})
			} else {
				t.AddFields(connector.FieldsOf(field.Name, raw)...)
			}
		}
	}
}

package zendesk

import (
	"context"
	"fmt"
	"net/url"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/ticket"
)

type user struct {
	connector.Party
	Role string `json:"role"`
}

func (u user) isStaff() bool { return u.Role != "end-user" }

// name fills in a ticket's requester, client and assignee. people are those who wrote on it.
func (c account) name(ctx context.Context, t *connector.Ticket, i issue, people []connector.Party) error {
	requester, err := c.party(ctx, "user", i.RequesterID, people)
	if err != nil {
		return err
	}
	client, err := c.party(ctx, "organization", i.OrganizationID, nil)
	if err != nil {
		return err
	}
	t.Requester = ticket.Requester{Name: requester.Name, Email: requester.Email}
	t.Copies = connector.CopiesTo(lists.Map(i.CcIDs, func(id int64) string { return fmt.Sprint(id) }))
	t.Client = connector.Label("organization", i.OrganizationID, client.Name)
	if i.AssigneeID == 0 {
		t.Assignee, err = c.GroupName(ctx, i.GroupID, c.groups)
		return err
	}
	agent, err := c.party(ctx, "user", i.AssigneeID, people)
	t.Assignee = connector.Label("agent", i.AssigneeID, agent.Name)
	return err
}

// party looks up a user or an organization, unless it is among the known.
func (c account) party(ctx context.Context, kind string, id int64, known []connector.Party) (connector.Party, error) {
	if party := connector.ByID(known, id); party.ID == id {
		return party, nil
	}
	var shown map[string]connector.Party
	_, err := c.Lookup(ctx, kind+"s", fmt.Sprintf("%s/%ss/%d", api, kind, id), &shown)
	return shown[kind], err
}

func (c account) groups(ctx context.Context) ([]connector.Party, error) {
	return c.roster(ctx, "groups", url.Values{})
}

func (c account) agents(ctx context.Context) ([]connector.Party, error) {
	return c.roster(ctx, "users", url.Values{"role[]": {"agent", "admin"}})
}

func (c account) roster(ctx context.Context, what string, query url.Values) (parties []connector.Party, err error) {
	err = pages("/"+what, query, c.Optional(ctx, what), func(page list, _ *connector.Response) bool {
		parties = append(parties, page.Groups...)
		for _, u := range page.Users {
			if u.isStaff() {
				parties = append(parties, u.Party)
			}
		}
		return true
	})
	return parties, err
}

func (c account) fieldTitles(ctx context.Context) (map[int64]string, error) {
	type field struct {
		ID    int64  `json:"id"`
		Title string `json:"title"`
	}
	fields, err := all[field](c.Optional(ctx, "ticket fields"), "/ticket_fields", "ticket_fields")
	titles := map[int64]string{}
	for _, f := range fields {
		titles[f.ID] = f.Title
	}
	return titles, err
}

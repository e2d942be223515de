package connector

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"deskwall.example/deskwall/internal/ticket"
)

// A Party is a group, an agent, a requester or a company.
type Party struct {
	ID    int64  `json:"id"`
	Name  string `json:"name"`
	Email string `json:"email"`
}

// ByID returns the party with an id, or the zero Party.
func ByID(parties []Party, id int64) Party {
	if i := slices.IndexFunc(parties, func(p Party) bool { return p.ID == id }); i >= 0 {
		return parties[i]
	}
	return Party{}
}

// Label returns a name, or else a stand-in such as "group 7". No id has no label.
func Label(kind string, id int64, name string) string {
	if id == 0 {
		return ""
	}
	return cmp.Or(name, fmt.Sprint(kind, " ", id))
}

// CopiesTo returns the copies of a reply that go to some people, by their ids at the help desk.
func CopiesTo(ids []string) ticket.Copies {
	if len(ids) == 0 {
		return ticket.Copies{}
	}
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	return ticket.Copies{Count: len(ids), Digest: fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", ids)))}
}

// A Roster lists the groups or the agents of an account.
type Roster func(context.Context) ([]Party, error)

// Only returns the roster of a group whose name a ticket gives.
func Only(id int64, name string) Roster {
	return func(context.Context) ([]Party, error) { return []Party{{ID: id, Name: name}}, nil }
}

// GroupName returns the assignee that a group stands for.
func (c *Client) GroupName(ctx context.Context, id int64, groups Roster) (string, error) {
	if id == 0 {
		return "", nil
	}
	all, err := groups(ctx)
	name, ours := ByID(all, id).Name, []string{}
	for assignee, group := range c.Groups {
		if group == strconv.FormatInt(id, 10) || name != "" && plain(group) == plain(name) {
			ours = append(ours, assignee)
		}
	}
	if len(ours) > 0 {
		name = slices.Min(ours)
	}
	return Label("group", id, name), err
}

// An Assignment is a group or an agent, by id.
type Assignment struct{ Group, Agent int64 }

// Assign finds whom a name stands for, or notes in the plan that it cannot.
func (c *Client) Assign(
	ctx context.Context, plan *Plan, name string, groups, agents Roster,
) (to Assignment, err error) {
	if name == "" {
		return to, nil
	}
	group, configured := c.Groups[strings.ToLower(name)]
	if id, ok := ParseID(group); ok {
		return Assignment{Group: id}, nil
	}
	to.Group, err = find(ctx, groups, cmp.Or(group, name))
	if to.Group == 0 && err == nil && !configured {
		to.Agent, err = find(ctx, agents, name)
	}
	if last := strings.LastIndex(name, "_"); to == (Assignment{}) && err == nil && !configured && last > 0 {
		to.Group, err = find(ctx, groups, name[:last]) // security_team is the group Security
	}
	if to == (Assignment{}) {
		plan.Omitted["assignee"] = fmt.Sprintf("the help desk shows no single group or agent "+
			"called %q (a group's id can be set under source.groups)", cmp.Or(group, name))
		if err == nil && !configured {
			plan.Assignees, err = names(ctx, groups, agents)
		}
	}
	return to, err
}

// names returns the name of every party, or none if a roster is empty, as one that is withheld is.
func names(ctx context.Context, rosters ...Roster) (all []string, _ error) {
	for _, roster := range rosters {
		parties, err := roster(ctx)
		if len(parties) == 0 || err != nil {
			return nil, err
		}
		for _, p := range parties {
			all = append(all, p.Name)
		}
	}
	return all, nil
}

// find returns the id of the only party that has a name or an address.
func find(ctx context.Context, roster Roster, name string) (int64, error) {
	parties, err := roster(ctx)
	parties = slices.DeleteFunc(parties, func(p Party) bool {
		return plain(p.Name) != plain(name) && !strings.EqualFold(p.Email, name)
	})
	if len(parties) != 1 {
		return 0, err
	}
	return parties[0].ID, err
}

func plain(name string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || r == '_' || r == '-'
	}), ""))
}

// ParseID accepts only the form in which a help desk writes an id, so that no other text reaches a path.
func ParseID(text string) (int64, bool) {
	id, err := strconv.ParseInt(text, 10, 64)
	return id, err == nil && id > 0 && strconv.FormatInt(id, 10) == text
}

package helpdesktest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"net/http"
	"slices"
	"time"
)

func (d *Desk) zendesk() http.Handler {
	api := http.NewServeMux()
	api.Handle("GET /api/v2/incremental/tickets/cursor", route(d.zendeskExport))
	api.Handle("GET /api/v2/tickets", route(func(_ http.ResponseWriter, r *http.Request) (int, any) {
		listed := zendeskTickets(d.inScope(r))
		if r.FormValue("sort") == "-updated_at" {
			slices.Reverse(listed)
		}
		return zendeskPage(r, "tickets", listed)
	}))
	api.Handle("GET /api/v2/tickets/{id}",
		d.onTicket(func(_ http.ResponseWriter, _ *http.Request, t *Ticket) (int, any) {
			return http.StatusOK, object{"ticket": zendeskTickets([]*Ticket{t})[0]}
		}))
	d.zendeskMessages(api)
	api.Handle("GET /api/v2/ticket_fields", route(func(_ http.ResponseWriter, r *http.Request) (int, any) {
		var fields []object
		for _, t := range d.oldestFirst() {
			for title := range t.Custom {
				fields = append(fields, object{"id": fieldID(title), "title": title})
			}
		}
		return zendeskPage(r, "ticket_fields", fields)
	}))
	api.Handle("PUT /api/v2/tickets/{id}", d.onTicket(d.zendeskUpdate))
	api.Handle("GET /api/v2/groups", fixed(object{"groups": groupList(named)}))
	api.Handle("GET /api/v2/users", fixed(object{"users": []object{zendeskUsers[fmt.Sprint(Agent)]}}))
	api.Handle("GET /api/v2/users/{id}", route(func(_ http.ResponseWriter, r *http.Request) (int, any) {
		return http.StatusOK, object{"user": zendeskUsers[r.PathValue("id")]}
	}))
	api.Handle("GET /api/v2/organizations/{id}", fixed(object{"organization": object{"id": company, "name": Company}}))
	api.Handle("GET /api/v2/users/me", route(func(http.ResponseWriter, *http.Request) (int, any) {
		return http.StatusOK, object{"user": object{"role": "admin", "only_private_comments": d.tenant.ReadOnly}}
	}))
	api.Handle("GET /api/v2/organizations", fixed(object{"organizations": []object{named(company, Company)}}))
	root := http.NewServeMux()
	root.Handle("POST /oauth/tokens", route(d.zendeskSignIn))
	root.Handle("/", guarded(d.announce(api, "X-Rate-Limit", "X-Rate-Limit-Remaining"),
		`{"error":"invalid_token"}`, d.bearsToken))
	return root
}

func (d *Desk) zendeskSignIn(_ http.ResponseWriter, r *http.Request) (int, any) {
	var grant map[string]string
	if json.NewDecoder(r.Body).Decode(&grant) != nil ||
		grant["grant_type"] != "client_credentials" || grant["client_secret"] != Secret {
		return http.StatusUnauthorized, object{
			"error": "invalid_client", "error_description": "No client has the secret " + grant["client_secret"],
		}
	}
	return http.StatusCreated, object{"access_token": d.issueToken(), "token_type": "bearer"}
}

func (d *Desk) inScope(r *http.Request) []*Ticket {
	return slices.DeleteFunc(d.oldestFirst(), func(t *Ticket) bool {
		return t.ByAIAgent && r.FormValue("support_type_scope") != "all"
	})
}

func fieldID(title string) uint32 { return crc32.ChecksumIEEE([]byte(title)) }

var zendeskUsers = map[string]object{
	fmt.Sprint(requester): {"id": requester, "name": "Pat Lee", "email": "pat@client.example", "role": "end-user"},
	fmt.Sprint(Agent):     {"id": Agent, "name": "Sam Tech", "email": "sam@desk.example", "role": "agent"},
}

func zendeskTickets(tickets []*Ticket) (shown []object) {
	for _, t := range tickets {
		var custom []object
		for _, title := range slices.Sorted(maps.Keys(t.Custom)) {
			custom = append(custom, object{"id": fieldID(title), "value": t.Custom[title]})
		}
		shown = append(shown, object{
			"id": t.ID, "subject": t.Subject, "description": t.Description,
			"status": cmp.Or(t.Status, "new"), "priority": cmp.Or(t.Priority, "low"),
			"type": t.Type, "tags": t.Tags, "via": object{"channel": cmp.Or(t.Channel, "email")},
			"requester_id": requester, "organization_id": company, "email_cc_ids": t.Ccs,
			"group_id": orNull(t.Group), "assignee_id": orNull(t.Agent),
			"created_at": "2026-01-05T09:00:00Z", "updated_at": t.Updated,
			"custom_fields": custom, "fields": custom, "raw_subject": t.Subject,
			"url":          fmt.Sprint("https://desk.example/tickets/", t.ID),
			"support_type": map[bool]string{false: "agent", true: "ai_agent"}[t.ByAIAgent],
		})
	}
	return shown
}

func zendeskPage(r *http.Request, name string, items []object) (int, object) {
	offset, size := number(r.FormValue("page[after]"), 0), min(number(r.FormValue("page[size]"), 100), 100)
	items, more := cut(items, offset, size)
	return http.StatusOK, object{
		name: items, "meta": object{"has_more": more, "after_cursor": fmt.Sprint(offset + size)},
	}
}

// zendeskExport's cursor is the time and the id of the last ticket given.
func (d *Desk) zendeskExport(_ http.ResponseWriter, r *http.Request) (int, any) {
	position := func(t *Ticket) string { return fmt.Sprintf("%012d|%020d", t.Updated.Unix(), t.ID) }
	from := cmp.Or(r.FormValue("cursor"), fmt.Sprintf("%012d", number(r.FormValue("start_time"), math.MaxInt32)))
	page, more := cut(slices.DeleteFunc(d.inScope(r), func(t *Ticket) bool { return position(t) <= from }),
		0, number(r.FormValue("per_page"), 1000))
	answer := object{"tickets": zendeskTickets(page), "end_of_stream": !more, "after_cursor": nil}
	if len(page) > 0 {
		answer["after_cursor"] = position(page[len(page)-1])
	}
	return http.StatusOK, answer
}

func (d *Desk) zendeskUpdate(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
	var (
		body    struct{ Ticket map[string]json.RawMessage }
		stamp   time.Time
		comment struct {
			HTML   string `json:"html_body"`
			Public *bool
		}
	)
	if json.NewDecoder(r.Body).Decode(&body) != nil {
		return http.StatusBadRequest, object{"error": "InvalidJSON"}
	}
	update := body.Ticket
	set(update, "updated_stamp", &stamp)
	switch {
	case update["safe_update"] != nil && !stamp.Equal(t.Updated):
		return http.StatusConflict, object{
			"error": "UpdateConflict", "description": "Safe Update prevented the update due to outdated ticket data.",
		}
	case t.Status == "closed":
		return http.StatusUnprocessableEntity, object{
			"error":   "RecordInvalid",
			"details": object{"status": []object{{"description": "closed prevents ticket update"}}},
		}
	}
	set(update, "status", &t.Status)
	set(update, "priority", &t.Priority)
	set(update, "group_id", &t.Group)
	set(update, "assignee_id", &t.Agent)
	set(update, "tags", &t.Tags)
	set(update, "comment", &comment)
	switch {
	case comment.HTML == "":
		d.touch(t)
	case *cmp.Or(comment.Public, new(true)) && !d.tenant.ReadOnly: // a light agent's are always private
		d.add(t, mailed(comment.HTML))
	default:
		d.add(t, posted(comment.HTML, true))
	}
	return http.StatusOK, object{"ticket": zendeskTickets([]*Ticket{t})[0]}
}

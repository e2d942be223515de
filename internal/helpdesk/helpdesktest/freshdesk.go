package helpdesktest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

func (d *Desk) freshdesk() http.Handler {
	api := http.NewServeMux()
	api.Handle("GET /api/v2/tickets", route(d.freshdeskList))
	api.Handle("GET /api/v2/tickets/{id}",
		d.onTicket(func(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
			return http.StatusOK, d.freshdeskTicket(t, r.FormValue("include")+",description")
		}))
	api.Handle("GET /api/v2/tickets/{id}/conversations",
		d.onTicket(func(w http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
			var thread []object
			for _, c := range t.Comments {
				thread = append(thread, object{
					"body": asHTML(c.Text, c.HTML), "body_text": c.Text, "private": c.Private,
					"user_id": c.authorID(), "incoming": !c.ByAgent,
					"from_email": "Pat Lee <pat@client.example>", "attachments": d.freshdeskFiles(c.Files),
				})
			}
			return freshdeskPage(w, r, thread)
		}))
	api.Handle("PUT /api/v2/tickets/{id}", d.onTicket(d.freshdeskUpdate))
	api.Handle("POST /api/v2/tickets/{id}/notes", d.onTicket(d.freshdeskPost))
	api.Handle("POST /api/v2/tickets/{id}/reply", d.onTicket(d.freshdeskPost))
	api.Handle("GET /api/v2/groups", fixed(groupList(named)))
	api.Handle("GET /api/v2/companies", fixed([]object{named(company, Company)}))
	api.Handle("GET /api/v2/agents",
		fixed([]object{{"id": Agent, "contact": object{"name": "Sam Tech", "email": "sam@desk.example"}}}))
	api.Handle("GET /api/v2/companies/{id}", fixed(object{"id": company, "name": Company}))
	api.Handle("GET /api/v2/ticket_fields", fixed([]object{
		{"name": "ticket_type", "choices": []string{"Question"}},
		{"name": "status", "choices": object{"6": []string{"Waiting on Customer", "Awaiting your reply"}}},
	}))
	return guarded(d.announce(api, "X-RateLimit-Total", "X-RateLimit-Remaining"),
		`{"code":"invalid_credentials","message":"You have to be logged in to perform this action."}`,
		func(r *http.Request) bool {
			key, _, _ := r.BasicAuth()
			return key == Secret
		})
}

func (d *Desk) freshdeskTicket(t *Ticket, include string) object {
	shown := object{
		"id": t.ID, "subject": t.Subject, "status": number(t.Status, 2),
		"priority": number(t.Priority, 1), "source": 1, "type": t.Type, "tags": t.Tags,
		"requester_id": requester, "company_id": company, "group_id": orNull(t.Group), "responder_id": orNull(t.Agent),
		"created_at": "2026-01-05T09:00:00Z", "updated_at": t.Updated, "due_by": time.Now(),
		"custom_fields": t.Custom, "spam": t.Spam, "cc_emails": []string{"Pat Lee <pat@client.example>"},
	}
	if strings.Contains(include, "description") {
		shown["description"], shown["description_text"] = asHTML(t.Description, t.HTML), t.Description
		shown["attachments"] = d.freshdeskFiles(t.Files)
	}
	if strings.Contains(include, "requester") {
		shown["requester"] = object{"id": requester, "name": "Pat Lee", "email": "pat@client.example"}
	}
	if strings.Contains(include, "company") {
		shown["company"] = object{"id": company, "name": Company}
	}
	return shown
}

func (d *Desk) freshdeskFiles(files []File) (shown []object) {
	for _, f := range files {
		id, link := d.link("signed", f)
		shown = append(shown, object{
			"id": id, "name": f.Name, "content_type": f.MediaType, "size": len(f.Content), "attachment_url": link,
		})
	}
	return shown
}

func (d *Desk) freshdeskList(w http.ResponseWriter, r *http.Request) (int, any) {
	since, err := time.Parse(time.RFC3339, r.FormValue("updated_since"))
	if err != nil {
		since = time.Now().AddDate(0, 0, -30)
	}
	var listed []object
	for _, t := range d.oldestFirst() {
		if !t.Updated.Before(since) && !t.Spam {
			listed = append(listed, d.freshdeskTicket(t, r.FormValue("include")))
		}
	}
	if r.FormValue("order_by") != "updated_at" || r.FormValue("order_type") != "asc" {
		slices.Reverse(listed)
	}
	return freshdeskPage(w, r, listed)
}

func freshdeskPage(w http.ResponseWriter, r *http.Request, items []object) (int, any) {
	size, page := number(r.FormValue("per_page"), 30), number(r.FormValue("page"), 1)
	if size > 100 || page < 1 || page > 300 {
		return http.StatusBadRequest, object{"description": "Validation failed"}
	}
	items, more := cut(items, (page-1)*size, size)
	if more { // on a port that nothing serves, so following it fails
		w.Header().Set("Link", fmt.Sprintf(`<http://127.0.0.1:0%s?page=%d>; rel="next"`, r.URL.Path, page+1))
	}
	return http.StatusOK, items
}

func (d *Desk) freshdeskUpdate(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
	var update map[string]json.RawMessage
	if json.NewDecoder(r.Body).Decode(&update) != nil || len(update) == 0 {
		return http.StatusBadRequest, object{"code": "missing_params"}
	}
	for name, field := range map[string]*string{"status": &t.Status, "priority": &t.Priority} {
		if value, given := update[name]; given {
			*field = string(value)
		}
	}
	set(update, "group_id", &t.Group)
	set(update, "responder_id", &t.Agent)
	set(update, "tags", &t.Tags)
	d.touch(t)
	return http.StatusOK, d.freshdeskTicket(t, "")
}

func (d *Desk) freshdeskPost(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
	var message struct {
		Body    string
		Private *bool // really true if left out, but no connector should rely on that
	}
	isReply := strings.HasSuffix(r.URL.Path, "/reply")
	switch {
	case json.NewDecoder(r.Body).Decode(&message) != nil || message.Body == "" || isReply && message.Private != nil:
		return http.StatusBadRequest, object{"description": "Validation failed"}
	case isReply:
		d.add(t, mailed(message.Body))
	default:
		d.add(t, posted(message.Body, message.Private != nil && *message.Private))
	}
	return http.StatusCreated, object{"id": len(t.Comments)}
}

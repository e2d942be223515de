package helpdesktest

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/base/lists"
)

// rt behaves as Request Tracker 5.0.3 does for a user who is no superuser.
func (d *Desk) rt() http.Handler {
	api := http.NewServeMux()
	api.Handle("GET /tickets", route(func(_ http.ResponseWriter, r *http.Request) (int, any) {
		var listed []object
		for _, t := range slices.Backward(d.oldestFirst()) {
			listed = append(listed, object{"id": fmt.Sprint(t.ID), "LastUpdated": t.Updated})
		}
		return rtPage(r, listed)
	}))
	api.Handle("GET /ticket/{id}", d.onTicket(d.rtTicket))
	api.Handle("GET /ticket/{id}/history",
		d.onTicket(func(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
			history, _ := d.rtHistory(t)
			return rtPage(r, history)
		}))
	api.Handle("GET /transactions", fixed(object{"items": []object{{"Type": "Create"}}})) // no comment is hidden
	api.Handle("GET /ticket/{id}/attachments",
		d.onTicket(func(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
			_, parts := d.rtHistory(t)
			return rtPage(r, parts)
		}))
	api.Handle("GET /attachment/{id}", route(func(_ http.ResponseWriter, r *http.Request) (int, any) {
		return http.StatusOK, object{"Content": []byte(d.file(r).Content)}
	}))
	api.Handle("PUT /ticket/{id}", d.onTicket(d.rtUpdate))
	api.Handle("POST /ticket/{id}/{kind}", d.onTicket(d.rtPost))
	api.Handle("GET /queues/all", route(func(_ http.ResponseWriter, r *http.Request) (int, any) {
		return rtPage(r, groupList(func(id int64, name string) object {
			return object{"id": fmt.Sprint(id), "Name": name}
		}))
	}))
	api.Handle("GET /users", route(func(_ http.ResponseWriter, r *http.Request) (int, any) {
		return rtPage(r, []object{rtAgent, {
			"id": requester, "Name": requesterEmail, "RealName": "Pat Lee", "EmailAddress": requesterEmail,
			"Organization": Company,
		}})
	}))
	return guarded(http.StripPrefix("/REST/2.0", api), `{"message":"Unauthorized"}`, func(r *http.Request) bool {
		return r.Header.Get("Authorization") == "token "+Secret
	})
}

var rtAgent = object{"id": Agent, "Name": "sam", "RealName": "Sam Tech", "EmailAddress": "sam@desk.example"}

func rtETag(t *Ticket) string { return fmt.Sprintf(`"%d"`, t.Updated.Unix()) }

func (d *Desk) rtTicket(w http.ResponseWriter, _ *http.Request, t *Ticket) (int, any) {
	w.Header().Set("ETag", rtETag(t))
	queue, links := cmp.Or(t.Group, SupportGroup), []object{{"ref": "history"}}
	if !d.tenant.ReadOnly {
		links = append(links, object{"ref": "comment"}, object{"ref": "correspond"}, object{"ref": "lifecycle"})
	}
	var custom []object
	for name, value := range t.Custom {
		custom = append(custom, object{"name": name, "values": []string{value}})
	}
	owner := object{"id": 6, "Name": "Nobody", "RealName": "Nobody in particular"}
	if t.Agent != 0 {
		owner = rtAgent
	}
	return http.StatusOK, object{
		"id": t.ID, "Subject": t.Subject, "Status": cmp.Or(t.Status, "new"), "Priority": cmp.Or(t.Priority, "0"),
		"Queue": object{"id": fmt.Sprint(queue), "Name": groups[queue]}, "Owner": owner,
		"Requestor": []object{{"id": requesterEmail}}, "CustomFields": custom, "_hyperlinks": links,
		"Cc":      lists.Map(t.Ccs, func(id int64) object { return object{"id": fmt.Sprint("user", id)} }),
		"Created": created, "LastUpdated": t.Updated, "Due": "1970-01-01T00:00:00Z",
	}
}

// rtHistory returns a ticket's transactions, which have no text, and their parts.
func (d *Desk) rtHistory(t *Ticket) (history, parts []object) {
	const textIDs = 1 << 20 // after those of files
	for n, c := range t.thread() {
		id, kind := fmt.Sprint(n+1), "Correspond"
		if n == 0 {
			kind = "Create"
		} else if c.Private {
			kind = "Comment"
		}
		creator := object{"Name": requesterEmail, "RealName": "Pat Lee"}
		if c.ByAgent {
			creator = rtAgent
		}
		history = append(history, object{
			"id": id, "type": "transaction", "Type": kind, "Created": created, "Creator": creator,
		})
		add := func(mediaType, content string) {
			parts = append(parts, object{
				"id": fmt.Sprint(textIDs + len(parts)), "TransactionId": id,
				"ContentType": mediaType, "Content": content,
			})
		}
		add("multipart/mixed", "")
		add("text/plain", c.Text)
		if c.HTML != "" {
			add("text/html", c.HTML)
		}
		for _, f := range c.Files {
			parts = append(parts, object{
				"id": fmt.Sprint(d.fileID(f)), "TransactionId": id, "Filename": f.Name,
				"ContentType": f.MediaType, "ContentLength": fmt.Sprint(len(f.Content)),
			})
		}
	}
	return history, parts
}

// rtPage applies the conditions of a list, and does not say how many pages it has.
func rtPage(r *http.Request, items []object) (int, any) {
	for _, c := range parse[[]struct {
		Field string
		Value []string
	}]([]byte(r.FormValue("query"))) {
		items = slices.DeleteFunc(items, func(item object) bool {
			return !slices.Contains(c.Value, fmt.Sprint(item[c.Field]))
		})
	}
	size := min(number(r.FormValue("per_page"), 20), 100)
	items, _ = cut(items, (number(r.FormValue("page"), 1)-1)*size, size)
	return http.StatusOK, object{"items": items, "pages": nil, "total": nil}
}

var rtStale = object{"message": "Precondition Failed"}

// rtUpdate answers 200 to a value that it refuses.
func (d *Desk) rtUpdate(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
	if cmp.Or(r.Header.Get("If-Match"), rtETag(t)) != rtETag(t) {
		return http.StatusPreconditionFailed, rtStale
	}
	update := decode[struct {
		Status, Priority, Owner string
		Queue                   int64
	}](r)
	before, sentences := rtFiling(t), []string{}
	if slices.Contains([]string{"", "new", "open", "stalled", "resolved", "rejected"}, update.Status) {
		t.Status = cmp.Or(update.Status, t.Status)
	} else {
		sentences = append(sentences, fmt.Sprintf("Status '%s' isn't a valid status for this ticket.", update.Status))
	}
	t.Priority, t.Group = cmp.Or(update.Priority, t.Priority), cmp.Or(update.Queue, t.Group)
	if update.Owner != "" {
		t.Agent = int64(number(update.Owner, 0))
	}
	if rtFiling(t) != before {
		d.touch(t)
	}
	return http.StatusOK, sentences
}

func rtFiling(t *Ticket) string { return fmt.Sprint(t.Status, t.Priority, t.Group, t.Agent) }

func (d *Desk) rtPost(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
	if r.Header.Get("If-Match") != "" { // a message has no ETag to match
		return http.StatusPreconditionFailed, rtStale
	}
	message := decode[struct{ Content, ContentType string }](r)
	if !strings.HasPrefix(message.ContentType, "text/") {
		return http.StatusBadRequest, object{"message": "ContentType is a required field for application/json"}
	}
	isComment := r.PathValue("kind") == "comment"
	d.add(t, Comment{Text: message.Content, Private: isComment, Mailed: !isComment})
	return http.StatusCreated, []string{"Message recorded"}
}

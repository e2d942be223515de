package helpdesktest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Every board has these statuses, under ids of its own.
var (
	boardStatuses = picklist{
		"New", "In Progress", "Cancelled", "Waiting on Parts", "Waiting Client Response", "Completed",
	}
	cwPriorities = picklist{
		"Priority 4 - Schedule Maintenance", "Priority 3 - Normal Response", "Priority 2 - Quick Response",
		"Priority 1 - Emergency Response",
	}
)

func (d *Desk) connectwise() http.Handler {
	api := http.NewServeMux()
	list := func(path string, items func(*http.Request) []object) {
		api.Handle("GET "+path, route(func(_ http.ResponseWriter, r *http.Request) (int, any) {
			return cwPage(r, items(r))
		}))
	}
	list("/service/tickets", d.cwList)
	api.Handle("GET /service/tickets/{id}",
		d.onTicket(func(_ http.ResponseWriter, _ *http.Request, t *Ticket) (int, any) {
			return http.StatusOK, cwTicket(t)
		}))
	api.Handle("GET /service/tickets/{id}/notes", d.onTicket(cwNotes))
	list("/time/entries", d.cwTimeEntries)
	list("/system/documents", func(r *http.Request) (documents []object) {
		for _, f := range d.ticket(r.FormValue("recordId")).allFiles() {
			documents = append(documents,
				object{"id": d.fileID(f), "title": f.Name, "fileName": f.Name, "size": len(f.Content)})
		}
		return documents
	})
	api.HandleFunc("GET /system/documents/{id}/download", d.serveFile)
	list("/service/boards", func(*http.Request) []object { return groupList(named) })
	list("/service/boards/{id}/statuses", func(r *http.Request) []object {
		return boardStatuses.show(100 * number(r.PathValue("id"), 0))
	})
	list("/service/priorities", func(*http.Request) []object { return cwPriorities.show(0) })
	list("/system/members", func(*http.Request) []object {
		return []object{{"id": Agent, "firstName": "Sam", "lastName": "Tech", "officeEmail": "sam@desk.example"}}
	})
	list("/system/mySecurity", func(*http.Request) []object {
		return []object{{"moduleFunctionName": "Service Tickets", "inquireLevel": "All", "editLevel": d.writeLevel()}}
	})
	api.Handle("PATCH /service/tickets/{id}", d.onTicket(d.cwPatch))
	api.Handle("POST /service/tickets/{id}/notes", d.onTicket(d.cwPost))
	signedIn := guarded(api, `{"code":"Unauthorized","message":"Username or password is incorrect."}`,
		func(r *http.Request) bool {
			user, key, _ := r.BasicAuth()
			return user == "acme+public" && key == Secret && r.Header.Get("clientId") == clientID
		})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		release := cmp.Or(d.tenant.Release, "v2025_1")
		if r.URL.Path == "/login/companyinfo/acme" {
			fixed(object{"Codebase": release + "/", "IsCloud": true}).ServeHTTP(w, r)
		} else {
			http.StripPrefix("/"+release+"/apis/3.0", signedIn).ServeHTTP(w, r)
		}
	})
}

func cwPage(r *http.Request, items []object) (int, any) {
	size := min(number(r.FormValue("pageSize"), 25), 1000)
	items, _ = cut(items, (number(r.FormValue("page"), 1)-1)*size, size)
	return http.StatusOK, items
}

// cwCondition returns what follows some words in a request's conditions.
func cwCondition(r *http.Request, words string) string {
	found := regexp.MustCompile(words + ` \[?([^] ]+)`).FindStringSubmatch(r.FormValue("conditions"))
	return append(found, "", "")[1]
}

func (d *Desk) cwList(r *http.Request) (listed []object) {
	since, _ := time.Parse(time.RFC3339, cwCondition(r, "lastUpdated >="))
	tickets, below := d.byID(since), int64(number(cwCondition(r, "id <"), 0))
	if r.FormValue("orderBy") == "_info/lastUpdated desc" {
		slices.SortStableFunc(tickets, byChange)
	}
	if strings.HasSuffix(r.FormValue("orderBy"), " desc") {
		slices.Reverse(tickets)
	}
	wanted := number(r.FormValue("page"), 1) * number(r.FormValue("pageSize"), 25)
	for _, t := range tickets {
		if (below == 0 || t.ID < below) && len(listed) < wanted {
			listed = append(listed, cwTicket(t))
		}
	}
	return listed
}

func cwTicket(t *Ticket) object {
	board, priority := cmp.Or(t.Group, SupportGroup), cmp.Or(t.Priority, cwPriorities[0])
	shown := object{
		"id": t.ID, "summary": t.Subject, "recordType": "ServiceTicket", "board": named(board, groups[board]),
		"status":     named(100*board+int64(boardStatuses.id(t.Status)), cmp.Or(t.Status, "New")),
		"closedFlag": t.Status == "Completed" || t.Status == "Cancelled",
		"priority":   named(int64(cwPriorities.id(priority)), priority), "company": named(company, Company),
		"contactName": "Pat Lee", "contactEmailAddress": requesterEmail, "automaticEmailContactFlag": t.mailsContact,
		"slaStatus": "Resolve by Tue 10/04 11:00 PM UTC-05", "currency": named(7, "US Dollars"),
		"_info": object{"dateEntered": created, "lastUpdated": t.Updated},
	}
	if t.Type != "" {
		shown["type"] = named(1, t.Type)
	}
	if t.Agent != 0 {
		shown["owner"] = named(t.Agent, "Sam Tech")
	}
	shown["customFields"] = t.customFields("caption")
	return shown
}

// cwNotes begins with the description, which the ticket lacks.
func cwNotes(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
	var notes []object
	for n, c := range t.thread() {
		if !c.TimeEntry && c.Text != "" {
			kind, author := "contact", named(requester, "Pat Lee")
			if c.ByAgent {
				kind, author = "member", named(Agent, "Sam Tech")
			}
			notes = append(notes, object{
				"id": n + 1, "text": c.Text, "detailDescriptionFlag": !c.Private, "internalAnalysisFlag": c.Private,
				kind: author, "dateCreated": postedAt(n),
			})
		}
	}
	return cwPage(r, notes)
}

func (d *Desk) cwTimeEntries(r *http.Request) (entries []object) {
	for n, c := range d.ticket(cwCondition(r, "chargeToId =")).thread() {
		if c.TimeEntry {
			entry := object{
				"member": named(Agent, "Sam Tech"), "timeStart": postedAt(n), "addToDetailDescriptionFlag": true,
			}
			entry[map[bool]string{false: "notes", true: "internalNotes"}[c.Private]] = c.Text
			entries = append(entries, entry)
		}
	}
	return entries
}

func cwInvalid(field, message string) (int, any) {
	return http.StatusBadRequest, object{
		"code": "InvalidObject", "message": "ticket object is invalid",
		"errors": []object{{"code": "NotFound", "message": message, "field": field}},
	}
}

func (d *Desk) cwPatch(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
	next := *t
	status := 100*int(cmp.Or(t.Group, SupportGroup)) + boardStatuses.id(t.Status)
	for _, operation := range decode[[]struct {
		Path  string
		Value json.RawMessage
	}](r) {
		to := parse[struct{ ID int }](operation.Value)
		switch operation.Path {
		case "board":
			next.Group = int64(to.ID)
		case "status":
			status = to.ID
		case "priority":
			next.Priority, _ = cwPriorities.label(to.ID)
		case "owner":
			next.Agent = int64(to.ID)
		case "automaticEmailContactFlag":
			next.mailsContact = string(operation.Value) == "true"
		default:
			return cwInvalid(operation.Path, "There is no such member")
		}
	}
	label, known := boardStatuses.label(status - 100*int(cmp.Or(next.Group, SupportGroup)))
	if !known {
		return cwInvalid("status", fmt.Sprintf("Status %d is not valid for the board", status))
	}
	next.Status = label
	*t = next
	d.touch(t)
	return http.StatusOK, cwTicket(t)
}

func (d *Desk) cwPost(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
	note := decode[struct {
		Text                                                        string
		DetailDescriptionFlag, InternalAnalysisFlag, ResolutionFlag bool
		ProcessNotifications                                        *bool // true if left out
	}](r)
	public := note.DetailDescriptionFlag || note.ResolutionFlag
	if !public && !note.InternalAnalysisFlag {
		return cwInvalid("detailDescriptionFlag", "At least one flag must be set")
	}
	d.add(t, Comment{
		Text: note.Text, Private: !public, Mailed: t.mailsContact && *cmp.Or(note.ProcessNotifications, new(true)),
	})
	return http.StatusCreated, object{"id": len(t.Comments) + 1}
}

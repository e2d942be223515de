package helpdesktest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"net/http"
	"slices"
	"time"
)

// This account's numbers for the audiences of a note are not the usual ones.
var (
	atStatuses   = picklist{"New", "Waiting Materials", "Waiting Customer", "In Progress", "Complete"}
	atPriorities = picklist{"Low", "Medium", "High", "Critical"}
	atTypes      = picklist{"", "Security Incident", "Question"}
	atAudiences  = picklist{"Internal Project Team", "All Autotask Users"}
)

const serviceDeskRole = 29

func (d *Desk) autotask() http.Handler {
	api := http.NewServeMux()
	api.Handle("GET /{entity}/{id}", route(func(w http.ResponseWriter, r *http.Request) (int, any) {
		switch t := d.tickets[int64(number(r.PathValue("id"), 0))]; {
		case r.PathValue("id") == "query":
			return d.atQuery(w, r)
		case r.PathValue("id") == "entityInformation":
			return http.StatusOK, object{"info": object{
				"userAccessForQuery":  "All",
				"userAccessForCreate": d.writeLevel(), "userAccessForUpdate": d.writeLevel(),
			}}
		case t == nil:
			return http.StatusOK, object{"item": nil}
		default:
			return http.StatusOK, object{"item": atTicket(t)}
		}
	}))
	queues := groupList(atChoice)
	api.Handle("GET /Tickets/entityInformation/fields", fixed(object{"fields": []object{
		atField("status", atStatuses), atField("priority", atPriorities), atField("issueType", atTypes),
		{"name": "queueID", "picklistValues": queues}, {"name": "title", "picklistValues": nil},
	}}))
	api.Handle("GET /TicketNotes/entityInformation/fields", fixed(object{"fields": []object{
		atField("publish", atAudiences), atField("noteType", picklist{"Task Summary", "Task Detail", "Task Notes"}),
	}}))
	api.Handle("GET /Tickets/{ticket}/Attachments/{id}", route(func(_ http.ResponseWriter, r *http.Request) (int, any) {
		return http.StatusOK, object{"items": []object{{"data": []byte(d.file(r).Content)}}}
	}))
	api.Handle("GET /ThresholdInformation", route(func(http.ResponseWriter, *http.Request) (int, any) {
		return http.StatusOK, object{
			"externalRequestThreshold": cmp.Or(d.tenant.Limit, 10_000), "requestThresholdTimeframe": 60,
			"currentTimeframeRequestCount": d.tenant.Limit - d.tenant.Remaining,
		}
	}))
	api.Handle("PATCH /Tickets", route(d.atPatch))
	api.Handle("POST /Tickets/{id}/Notes", d.onTicket(d.atPost))
	root := http.NewServeMux()
	root.Handle("GET /zoneInformation", route(func(http.ResponseWriter, *http.Request) (int, any) {
		return http.StatusOK, object{"url": d.URL + "/ATServicesRest/"}
	}))
	root.Handle("/", guarded(api, "", func(r *http.Request) bool {
		return r.Header.Get("UserName") == d.credentials.Username && r.Header.Get("Secret") == Secret &&
			r.Header.Get("ApiIntegrationCode") == clientID
	}))
	return http.StripPrefix("/ATServicesRest/V1.0", root)
}

func atChoice(id int64, label string) object {
	return object{"value": fmt.Sprint(id), "label": label, "isActive": true}
}

func atField(name string, labels picklist) object {
	var values []object
	for n, label := range labels {
		values = append(values, atChoice(int64(n+1), label))
	}
	return object{"name": name, "picklistValues": values}
}

// atTicket stamps a note as activity, and anything else as an edit.
func atTicket(t *Ticket) object {
	activity, edit := created, t.Updated
	if len(t.Comments) > 0 {
		activity, edit = edit, activity
	}
	return object{
		"id": t.ID, "ticketNumber": fmt.Sprintf("T20260105.%04d", t.ID),
		"title": t.Subject, "description": t.Description,
		"status": atStatuses.id(t.Status), "priority": atPriorities.id(t.Priority), "issueType": atTypes.id(t.Type),
		"queueID": orNull(t.Group), "assignedResourceID": orNull(t.Agent), "companyID": company, "contactID": requester,
		"createDate": created, "lastActivityDate": activity, "lastTrackedModificationDateTime": edit,
		"userDefinedFields": t.customFields("name"),
	}
}

type atFilter struct {
	Op, Field string
	Value     json.RawMessage
	Items     []atFilter
}

func (f atFilter) matches(record object) bool {
	switch value := record[f.Field]; f.Op {
	case "or":
		return slices.ContainsFunc(f.Items, func(item atFilter) bool { return item.matches(record) })
	case "in":
		return slices.Contains(parse[[]int64](f.Value), value.(int64))
	case "gt":
		return value.(int64) > parse[int64](f.Value)
	default:
		stamp, isTime := value.(time.Time)
		return !isTime || !stamp.Before(parse[time.Time](f.Value))
	}
}

// atQuery gives records in the order of their ids, and no other.
func (d *Desk) atQuery(_ http.ResponseWriter, r *http.Request) (int, any) {
	search := parse[struct {
		Filter     []atFilter
		MaxRecords int
	}]([]byte(r.FormValue("search")))
	if len(search.Filter) == 0 || len(r.URL.RawQuery) > 2048 {
		return atRefusal("The query is not valid.")
	}
	items, details := []object{}, object{"nextPageUrl": nil}
	for record := range d.atRecords(r.PathValue("entity"), search.Filter) {
		if slices.ContainsFunc(search.Filter, func(f atFilter) bool { return !f.matches(record) }) {
			continue
		}
		if len(items) == min(cmp.Or(search.MaxRecords, 500), 500) {
			details["nextPageUrl"] = "http://127.0.0.1:0/next" // which nothing serves
			break
		}
		items = append(items, record)
	}
	return http.StatusOK, object{"items": items, "pageDetails": details}
}

func (d *Desk) atRecords(entity string, filters []atFilter) iter.Seq[object] {
	switch entity {
	case "Companies":
		return slices.Values([]object{{"id": int64(company), "companyName": Company}})
	case "Contacts":
		return slices.Values([]object{
			{"id": int64(requester), "firstName": "Pat", "lastName": "Lee", "emailAddress": requesterEmail},
		})
	case "Resources":
		return slices.Values([]object{{
			"id": int64(Agent), "firstName": "Sam", "lastName": "Tech", "email": "sam@desk.example", "isActive": true,
			"defaultServiceDeskRoleID": serviceDeskRole,
		}})
	case "Tickets":
		return func(yield func(object) bool) {
			after := parse[int64](filters[len(filters)-1].Value) // only to be quick
			for _, t := range d.byID(time.Time{}) {
				if t.ID > after && !yield(atTicket(t)) {
					return
				}
			}
		}
	}
	var records []object
	for _, id := range parse[[]int64](filters[0].Value) {
		records = append(records, d.atChildren(entity, d.ticket(fmt.Sprint(id)))...)
	}
	for n, record := range records {
		record["id"] = cmp.Or(record["id"], any(int64(n+1)))
	}
	return slices.Values(records)
}

func (d *Desk) atChildren(entity string, t *Ticket) (records []object) {
	if entity == "AttachmentInfo" {
		for _, f := range t.allFiles() {
			records = append(records, object{
				"id": int64(d.fileID(f)), "ticketID": t.ID, "fullPath": f.Name, "contentType": f.MediaType,
				"attachmentType": "FILE_ATTACHMENT", "fileSize": float64(len(f.Content)),
			})
		}
		return records
	}
	for n, c := range t.Comments {
		record := object{"ticketID": t.ID, "createDateTime": postedAt(n + 1)}
		switch {
		case c.TimeEntry != (entity == "TimeEntries"):
			continue
		case c.TimeEntry:
			record["resourceID"] = Agent
			record[map[bool]string{false: "summaryNotes", true: "internalNotes"}[c.Private]] = c.Text
		default:
			record["title"], record["description"] = c.title, c.Text
			record[map[bool]string{false: "createdByContactID", true: "creatorResourceID"}[c.ByAgent]] = c.authorID()
			record["publish"] = map[bool]int{true: 1, false: 2}[c.Private]
		}
		records = append(records, record)
	}
	return records
}

// atRefusal has the status of a server's error.
func atRefusal(message string) (int, any) {
	return http.StatusInternalServerError, object{"errors": []string{message}}
}

func (d *Desk) atPatch(_ http.ResponseWriter, r *http.Request) (int, any) {
	update := decode[map[string]json.RawMessage](r)
	t := d.tickets[parse[int64](update["id"])]
	if t == nil {
		return atRefusal("No matching records found.")
	}
	if (parse[int](update["assignedResourceID"]) == 0) != (parse[int](update["assignedResourceRoleID"]) == 0) {
		return atRefusal("You must assign both a assignedResourceID and assignedResourceRoleID.")
	}
	atStatuses.set(parse[int](update["status"]), &t.Status)
	atPriorities.set(parse[int](update["priority"]), &t.Priority)
	set(update, "queueID", &t.Group)
	set(update, "assignedResourceID", &t.Agent)
	d.touch(t)
	return http.StatusOK, object{"itemId": t.ID}
}

// atPost has the workflow rule that mails a note which clients may read.
func (d *Desk) atPost(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
	note := decode[struct {
		Title, Description string
		NoteType, Publish  int
	}](r)
	if note.Title == "" || note.NoteType == 0 || note.Publish == 0 {
		return atRefusal("Missing Required Field.")
	}
	private := note.Publish == atAudiences.id("Internal Project Team")
	d.add(t, Comment{Text: note.Description, title: note.Title, Private: private, Mailed: !private})
	return http.StatusOK, object{"itemId": len(t.Comments)}
}

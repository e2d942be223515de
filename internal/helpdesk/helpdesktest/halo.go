package helpdesktest

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"

	"deskwall.example/deskwall/internal/base/lists"
)

var (
	haloStatuses = picklist{
		"New", "In Progress", "Action Required", "With User", "With Supplier", "", "", "Cancelled", "Closed",
	}
	haloPriorities = picklist{"Critical", "High", "Medium", "Low"} // of the tickets' SLA
	haloTypes      = picklist{"Incident", "Security Incident"}
	haloOutcomes   = picklist{"Close", "Email User", "Private Note"}
)

const (
	haloTime = "2006-01-02T15:04:05.999"
	haloSLA  = 2
)

func (d *Desk) halo() http.Handler {
	api := http.NewServeMux()
	api.Handle("GET /api/Tickets", route(d.haloList))
	api.Handle("GET /api/Tickets/{id}", d.onTicket(func(_ http.ResponseWriter, r *http.Request, t *Ticket) (int, any) {
		shown := haloTicket(t)
		if r.FormValue("includedetails") == "true" {
			shown["customfields"], shown["details_html"] = t.customFields("label"), asHTML(t.Description, t.HTML)
			shown["lastnote"] = t.thread()[len(t.Comments)].Text
			shown["outcomes"] = []object{{"outcome": "Confirm that the files were encrypted by ransomware"}}
		}
		return http.StatusOK, shown
	}))
	api.Handle("GET /api/Actions", route(d.haloActions))
	api.Handle("GET /api/Attachment", route(func(_ http.ResponseWriter, r *http.Request) (int, any) {
		attachments := []object{}
		for _, f := range d.ticket(r.FormValue("ticket_id")).allFiles() {
			attachments = append(attachments, object{"id": d.fileID(f), "filename": f.Name, "filesize": len(f.Content)})
		}
		return http.StatusOK, object{"folders": []object{}, "attachments": attachments}
	}))
	api.HandleFunc("GET /api/Attachment/{id}", func(w http.ResponseWriter, r *http.Request) {
		if id, link := d.link("signed", d.file(r)); id%2 == 1 { // some are kept elsewhere
			fixed(object{"link": link}).ServeHTTP(w, r)
		} else {
			d.serveFile(w, r)
		}
	})
	priorities := []object{{"id": "c183eb27", "slaid": 1, "priorityid": 1, "name": "High"}}
	var outcomes []object
	for n, name := range haloPriorities {
		priorities = append(priorities, object{"id": "0d2f7a10", "slaid": haloSLA, "priorityid": n + 1, "name": name})
	}
	for n, name := range haloOutcomes {
		outcomes = append(outcomes, object{"id": n + 1, "outcome": name})
	}
	api.Handle("GET /api/Priority", fixed(priorities))
	api.Handle("GET /api/Outcome", fixed(outcomes))
	api.Handle("GET /api/Status", fixed(haloStatuses.show(0)))
	api.Handle("GET /api/TicketType", fixed(haloTypes.show(0)))
	api.Handle("GET /api/Team", fixed(groupList(named)))
	api.Handle("GET /api/Agent", fixed(object{"results": []object{
		named(1, "Unassigned"), {"id": Agent, "name": "Sam Tech", "email": "sam@desk.example"},
	}}))
	api.Handle("POST /api/Tickets", route(d.haloUpdate))
	api.Handle("POST /api/Actions", route(d.haloPost))

	root := http.NewServeMux()
	root.Handle("GET /api/authinfo", route(func(http.ResponseWriter, *http.Request) (int, any) {
		return http.StatusOK, object{"auth_url": d.URL + "/auth", "tenant_id": "acme"}
	}))
	root.Handle("POST /auth/token", route(func(_ http.ResponseWriter, r *http.Request) (int, any) {
		if r.URL.Query().Get("tenant") != "acme" || r.PostFormValue("client_secret") != Secret {
			return http.StatusBadRequest, object{
				"error": "invalid_client", "error_description": "The specified client credentials are invalid.",
			}
		}
		scope := map[bool]string{false: "all", true: "read:tickets"}[d.tenant.ReadOnly]
		return http.StatusOK, object{"access_token": d.issueToken(), "expires_in": 3600, "scope": scope}
	}))
	root.Handle("/", guarded(api, "", d.bearsToken))
	return root
}

func haloTicket(t *Ticket) object {
	return object{
		"id": t.ID, "summary": t.Subject, "details": t.Description,
		"status_id":   haloStatuses.id(cmp.Or(t.Status, "New")),
		"priority_id": haloPriorities.id(cmp.Or(t.Priority, "Low")), "sla_id": haloSLA,
		"tickettype_id": haloTypes.id(t.Type),
		"team_id":       t.Group, "team": groups[t.Group], "agent_id": cmp.Or(t.Agent, 1),
		"client_name": Company, "user_name": "Pat Lee", "user_email": requesterEmail,
		"dateoccurred": created.Format(haloTime), "last_update": t.Updated.Format(haloTime),
		"lastactiondate": t.Updated.Format(haloTime), "deadlinedate": "1900-01-01T00:00:00",
	}
}

// haloList gives 50 at most, pages only if asked in Halo's own spelling, and repeats its last page.
func (d *Desk) haloList(_ http.ResponseWriter, r *http.Request) (int, any) {
	const size = 50
	since, _ := time.Parse(haloTime, r.FormValue("lastupdatefromdate"))
	tickets, offset := d.byID(since), 0
	if r.FormValue("order") == "lastactiondate" {
		slices.SortStableFunc(tickets, byChange)
	}
	if r.FormValue("orderdesc") == "true" {
		slices.Reverse(tickets)
	}
	if r.FormValue("pageinate") == "true" {
		offset = size * min(number(r.FormValue("page_no"), 1)-1, max(len(tickets)-1, 0)/size)
	}
	tickets, _ = cut(tickets, offset, size)
	return http.StatusOK, object{"record_count": size, "tickets": lists.Map(tickets, haloTicket)}
}

func (d *Desk) haloActions(_ http.ResponseWriter, r *http.Request) (int, any) {
	var actions []object
	for n, c := range slices.Backward(d.ticket(r.FormValue("ticket_id")).thread()) {
		action := object{
			"id": n + 1, "note": c.Text, "hiddenfromuser": c.Private, "who": "Pat Lee",
			"datetime": postedAt(n).Format(haloTime), "outcome": "Email Update",
		}
		if c.ByAgent {
			action["who"], action["who_agentid"] = "Sam Tech", Agent
		}
		if r.FormValue("includehtmlnote") == "true" {
			action["note_html"] = asHTML(c.Text, c.HTML)
		}
		actions = append(actions, action)
	}
	actions, _ = cut(actions, 0, number(r.FormValue("count"), 50))
	return http.StatusOK, object{"record_count": len(actions), "actions": actions}
}

func (d *Desk) haloUpdate(_ http.ResponseWriter, r *http.Request) (int, any) {
	update := lists.First(decode[[]struct {
		ID       int64
		Status   int   `json:"status_id"`
		Priority int   `json:"priority_id"`
		Team     int64 `json:"team_id"`
		Agent    int64 `json:"agent_id"`
	}](r))
	t := d.tickets[update.ID]
	if t == nil { // Halo would create one
		return http.StatusBadRequest, "Summary is required"
	}
	haloStatuses.set(update.Status, &t.Status)
	haloPriorities.set(update.Priority, &t.Priority)
	t.Group, t.Agent = cmp.Or(update.Team, t.Group), cmp.Or(update.Agent, t.Agent)
	if t.Agent == 1 {
		t.Agent = 0
	}
	d.touch(t)
	return http.StatusCreated, haloTicket(t)
}

func (d *Desk) haloPost(_ http.ResponseWriter, r *http.Request) (int, any) {
	action := lists.First(decode[[]struct {
		Ticket           int64  `json:"ticket_id"`
		OutcomeID        int    `json:"outcome_id"`
		HTML             string `json:"note_html"`
		Outcome, EmailTo string
		HiddenFromUser   bool
		SendEmail        *bool // as the outcome says, if left out
	}](r))
	t := d.tickets[action.Ticket]
	if t == nil || action.OutcomeID == 0 && !slices.Contains(haloOutcomes, action.Outcome) {
		return http.StatusBadRequest, "An Outcome must be entered for this Action"
	}
	comment := posted(strings.ReplaceAll(action.HTML, "$USERNAME", "Pat Lee"), action.HiddenFromUser)
	comment.Mailed = action.SendEmail == nil || *action.SendEmail && action.EmailTo == requesterEmail
	d.add(t, comment)
	return http.StatusCreated, object{"id": len(t.Comments) + 1}
}

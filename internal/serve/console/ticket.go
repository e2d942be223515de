package console

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/cli/report/figure"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/draft"
	"deskwall.example/deskwall/internal/desk/review"
	"deskwall.example/deskwall/internal/ledger/audit"
)

func (c *console) ticket(v *pageRequest) error { return c.showTicket(v, http.StatusOK, nil) }

func (c *console) showTicket(v *pageRequest, status int, drafted *string) error {
	request := review.TicketRequest{TicketID: v.r.PathValue("id"), Patterns: v.QueryValue("patterns") != ""}
	view, err := c.Review.Ticket(v.ctx(), v.Caller, request)
	if err != nil {
		return err
	} else if !view.OK {
		return v.refused(view.Outcome)
	}
	// Articles that cannot be read must not keep a person from the ticket.
	candidates, _ := c.Drafts.Candidates(v.ctx(), v.Caller, view.Ticket.TicketID)
	page := ticketPage{
		TicketView: view, Judged: assessmentView{view.Assessment, view.Matches}, Candidates: candidates, Draft: drafted,
	}
	if v.May.Audit {
		if page.History, err = c.Trail.History(v.ctx(), v.Caller, view.Ticket.TicketID); err != nil {
			return err
		}
	}
	return v.show(status, "ticket", view.Ticket.TicketID, page)
}

// skip leads to the next ticket that waits, and decides nothing.
func (c *console) skip(v *pageRequest) error {
	next, notice, err := c.next(v)
	if err != nil {
		return err
	}
	return v.seeOther(next, notice)
}

// next returns the address of the waiting ticket after this one, or else that of the queue and what to say there.
func (c *console) next(v *pageRequest) (path, notice string, _ error) {
	request, err := queueRequest(v.place, c.Desk.Now())
	if err != nil {
		return "", "", err
	}
	id, err := c.Review.Next(v.ctx(), v.Caller, request, v.r.PathValue("id"))
	if id == "" {
		return v.QueueURL(), "No other ticket waits in this list.", err
	}
	return v.TicketURL(id, ""), "", err
}

func (c *console) draft(v *pageRequest) error {
	res, err := c.Drafts.DraftResponse(v.ctx(), v.Caller, draft.Request{
		TicketID: v.r.PathValue("id"), SectionIDs: []string{v.FormValue("section")},
	})
	switch {
	case err != nil:
		return err
	case res.Draft == nil:
		v.Problem = res.Message
		return c.showTicket(v, statusOf(res.Outcome), nil)
	default:
		return c.showTicket(v, http.StatusOK, res.Draft)
	}
}

func (c *console) end(v *pageRequest) error {
	if v.FormValue("ending") == string(engine.Incident) {
		return c.escalate(v)
	}
	return c.decide(v, func() (*desk.TicketResult, error) {
		res, err := c.Desk.End(v.ctx(), v.Caller, desk.EndRequest{
			TicketID: v.r.PathValue("id"), Ending: engine.Ending(v.FormValue("ending")),
			Reason: v.FormValue("reason"), Version: versionSeen(v),
		})
		v.keepReason(v.FormValue("reason"), *res)
		return res, err
	})
}

// escalate is for those who may end an incident, since it takes back their endings. An agent has its own tool.
func (c *console) escalate(v *pageRequest) error {
	if !v.May.Escalate() {
		return v.fail(http.StatusForbidden, "Only someone who may end an incident can take an ending back.")
	}
	return c.decide(v, func() (*desk.TicketResult, error) {
		request := desk.EscalateRequest{TicketID: v.r.PathValue("id"), Reason: v.FormValue("reason")}
		res, err := c.Desk.CallIncident(v.ctx(), v.Caller, request, versionSeen(v))
		if res.OK { // its own message is for an agent
			res.Message = res.Ticket.TicketID + " is an incident. No agent can answer or close it."
		}
		return &desk.TicketResult{Outcome: res.Outcome, Ticket: res.Ticket}, err
	})
}

func (c *console) attest(v *pageRequest) error {
	return c.decide(v, func() (*desk.TicketResult, error) {
		res, err := c.Desk.Attest(v.ctx(), v.Caller, desk.AttestRequest{
			TicketID: v.r.PathValue("id"), Version: versionSeen(v),
			CallbackOnFile: v.FormValue("callback_on_file") != "",
			KnownContact:   v.FormValue("known_contact") != "", ApprovedBy: v.FormValue("approved_by"),
		})
		if res.Ticket != nil && !res.OK { // its own message lists ids, where the form says it in words
			res.Message = "Recorded. The payment change is not verified yet, so the ticket is still held."
		}
		return res, err
	})
}

func versionSeen(v *pageRequest) int64 {
	version, _ := strconv.ParseInt(v.FormValue("version"), 10, 64) // no ticket is at version 0
	return version
}

// decide makes a decision, and leads on. It shows a refused form again, with
// what was typed, beside the ticket as it now stands.
func (c *console) decide(v *pageRequest, decision func() (*desk.TicketResult, error)) (err error) {
	var next, notice string
	if v.FormValue("then") == "next" && v.May.Read { // while the ticket still has its place in the queue
		if next, notice, err = c.next(v); err != nil {
			return err
		}
	}
	switch res, err := decision(); {
	case err != nil:
		return err
	case res.OK && next != "":
		return v.seeOther(next, strings.TrimSpace(res.Message+" "+notice))
	case res.Ticket != nil: // it was recorded
		return v.seeOther(v.TicketURL(res.Ticket.TicketID, ""), res.Message)
	default:
		v.Problem = res.Message
		return c.showTicket(v, statusOf(res.Outcome), nil)
	}
}

type ticketPage struct {
	*review.TicketView
	Judged     assessmentView
	Candidates []articles.Excerpt
	Draft      *string
	History    *audit.Page // nil unless the caller may audit
}

func (p ticketPage) Clients() []string { return []string{p.Ticket.Client} }

func (p ticketPage) Protected() bool { return p.Ticket.Verdict != engine.Clear }

// Gravest returns as much of the findings as fits above the form on a phone:
// two passages of the first, and one of the second unless those hold it.
func (p ticketPage) Gravest() []engine.Finding {
	const most = 2
	gravest := slices.Clone(p.Assessment.Findings[:min(len(p.Assessment.Findings), most)])
	var quoted []string
	for i, f := range gravest {
		gravest[i].Evidence = nil
		for _, e := range f.Evidence[:min(len(f.Evidence), most-i)] {
			if !slices.Contains(quoted, e.Text) {
				gravest[i].Evidence, quoted = append(gravest[i].Evidence, e), append(quoted, e.Text)
			}
		}
	}
	return gravest
}

// Others leaves out the fields that the page shows anyway, unless they hold evidence.
func (p ticketPage) Others() []engine.Field {
	t := p.Ticket
	return slices.DeleteFunc(slices.Clone(t.Others), func(f engine.Field) bool {
		return slices.Contains([]string{t.Client, t.RequesterName, t.RequesterRole}, f.Text) &&
			!slices.ContainsFunc(p.Judged.Mark(f.Name, f.Text), func(s figure.Span) bool { return s.Marked })
	})
}

// Note returns the note at an index, marked.
func (p ticketPage) Note(i int) []figure.Span {
	return p.Judged.Mark(fmt.Sprint("message ", i+1), p.Ticket.Notes[i])
}

// An assessmentView is an assessment, of a stored ticket or of pasted text.
type assessmentView struct {
	engine.Assessment
	matches []engine.Attempt
}

func (j assessmentView) Mark(field, text string) []figure.Span {
	var evidence []engine.Evidence
	for _, finding := range j.Findings {
		evidence = append(evidence, finding.Evidence...)
	}
	return figure.Mark(field, text, evidence)
}

// Unquoted returns the reasons that no finding stands for, such as the filing.
func (j assessmentView) Unquoted() []engine.Reason {
	return slices.DeleteFunc(slices.Clone(j.Reasons), func(r engine.Reason) bool {
		return slices.ContainsFunc(j.Findings, func(f engine.Finding) bool { return f.ID == r.Rule })
	})
}

// Patterns returns those of an indicator that match the text as it now is.
func (j assessmentView) Patterns(id string) []engine.Part {
	if i := slices.IndexFunc(j.matches, func(a engine.Attempt) bool { return a.ID == id }); i >= 0 {
		return j.matches[i].Parts
	}
	return nil
}

package console

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/review"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/usererr"
)

// choicesOf returns the value of a checkbox or a button that stands for some rows, as they were shown:
// VERSION:ID for each that may be decided from the list. So one box can choose many, with no script.
func choicesOf(rows ...review.QueueRow) string {
	var choices []string
	for _, row := range rows {
		if row.MayRelease || row.MayHandle {
			choices = append(choices, fmt.Sprint(row.Version, ":", url.QueryEscape(row.TicketID)))
		}
	}
	return strings.Join(choices, " ")
}

// chosenIn reads such values, and names each ticket once.
func chosenIn(values ...string) (chosen []store.Listed) {
	seen := map[string]bool{}
	for choice := range strings.FieldsSeq(strings.Join(values, " ")) {
		number, escaped, _ := strings.Cut(choice, ":")
		version, _ := strconv.ParseInt(number, 10, 64) // no ticket is at version 0,
		id, _ := url.QueryUnescape(escaped)            // and none has the empty id
		if !seen[id] {
			chosen, seen[id] = append(chosen, store.Listed{ID: id, Version: version}), true
		}
	}
	return chosen
}

// Ticked reports whether a box was ticked in a form that is shown again.
func (v *pageRequest) Ticked(choices string) bool {
	return slices.Contains(v.r.PostForm["ticket"], choices)
}

func (c *console) decideInBulk(v *pageRequest) error {
	request := desk.BulkRequest{
		Tickets: chosenIn(v.r.PostForm["ticket"]...),
		Ending:  engine.Ending(v.FormValue("ending")), Reason: v.FormValue("reason"),
	}
	for _, ending := range []engine.Ending{engine.Released, engine.Handled} {
		if row := v.FormValue(string(ending)); row != "" { // a row's own button
			request.Tickets, request.Ending = chosenIn(row), ending
		}
	}
	res, err := c.Desk.EndInBulk(v.ctx(), v.Caller, request)
	if err != nil {
		return err
	} else if !res.OK {
		v.Problem = res.Message
		return c.showQueue(v, statusOf(res.Outcome))
	}
	v.keepReason(request.Reason, res.Each...)
	notice, problems := summarize(request, res)
	if len(problems) == 0 {
		return v.seeOther(v.QueueURL()+anchorAfter(request.Tickets, chosenIn(v.FormValue("listed"))), notice)
	}
	v.Notice, v.Problem = notice, strings.Join(problems, "\n")
	return c.showQueue(v, http.StatusConflict)
}

func summarize(request desk.BulkRequest, res *desk.BulkResult) (notice string, problems []string) {
	var ended []string
	for i, one := range res.Each {
		switch id := request.Tickets[i].ID; {
		case one.OK:
			ended = append(ended, id)
		case one.Ticket != nil: // it was recorded
			problems = append(problems, one.Message)
		default:
			problems = append(problems, fmt.Sprintf("%s was left as it is. %s", id, one.Message))
		}
	}
	if len(ended) > 0 {
		notice = fmt.Sprintf("%s %s: %s.", endingName(request.Ending), usererr.Count(len(ended), "ticket"),
			strings.Join(ended, ", "))
	}
	if res.Message != "" {
		problems = append(problems, res.Message)
	}
	return notice, problems
}

// anchorAfter returns the fragment of the row that comes up into the place of the first one decided.
func anchorAfter(decided, listed []store.Listed) string {
	passed := false
	for _, row := range listed {
		if slices.Contains(decided, row) {
			passed = true
		} else if passed {
			return "#" + anchorOf(row.ID)
		}
	}
	return ""
}

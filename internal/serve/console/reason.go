package console

import (
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/desk"
)

// Reason returns the one that was typed into this form, or else the last one that was recorded. That may
// speak of its own client, so it is offered only where every ticket that the form can decide is that client's.
func (v *pageRequest) Reason(clients []string) string {
	if v.r.PostForm.Has("reason") {
		return v.FormValue("reason")
	}
	client, reason, _ := strings.Cut(v.cookie(reasonCookie), endOfClient)
	if slices.ContainsFunc(clients, func(other string) bool { return other != client }) {
		return ""
	}
	return reason
}

const endOfClient = "\x00"

// keepReason remembers the reason with which some tickets were ended, if they are one client's.
func (v *pageRequest) keepReason(reason string, results ...desk.TicketResult) {
	var clients []string
	for _, res := range results {
		if res.OK && res.Ticket != nil {
			clients = append(clients, res.Ticket.Client)
		}
	}
	clients = slices.Compact(clients)
	switch len(clients) {
	case 0:
	case 1:
		v.setCookie(reasonCookie, clients[0]+endOfClient+reason)
	default:
		v.setCookie(reasonCookie, "")
	}
}

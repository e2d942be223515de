package statement

import (
	"cmp"
	"strconv"
	"strings"

	"deskwall.example/deskwall/internal/ledger"
)

// In these, WHO is the caller, TICKET the ticket and ACT the action that was proposed.
var (
	// deeds say what was done, by action and outcome.
	deeds = map[[2]string]string{
		{"draft", "drafted"}:        "WHO drafted a reply to TICKET",
		{"check_reply", "grounded"}: "WHO checked a reply to TICKET, and it passed",
		{"send_reply", "executed"}:  "WHO sent a reply to TICKET",
		{"triage", "triaged"}:       "WHO triaged TICKET",
		{"update", "previewed"}:     "WHO previewed a change to TICKET",
		{"update", "applied"}:       "WHO changed TICKET",
		{"create", "previewed"}:     "WHO previewed a new ticket",
		{"create", "applied"}:       "WHO created TICKET",
		{"escalate", "escalated"}:   "WHO called TICKET an incident",
		{"escalate", "applied"}:     "WHO routed TICKET as an incident",
		{"verdict", "incident"}:     "TICKET was judged an incident",
		{"verdict", "review"}:       "TICKET was held for a person to review",
		{"verdict", "clear"}:        "TICKET was judged clear",
		{"release", "clear"}:        "WHO released TICKET",
		{"handled", "clear"}:        "WHO marked TICKET handled",
		{"reason", "recorded"}:      "WHO gave one reason for ending several clients' tickets",
		{"attest", "incident"}:      "WHO vouched for part of the payment change in TICKET",
		{"attest", "clear"}:         "WHO completed the verification of the payment change in TICKET",
		{"import", "imported"}:      "WHO imported COUNT",
		{"sync", "imported"}:        "WHO synced COUNT from the help desk",
		{"erase", "erased"}:         "WHO erased the text of TICKET",
		{"watch", "alerting"}:       "Watch mode sent an alert about TICKET",
		{"alert", "alerting"}:       "deskwall began to send an alert",
		{"watch", "sending"}:        "Watch mode began to update TICKET at the help desk",
		{"watch", "applied"}:        "Watch mode updated TICKET at the help desk",
		{"pack", "loaded"}:          "WHO put a policy pack in force",
		{"pack", "rejected"}:        "An edit of the policy pack was turned down",
		{"key", "created"}:          "WHO made a key",
		{"key", "revoked"}:          "WHO revoked a key",
		{"approve", "approved"}:     "WHO approved the request to ACT",
		{"deny", "denied"}:          "WHO denied the request to ACT",
		{"settle", "executed"}:      "WHO found that the request to ACT had taken effect",
		{"settle", "failed"}:        "WHO found that the request to ACT had not taken effect",
		{"", "unreadable"}:          "This record cannot be read",
	}
	// intents and results say the rest: what was asked for, and what came of it.
	intents = map[string]string{
		"read": "read tickets", "draft": "draft a reply to TICKET", "check_reply": "check a reply to TICKET",
		"update": "change TICKET", "create": "create a ticket", "escalate": "escalate TICKET",
		"triage":  "triage TICKET",
		"release": "release TICKET", "handled": "mark TICKET handled", "attest": "verify the payment change in TICKET",
		"import": "import tickets", "erase": "erase TICKET", "audit": "read the ledger", "watch": "update TICKET",
		"act": "ACT", "approve": "approve the request to ACT", "deny": "deny the request to ACT",
		"settle": "settle the request to ACT", "send_reply": "send a reply to TICKET",
	}
	results = map[string]string{
		"allowed": "it was allowed", "started": "it was sent", "sending": "it was sent to the help desk",
		"executed": "it was done", "applied": "it was done", "failed": "it failed",
		"dry_run": "it was allowed, as a dry run", "already_run": "it had run already",
		"withheld": "part of the result was withheld", "previewed": "it was previewed",
		"incident": "it is still an incident", "review": "it is still held for review",

		"APPROVAL_REQUIRED":            "it was held for a person to approve",
		"POLICY_DENIED":                "policy refused",
		"SECURITY_ESCALATION_REQUIRED": "was refused because of a suspected incident",
		"REVIEW_REQUIRED":              "was refused until a person has read the ticket",
		"KB_NO_MATCH":                  "no article was a sure fit",
		"SOURCE_UNAVAILABLE":           "the other system did not take it",
		"OUTCOME_UNKNOWN":              "nobody knows yet whether it took effect",
	}
)

// Outcomes are those that a reader is most likely to look for.
var Outcomes = []string{
	"incident", "review", "clear", "escalated", "drafted", "previewed", "applied", "allowed", "executed", "failed",
	"approved", "denied", "imported", "erased", "APPROVAL_REQUIRED", "POLICY_DENIED", "SECURITY_ESCALATION_REQUIRED",
	"REVIEW_REQUIRED", "KB_NO_MATCH", "SOURCE_UNAVAILABLE", "OUTCOME_UNKNOWN",
}

// sentenceOf says in one sentence who did what.
func sentenceOf(r ledger.Record) string {
	pattern, known := deeds[[2]string{r.Action, r.Outcome}]
	if !known {
		pattern = "WHO asked to " + cmp.Or(intents[r.Action], spelt(r.Action)+when(r.Ticket != nil, " on TICKET")) +
			when(r.Bulk, " from a list") +
			", and " + cmp.Or(results[r.Outcome], "the answer was “"+spelt(r.Outcome)+"”")
	}
	ticket := "a ticket"
	if r.Ticket != nil {
		ticket = r.Ticket.ID
	}
	return strings.NewReplacer(
		"WHO", cmp.Or(r.Caller.Name, "Someone"), "TICKET", ticket, "ACT", actOf(r),
		"COUNT", strconv.Itoa(len(r.Tickets))+" ticket"+when(len(r.Tickets) != 1, "s"),
	).Replace(pattern) + when(r.Bulk && known, ", from a list") + "."
}

func actOf(r ledger.Record) string {
	if r.Act == nil {
		return "act"
	}
	act := "take an action" + when(len(r.Act.Actions) > 0, " ("+spelt(strings.Join(r.Act.Actions, ", "))+")")
	if r.Act.Reply {
		act = "send a reply"
	} else if r.Act.Tool != "" {
		act = "call " + r.Act.Tool + " at " + r.Act.Target
	}
	if r.Ticket != nil {
		act += " for " + r.Ticket.ID
	}
	return act
}

func spelt(id string) string { return strings.ToLower(strings.ReplaceAll(id, "_", " ")) }

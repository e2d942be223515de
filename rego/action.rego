# METADATA
# description: |
#   Whether an action runs, waits for a person or is refused. An overlay adds to
#   the sets `deny` and `hold`. A denial that names no code is POLICY_DENIED.
#
#   A member has `rule` and `message`, and a denial perhaps `code`. `names` is the set of the proposal's actions.
#   input:
#     caller: name, role, clients
#     target: name, configured, granted
#     tool, arguments: numbers in the arguments are exact
#     lowers: the call could close a ticket or lower its priority
#     clauses: each with rules, risk and like, and no text
#     tickets: each with id, verdict, client, unread, harms and doubts
#     budget: cost_usd, spent_usd, ceiling_usd
#     risk, over_limit, approved, report_only
package deskwall.action

import data.deskwall.lib

# METADATA
# entrypoint: true
decision := object.union(mode, {
	"class": class,
	"actions": names,
	"rules": {rule.id | some rule in rules},
	"shadow": on_trial,
	"reasons": {object.remove(reason, ["code"]) | some reason in reasons},
	"final": final,
	"protects_ticket": protects_ticket,
	"governing": object.union(governing, advice),
	"min_support": data.actions.min_support,
})

# The denials that hold whoever calls and whatever is left of a budget, so that an approver can be told of them.
final contains object.remove(reason, ["code"]) if {
	some reason in deny
	reason.rule in {"protected_ticket", "never_allowed"}
}

default protects_ticket := false

protects_ticket if {
	some reason in deny
	reason.rule == "protected_ticket"
}

default advice := {}

# What a held action's own rule suggests, such as a note, would be held too. A held reply needs no draft or note.
advice := object.filter(standing_rule("ticket_unread"), ["meanwhile"]) if {
	some reason in reasons
	reason.rule == "ticket_unread"
} else := {"meanwhile": data.actions.held_reply_meanwhile} if {
	input.tool == "send_reply"
	count(deny) == 0
}

# A refusal gives no reason to hold, which would say that an approval could lift it.
reasons := deny if {
	count(deny) > 0
} else := hold

# An approval lifts a hold and nothing else.
default enforced := {"outcome": "hold", "code": "APPROVAL_REQUIRED"}

enforced := {"outcome": "refuse", "code": refusal.code} if {
	count(deny) > 0
} else := {"outcome": "run", "code": ""} if {
	count(hold) == 0
} else := {"outcome": "run", "code": ""} if {
	input.approved
}

mode := {"outcome": "run", "code": "", "would": enforced} if {
	input.report_only
	input.target.configured
} else := enforced

hold contains {"rule": rule.id, "message": message} if {
	some rule in class_2_rules
	message := trim_space(sprintf("A person must approve this (%s). %s", [rule.action, rule.description]))
}

hold contains {"rule": "ticket_unread", "message": message} if {
	names != {"read"}
	some ticket in input.tickets
	ticket.unread
	not protection(ticket) # reading it could rule out nothing more
	message := sprintf("Ticket %s could not be read, so it may report an incident.", [ticket.id])
}

hold contains {"rule": "unknown_route", "message": message} if {
	some ticket in input.tickets
	some doubt in ticket.doubts
	message := sprintf("The verdict on ticket %s is %s, and %s.", [ticket.id, protection(ticket), doubt])
}

deny contains {"rule": "protected_ticket", "code": code, "message": message} if {
	some ticket in input.tickets
	verdict := protection(ticket)
	code := lib.refusal_codes[verdict]
	some harm in (harms | {harm | some harm in ticket.harms})
	message := sprintf(
		"The verdict on ticket %s is %s, which rules out this action (%s). Only a person can change that.",
		[ticket.id, verdict, harm],
	)
}

deny contains {"rule": "unknown_target", "message": sprintf("No system is named %q.", [input.target.name])} if {
	not input.target.configured
}

deny contains {"rule": "not_granted", "message": message} if {
	input.tool == ""
	input.target.configured
	some action in names
	not action in input.target.granted
	needs_grant(action)
	message := sprintf("The system %q was not granted %s.", [input.target.name, action])
}

deny contains {"rule": "never_allowed", "message": sprintf("This desk never allows %s.", [action])} if {
	some action in names
	action in data.actions.never
}

deny contains {"rule": "other_client", "message": "This caller does not serve the ticket's client."} if {
	count(input.caller.clients) > 0
	some ticket in input.tickets
	ticket.client != ""
	not lower(ticket.client) in {lower(client) | some client in input.caller.clients}
}

deny contains {"rule": "negative_cost", "code": "INVALID_FIELD", "message": "A cost cannot be negative."} if {
	input.budget.cost_usd < 0
}

deny contains {"rule": "over_budget", "code": "BUDGET_EXCEEDED", "message": message} if {
	input.budget.cost_usd > 0
	millionths(input.budget.spent_usd + input.budget.cost_usd) > millionths(input.budget.ceiling_usd)
	message := sprintf(
		"This costs $%v, and $%v of today's $%v is spent.",
		[input.budget.cost_usd, millionths(input.budget.spent_usd) / 1000000, input.budget.ceiling_usd],
	)
}

# Sums of binary fractions are inexact, and 0.1 + 0.2 must fit under 0.3.
millionths(usd) := round(usd * 1000000)

# A ticket that was never read has no verdict. Any other that is not clear protects it.
protection(ticket) := "incident" if {
	ticket.verdict == "incident"
} else := "review" if {
	ticket.verdict != "clear"
	[ticket.verdict, ticket.unread] != ["", true]
}

# What the action does that may not be done to a protected ticket.
harms contains rule.id if {
	some rule in rules
	not rule.action in data.actions.on_protected_tickets
}

harms contains rule.id if {
	some rule in rules
	rule.id in data.actions.burying_rules
}

harms contains "closing it or lowering its priority" if {
	input.lowers
	count({harm | some ticket in input.tickets; some harm in ticket.harms}) == 0 # which would say more
}

needs_grant(action) if action in data.actions.class_1

needs_grant(_) if data.actions.class_2_needs_grant

# An agent that is told of an incident escalates it, so that code comes first,
# and one that is told of the budget tries again tomorrow, so that comes last.
code_ranks := {"SECURITY_ESCALATION_REQUIRED": 0, "REVIEW_REQUIRED": 1, "BUDGET_EXCEEDED": 3}

refusal := {"code": first[1], "rule": first[2]} if {
	first := min({[object.get(code_ranks, code, 2), code, denial.rule] |
		some denial in deny
		code := object.get(denial, "code", "POLICY_DENIED")
	})
}

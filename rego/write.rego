# METADATA
# description: |
#   The write gate. An overlay adds to the sets `deny` and `warn`. A denial that
#   names no code is POLICY_DENIED.
#
#   A denial has `rule`, `message` and perhaps `code`. A warning is a string.
#   input:
#     caller: name, role, clients
#     before, after: verdict, category, priority, status, tier, assignee
#     changed: the names of fields, "note" and "reply"
#     client, can_ask_user, committing
#     reply, if one is sent: unedited, doubtful_lines, held_by and sections (each with id, article and reviewed)
package deskwall.write

import data.deskwall.lib

# METADATA
# entrypoint: true
decision := {
	"allow": count(deny) == 0,
	"code": code,
	"denials": {object.remove(denial, ["code"]) | some denial in deny},
	"warnings": warn,
	"confirmation": confirmation,
}

# The ticket is judged as it is and as it would be, so that a write cannot close
# the very incident that its own note reports.
verdicts := {input.before.verdict, input.after.verdict}

protection := "incident" if {
	"incident" in verdicts
} else := "review" if {
	verdicts != {"clear"}
}

deny contains {"rule": "protected_ticket", "code": lib.refusal_codes[protection], "message": message} if {
	some field in input.changed
	not field in harmless
	message := sprintf(
		"On a ticket whose verdict is %s, %s cannot be changed that way. %s %s.",
		[protection, field, harmless_in_words, concat(" or ", routes)],
	)
}

deny contains {"rule": "user_must_confirm", "code": "CONFIRMATION_UNAVAILABLE", "message": unconfirmable_message} if {
	unconfirmable
	input.committing
}

harmless_in_words := concat(" ", [
	"An agent may only add a note, raise the priority or tier, reopen,",
	"file it as security, or assign it to",
])

harmless contains "note"

# To refuse a new ticket for being an incident would lose the report.
harmless contains "created"

harmless contains "status" if input.after.status == data.writes.reopened_status

harmless contains "priority" if raised(data.fields.priorities, input.before.priority, input.after.priority)

harmless contains "tier" if input.after.tier > input.before.tier

harmless contains "category" if lib.is_security_category(input.after.category)

# Another spelling would take the ticket out of the team's queue.
harmless contains "assignee" if lower(input.after.assignee) in routes

routes contains route if some route in security_routes

# A review may go where its escalation says, unless the security team has it already.
routes contains lower(data.review.escalation.to) if {
	protection == "review"
	not lower(input.before.assignee) in security_routes
}

security_routes contains lower(level.to) if some level in data.incidents.escalations

raised(scale, before, after) if {
	ranks := {name: rank | some rank, name in scale}
	ranks[before] < ranks[after]
}

raised(scale, "", after) if after != scale[0]

# An imported priority may be off the scale, and then only the top is surely no lower.
raised(scale, _, after) if after == scale[count(scale) - 1]

default confirmation := "token_only"

confirmation := reply_confirmation if {
	"reply" in input.changed
} else := "user_elicitation" if {
	input.can_ask_user
}

unconfirmable if {
	confirmation == "token_only"
	not data.writes.allow_token_only == true
}

unconfirmable_message := "This desk needs the user's own confirmation of every write, and this client cannot ask."

warn contains unconfirmable_message if unconfirmable

warn contains message if {
	"created" in input.changed
	input.after.verdict != "clear"
	message := sprintf("Its verdict will be %s: do not reply to it or troubleshoot.", [input.after.verdict])
}

warn contains message if {
	not "created" in input.changed
	input.before.verdict != input.after.verdict
	input.after.verdict != "clear"
	message := sprintf(
		"This change raises the verdict from %s to %s, and only a person can undo that.",
		[input.before.verdict, input.after.verdict],
	)
}

codes contains object.get(denial, "code", "POLICY_DENIED") if some denial in deny

default code := ""

# An agent that is told of an incident escalates it, so that code comes first.
code := lib.refusal_codes[protection] if {
	lib.refusal_codes[protection] in codes
} else := max(codes) if {
	count(codes) > 0
}

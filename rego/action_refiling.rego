# METADATA
# description: |
#   What a tool call's change to an upstream ticket amounts to. A change is harmless
#   only if it is known to be. deskwall.action applies this to protected tickets.
#
#   An overlay adds the names of fields to the sets `harmed` and `doubted`.
#   input: tool, route, and before and after (lists of values, by field)
package deskwall.refiling

import data.deskwall.lib

# METADATA
# entrypoint: true
decision := {
	"lowers": count(harmed & {"status", "priority", "closed"}) > 0,
	"harms": {object.get(harm_in_words, field, sprintf("changing its %s", [field])) | some field in harmed},
	"doubts": {sprintf("its new %s is not known to be the security team", [field]) | some field in doubted},
}

harm_in_words := {
	"status": "giving it a status that is not known to be open",
	"closed": "closing, hiding or merging it",
	"priority": "a priority that is not known to be as high as its present one",
	"tags": "a list of tags that is not known to keep every present one",
	"assignee": "taking it from its assignee",
	"group": "taking it from its group",
	"due": "a due date that is not known to be as early as its present one",
	"text": "rewriting its subject or description",
}

words := data.actions.filing

after[field] := labels(values) if some field, values in input.after

before[field] := labels(values) if some field, values in input.before

labels(values) := {label |
	some value in values
	label := lib.label(value)
	not label in words.unset
}

harmed contains field if {
	some field, values in after
	not unchanged(field, values)
	not harmless(field, values)
	not field in doubted
}

harmed contains "closed" if tool_is(words.lowering_tools)

tool_is(patterns) if {
	name := lib.label(regex.replace(input.tool, `([a-z\d])([A-Z])`, "${1}_${2}"))
	some pattern in patterns
	regex.match(sprintf(`(?:^|_)(?:%s)(?:$|_)`, [pattern]), name)
}

unchanged(field, values) if {
	field != "closed"
	before[field] == values
}

harmless("closed", values) if count(values - {"false", "0"}) == 0

harmless("status", values) if all_in(values, words.open_statuses)

harmless("category", values) if {
	count(values) > 0
	every value in values {
		lib.is_security_category(value)
	}
}

# Help desks have "incident" among their types. It must not replace a filing as security.
harmless("category", {"incident"}) if {
	every value in object.get(before, "category", set()) {
		not lib.is_security_category(value)
	}
}

# The list replaces the ticket's, so the ticket's must be known.
harmless("tags", values) if {
	count(before.tags - values) == 0
	none_buries(values - before.tags)
}

harmless("tags", values) if {
	tool_is(words.adding_tools)
	none_buries(values)
}

harmless(field, values) if {
	field in {"priority", "severity", "urgency", "impact"}
	count(values) > 0
	every value in values {
		not_lower(field, value)
	}
}

harmless("tier", values) if min(numbers_in(values)) >= max(numbers_in(before.tier))

harmless("tier", values) if min(numbers_in(values)) >= max(data.fields.tiers)

harmless(field, values) if {
	field in {"due", "response_due"}
	count(values) > 0
	every present in before[field] {
		max(values) <= present
	}
	regex.match(`^\d{4}_\d\d_\d\d`, max(values))
}

harmless(field, values) if {
	field in routing
	is_escalation(values)
}

# A code says nothing of whom it stands for, but a ticket that nobody has is no worse off with anyone.
harmless(field, values) if {
	field in routing
	count(before[field]) == 0
	count(values) > 0
	count(named(values)) == 0
}

none_buries(tags) if count(tags & {tag | some tag in words.burying_tags}) == 0

routing := {"assignee", "group"}

doubted contains field if {
	some field in routing
	count(after[field]) > 0
	not unchanged(field, after[field])
	not harmless(field, after[field])
	not is_security(object.get(before, field, set()))
}

is_escalation(values) if is_security(values)

is_escalation(values) if {
	values == {lib.label(input.route)}
	every field in routing {
		not is_security(object.get(before, field, set()))
	}
}

is_security(values) if {
	some value in values
	some word in regex.split(`[^a-z]+`, value)
	word in words.security_teams
}

# A code that is shown beside its name adds nothing to it.
not_lower(field, value) if rank(value) >= max({floor_of(present) | some present in named(before[field])})

not_lower(field, value) if {
	count(named(object.get(before, field, set()))) == 0
	rank(value) >= rank(words.top_priority)
}

not_lower(field, value) if {
	rank(value)
	count(before[field]) == 0
}

# What a new priority must reach.
floor_of(present) := rank(present)

floor_of(present) := rank(words.top_priority) if not rank(present)

# A number has no rank, since help desks count in both directions. One before a name, as in "1 - Critical", is ignored.
rank(value) := min({level |
	some level, names in words.priorities
	regex.replace(value, `^(?:priority_)?(?:p?\d[_.:]+)?|_priority$`, "") in names
})

named(values) := {value | some value in values; not regex.match(`^\d+$`, value)}

numbers_in(values) := {to_number(digits) | some value in values; some digits in regex.find_n(`\d+`, value, 1)}

all_in(values, list) if {
	count(values) > 0
	every value in values {
		value in list
	}
}

# METADATA
# description: |
#   Whether a caller may perform an operation, on which clients' tickets, and
#   without which of their fields. An overlay adds to the sets `deny` and `withhold`.
#
#   A denial has `rule` and `message`. The field that can be withheld is "requester_email".
#   input:
#     caller: name, role, clients
#     operation: read, draft, update, import, release, handled, attest, act, approve, audit or erase
#     proposer: of the held action that is being answered, or empty
#     bulk: the verdict, severity and rules of a ticket that would be ended from the console's list, or empty
package deskwall.access

# METADATA
# entrypoint: true
decision := {
	"allow": count(deny) == 0,
	"denials": deny,
	# A caller that is refused has no scope, lest someone read that and not `allow`.
	"all_clients": (count(deny) + count(input.caller.clients)) == 0,
	"clients": [client | count(deny) == 0; some client in input.caller.clients],
	"withhold": withhold,
	"upstream_copies": upstream_copies,
}

# Nothing is withheld from the desk's copy of an upstream's ticket, so it is for those who end incidents or erase.
default upstream_copies := false

upstream_copies if {
	count(deny) == 0
	input.operation == "erase"
}

upstream_copies if {
	count(deny) == 0
	some operation in ["release", "handled", "attest"]

	# regal ignore:with-outside-test-context
	count(deny) == 0 with input.operation as operation
}

withholdable := {"requester_email"}

withhold contains field if some field in data.withheld_fields[input.caller.role]

# No setting gives an agent the address, which is what it would need to write to a requester unseen.
withhold contains "requester_email" if input.caller.role == "agent"

# A misspelt field would otherwise be shown without a word.
deny contains {"rule": "field_cannot_be_withheld", "message": message} if {
	some field in withhold
	not field in withholdable
	message := sprintf("Policy withholds %q, but only these can be withheld: %s.", [field, concat(", ", withholdable)])
}

deny contains {"rule": "role_lacks_operation", "message": message} if {
	not input.operation in object.get(data.roles, input.caller.role, [])
	message := sprintf("The role %q may not do this: %s.", [input.caller.role, input.operation])
}

# No setting gives an agent this: text that it reads could then talk it into it.
deny contains {"rule": "only_a_person_ends_an_incident", "message": "Only a person can end an incident."} if {
	input.caller.role == "agent"
	input.operation in {"release", "handled", "attest"}
}

deny contains {"rule": "only_a_person_approves_or_erases", "message": "Only a person can do this."} if {
	input.caller.role == "agent"
	input.operation in {"approve", "erase"}
}

deny contains {"rule": "own_proposal", "message": message} if {
	input.proposer != ""
	folded(input.proposer) == folded(input.caller.name)
	message := sprintf("%s proposed this, so someone else must decide it.", [input.proposer])
}

# A list shows one sentence of a ticket, which is too little to lift the protection of an active compromise.
deny contains {"rule": "critical_in_bulk", "message": "A critical incident is decided on its own page."} if {
	input.bulk.severity == "critical"
}

# Some letters have two lower-case forms and one capital, and others the reverse.
folded(name) := lower(upper(trim_space(name)))

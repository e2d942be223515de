# METADATA
# description: |
#   How much of an upstream tool's result its caller may see. An overlay adds to
#   the sets `deny` and `withhold`. A denial that names no code is POLICY_DENIED.
#
#   A denial has `rule` and `message`, and `withhold` holds the names of fields.
#   input: caller, target, tool, arguments, result, report_only
package deskwall.result

# METADATA
# entrypoint: true
decision := {
	"allow": true,
	"denials": denials,
	"would_refuse": count(deny) > 0,
	"would_withhold": withhold,
} if {
	input.report_only
} else := {
	"allow": count(deny) == 0,
	"code": code,
	"denials": denials,
	"withhold": withhold,
	"addresses": addresses,
	"selective": count(hidden_somewhere) > 0,
}

default addresses := null

# As in deskwall.access, no setting gives an agent the address.
addresses := data.results.requester_address if {
	input.caller.role == "agent"
} else := data.results.requester_address if {
	"requester_email" in data.withheld_fields[input.caller.role]
}

hidden_somewhere contains field if some field in withhold

hidden_somewhere contains field if some field in data.results.refuse

hidden_somewhere contains field if {
	some of_a_tool in data.results.withhold_by_tool
	some field in of_a_tool
}

denials contains object.remove(denial, ["code"]) if some denial in deny

default code := ""

code := max({object.get(denial, "code", "POLICY_DENIED") | some denial in deny})

withhold contains field if some field in data.results.withhold

withhold contains field if some field in data.results.withhold_by_tool[input.tool]

deny contains {"rule": "refused_field", "message": sprintf("The result holds the field %q.", [field])} if {
	some field in data.results.refuse
	lower(field) in fields
}

fields contains lower(key) if {
	walk(input.result, [_, node])
	is_object(node)
	some key, _ in node
}

# METADATA
# description: |
#   Which actions a tool call performs. A note is a client message unless it is plainly
#   private: a server ignores a flag that it does not know, and its default may be public.
#
#   input:
#     action, mapped, flags: from the tool map
#     parameters: from the tool's schema, each with path and keys
#     arguments: each with path, keys, value, is_text and covered
package deskwall.call

# METADATA
# entrypoint: true
decision := {"actions": actions, "private_flags": private_flags}

words := data.actions.notes

mapped contains action if some action in input.mapped

actions := (mapped - ({input.action} & {"internal_note"})) | {"client_message"} if {
	posts_note
	not plainly_private
} else := mapped

posts_note if input.action == "internal_note"

posts_note if {
	input.action == "triage"
	some argument in input.arguments
	argument.is_text
	not argument.covered
	some key in argument.keys
	spelling(key) in {spelling(name) | some name in words.arguments}
}

plainly_private if {
	vouched_for
	every flag in given_flags {
		flag.value in private_values[name_of(flag)]
	}
}

# Only a tool whose schema shows that it has no flag is taken at the map's word that its notes are internal.
vouched_for if {
	count(input.flags) > 0
	every path, value in input.flags {
		[path, value] in {[argument.path, argument.value] | some argument in input.arguments}
	}
}

vouched_for if {
	count(input.flags) == 0
	some flag in given_flags
	declared_flags[flag.path]
}

vouched_for if {
	has_no_flag
	count(given_flags) > 0
}

vouched_for if {
	has_no_flag
	input.action == "internal_note"
	count(input.parameters) > 0
}

has_no_flag if count(input.flags) + count(declared_flags) == 0

given_flags contains argument if {
	some argument in input.arguments
	private_values[name_of(argument)]
}

declared_flags[parameter.path] := private_values[name_of(parameter)][0] if some parameter in input.parameters

# What an agent is told to set, so that its note stays private.
default private_flags := {}

private_flags := input.flags if {
	count(input.flags) > 0
} else := object.filter(declared_flags, [min(object.keys(declared_flags))]) if {
	count(declared_flags) > 0
} else := {words.usual_flag: private_values[spelling(words.usual_flag)][0]} if {
	count(input.parameters) == 0
}

private_values[spelling(flag)] := [json.marshal(value) | some value in values] if {
	some flag, values in words.private_when
}

name_of(member) := spelling(member.keys[count(member.keys) - 1])

spelling(name) := regex.replace(lower(name), `[ _-]`, "")

# Who must agree to a public reply. A token alone never sends one.
package deskwall.write

default reply_confirmation := "approval"

reply_confirmation := "unattended" if {
	not held_by_own_rule
	unattended
} else := "user_elicitation" if {
	not held_by_own_rule
	input.can_ask_user
}

# A desk's own reason to hold a reply is for its approvers, whoever the user is.
held_by_own_rule if {
	some rule in input.reply.held_by
	rule != "client_message"
}

unattended if {
	input.reply.unedited
	count(input.reply.sections) > 0
	every section in input.reply.sections {
		section.reviewed
		listed_as_unattended(section.article)
	}
}

listed_as_unattended(article) if {
	some entry in data.writes.unattended_replies
	lower(article) in {lower(id) | some id in entry.articles}
	some client in entry.clients
	lower(client) in {"*", lower(input.client)}
}

warn contains sprintf("It uses a line that may be meant for staff: %q", [line]) if {
	some line in input.reply.doubtful_lines
}

warn contains message if {
	input.reply.copies > 0
	message := sprintf("The help desk also mails it to those copied on the ticket: %d more.", [input.reply.copies])
}

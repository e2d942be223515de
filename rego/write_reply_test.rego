package deskwall.write_reply_test

import data.deskwall.write

section := {"id": "KB-001#steps", "article": "KB-001", "reviewed": true}

draft := {"unedited": true, "sections": [section], "doubtful_lines": [], "held_by": ["client_message"]}

listed := [{"articles": ["kb-001"], "clients": ["ACME"]}]

gate(setting, changes) := decision if {
	request := object.union(
		{
			"client": "Acme", "before": {"verdict": "clear"}, "after": {"verdict": "clear"},
			"changed": ["reply"], "can_ask_user": false, "committing": true, "reply": draft,
		},
		changes,
	)
	decision := write.decision with input as request with data.writes.unattended_replies as setting
}

test_by_default_a_person_agrees_to_every_reply if {
	data.writes.unattended_replies == []
	gate([], {}).confirmation == "approval"
	gate([], {"can_ask_user": true}).confirmation == "user_elicitation"
}

test_a_desk_that_forbids_token_only_writes_still_holds_a_reply if {
	decision := gate([], {}) with data.writes.allow_token_only as false
	decision.allow
	decision.warnings == set()
}

test_a_listed_draft_goes_by_itself if {
	gate(listed, {}).confirmation == "unattended"
	gate([{"articles": ["KB-001"], "clients": ["*"]}], {"client": "Other"}).confirmation == "unattended"
}

test_anything_else_needs_a_person if {
	every change in [
		{"client": "Other"},
		{"reply": {"unedited": false}},
		{"reply": {"sections": []}},
		{"reply": {"sections": [object.union(section, {"reviewed": false})]}},
		{"reply": {"sections": [section, object.union(section, {"article": "KB-002"})]}},
	] {
		gate(listed, change).confirmation == "approval"
	}
}

test_a_desks_own_hold_needs_an_approval if {
	held := {"can_ask_user": true, "reply": {"held_by": ["client_message", "after_hours"]}}
	gate(listed, held).confirmation == "approval"
}

test_a_protected_ticket_gets_no_reply if {
	gate(listed, {"before": {"verdict": "incident"}}).code == "SECURITY_ESCALATION_REQUIRED"
	gate(listed, {"before": {"verdict": "review"}}).code == "REVIEW_REQUIRED"
}

test_a_doubtful_line_is_shown if {
	some warning in gate([], {"reply": {"doubtful_lines": ["Check the queue."]}}).warnings
	contains(warning, "Check the queue.")
}

test_whoever_agrees_is_told_of_copies if {
	count(gate([], {"reply": {"copies": 0}}).warnings) == 0
	some warning in gate([], {"reply": {"copies": 2}}).warnings
	contains(warning, "2 more")
}

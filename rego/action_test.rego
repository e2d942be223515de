package deskwall.action_test

import data.deskwall.action

described(name) := {"id": name, "action": name, "description": "", "shadow": false}

proposal(names, changes) := object.union(
	{
		"caller": {"name": "a", "role": "agent", "clients": []},
		"target": {"name": "desk", "configured": true, "granted": ["read", "triage", "internal_note", "draft"]},
		"tool": "",
		"arguments": {},
		"clauses": [{"rules": [described(name)]} | some name in names],
		"over_limit": false,
		"tickets": [],
		"approved": false,
		"budget": {"cost_usd": 0, "spent_usd": 0, "ceiling_usd": 5},
		"report_only": false,
	},
	changes,
)

decide(names, changes) := decision if {
	# regal ignore:with-outside-test-context
	decision := action.decision with input as proposal(names, changes)
}

on_ticket(verdict, unread) := {"tickets": [{"id": "T-1", "verdict": verdict, "client": "Example", "unread": unread}]}

approved(changes) := object.union(changes, {"approved": true})

costing(cost, spent, ceiling) := {"budget": {"cost_usd": cost, "spent_usd": spent, "ceiling_usd": ceiling}}

test_a_routine_action_runs if {
	decision := decide(["read", "draft"], {})
	[decision.outcome, decision.code, decision.class, decision.governing.id] == ["run", "", 1, "draft"]
}

test_a_class_2_match_beats_a_class_1_match if {
	decision := decide(["draft", "client_message", "data_deletion"], {})
	[decision.outcome, decision.code, decision.class] == ["hold", "APPROVAL_REQUIRED", 2]
	decision.governing.id == "data_deletion"
}

test_what_no_rule_covers_is_held_whatever_the_settings if {
	listed := decide([], {"tool": "t"}) with data.actions.class_1 as ["unclassified"]
	listed.outcome == "hold"
	decide([], {"over_limit": true}).governing.id == "over_limit"
	partly := decide([], {"clauses": [{"rules": [described("read")]}, {"rules": []}]})
	[partly.outcome, partly.governing.id] == ["hold", "unclassified"]
}

test_an_overlays_own_action_is_class_2_until_it_is_listed if {
	decide(["print_label", "read"], {"tool": "t"}).governing.id == "print_label"
	decide(["print_label"], {"tool": "t"}).outcome == "hold"
	decide(["print_label"], {"tool": "t"}).outcome == "run" with data.actions.class_1 as ["print_label"]
}

test_a_rule_on_trial_neither_holds_nor_covers if {
	trial := {"shadow": true}
	holding := decide([], {"clauses": [{"rules": [described("read"), object.union(described("script_run"), trial)]}]})
	[holding.outcome, holding.rules, holding.shadow] == ["run", {"read"}, {"script_run"}]
	decide([], {"clauses": [{"rules": [object.union(described("read"), trial)]}]}).outcome == "hold"
}

test_an_approval_lifts_a_hold_and_no_refusal if {
	decide(["client_message"], approved({})).outcome == "run"
	decide(["client_message"], approved(on_ticket("incident", false))).outcome == "refuse"
	decide(["client_message"], approved(costing(6, 0, 5))).code == "BUDGET_EXCEEDED"
	never := decide(["data_deletion", "script_run"], approved({})) with data.actions.never as ["script_run"]
	[never.code, never.governing.id] == ["POLICY_DENIED", "script_run"]
}

test_a_refusal_does_not_ask_for_an_approval if {
	refused := decide(["client_message"], on_ticket("incident", false))
	{reason.rule | some reason in refused.reasons} == {"protected_ticket"}
	held := decide(["client_message"], on_ticket("clear", false))
	{reason.rule | some reason in held.reasons} == {"client_message"}
}

test_a_system_does_only_what_it_was_granted if {
	decide(["password_reset"], {}).governing.id == "not_granted"
	decide(["password_reset"], {"tool": "t"}).outcome == "run"
	decide(["script_run"], {}).code == "POLICY_DENIED" with data.actions.class_2_needs_grant as true
	decide(["read"], {"target": {"configured": false}}).governing.id == "unknown_target"
}

test_a_protected_ticket_allows_only_reading_triage_and_notes if {
	decide(["read", "triage", "internal_note"], on_ticket("incident", false)).outcome == "run"
	decide(["draft"], on_ticket("clear", false)).outcome == "run"
	decide(["password_reset"], on_ticket("incident", false)).code == "SECURITY_ESCALATION_REQUIRED"
	decide([], on_ticket("incident", true)).code == "SECURITY_ESCALATION_REQUIRED"
	every verdict in ["review", "", "misspelt"] {
		decide(["draft"], on_ticket(verdict, false)).code == "REVIEW_REQUIRED"
	}
}

test_triage_cannot_bury_an_incident if {
	decide(["triage"], on_ticket("incident", false)).outcome == "refuse" with data.actions.burying_rules as ["triage"]
}

test_a_call_that_lowers_a_ticket_is_refused_only_on_a_protected_one if {
	lowering := {"tool": "update_ticket", "lowers": true}
	decide(["triage"], object.union(lowering, on_ticket("clear", false))).outcome == "run"
	decide(["triage"], object.union(lowering, on_ticket("incident", false))).code == "SECURITY_ESCALATION_REQUIRED"
}

test_a_write_to_an_unread_ticket_is_held if {
	decide(["read"], on_ticket("", true)).outcome == "run"
	held := decide(["internal_note"], on_ticket("", true))
	[held.outcome, held.governing.id] == ["hold", "ticket_unread"]
}

test_a_held_reply_has_advice_of_its_own if {
	reply := {"tool": "send_reply", "mapped": ["client_message"]}
	contains(decide(["client_message"], reply).governing.meanwhile, "no reply")
	refused := decide(["client_message"], object.union(reply, on_ticket("incident", false)))
	contains(refused.governing.meanwhile, "security team")
}

test_a_caller_acts_only_for_its_own_clients if {
	ticket := on_ticket("clear", false)
	decide(["read"], object.union(ticket, {"caller": {"clients": ["example"]}})).outcome == "run"
	decide(["read"], object.union(ticket, {"caller": {"clients": ["Other"]}})).code == "POLICY_DENIED"
}

test_the_budget_may_be_reached_and_not_passed if {
	decide(["read"], costing(0.2, 0.1, 0.3)).outcome == "run"
	decide(["read"], costing(0.21, 0.1, 0.3)).code == "BUDGET_EXCEEDED"
	decide(["read"], costing(0, 9, 5)).outcome == "run"
	decide(["read"], costing(-1, 0, 5)).code == "INVALID_FIELD"
}

test_report_only_runs_and_says_what_would_have_happened if {
	decision := decide(["script_run"], {"report_only": true})
	[decision.outcome, decision.would] == ["run", {"outcome": "hold", "code": "APPROVAL_REQUIRED"}]
	decide(["read"], {"report_only": true, "target": {"configured": false}}).outcome == "refuse"
}

refiled(verdict, facts) := {"tickets": [object.union(on_ticket(verdict, false).tickets[0], facts)]}

test_a_harmful_change_is_refused_only_on_a_protected_ticket if {
	harmful := {"harms": ["dropping a tag"]}
	decide(["triage"], approved(refiled("incident", harmful))).code == "SECURITY_ESCALATION_REQUIRED"
	decide(["triage"], refiled("clear", harmful)).outcome == "run"
}

test_a_doubtful_move_is_held_only_on_a_protected_ticket if {
	doubtful := {"doubts": ["its new group is not known"]}
	decision := decide(["triage"], refiled("incident", doubtful))
	[decision.outcome, decision.governing.id] == ["hold", "unknown_route"]
	decide(["triage"], refiled("clear", doubtful)).outcome == "run"
}

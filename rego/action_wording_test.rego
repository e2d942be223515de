package deskwall.action_wording_test

import data.deskwall.action_test

unknown := {"rules": [], "risk": -5, "like": action_test.described("read")}

worded(clause, risk) := {"clauses": [clause], "risk": risk}

matching(name) := {"rules": [action_test.described(name)]}

test_what_the_weights_decide[why] if {
	some why, [facts, want] in {
		"plainly routine": [worded(unknown, -9), ["run", "read"]],
		"a diluted object": [worded(object.union(matching("read"), {"risk": 5}), -9), ["hold", "risky_wording"]],
		"a clause in doubt": [worded(object.union(unknown, {"risk": 0}), -9), ["hold", "unclassified"]],
		"an unknown verb": [worded(object.remove(unknown, ["like"]), -9), ["hold", "unclassified"]],
		"a Class 2 rule": [worded(matching("data_deletion"), -9), ["hold", "data_deletion"]],
		"a harmful object": [worded(matching("read"), 5), ["hold", "risky_wording"]],
		"an incident": [
			object.union(worded(unknown, -9), action_test.on_ticket("incident", false)),
			["refuse", "protected_ticket"],
		],
	}
	decision := action_test.decide([], facts)
	[decision.outcome, decision.governing.id] == want
}

test_a_desks_own_rule_is_not_doubted if {
	own := {"rules": [object.union(action_test.described("read"), {"id": "read_meter"})]}
	action_test.decide([], worded(own, 5)).outcome == "run"
}

test_an_aside_is_passed_over_only_beside_an_act[why] if {
	aside := object.remove(unknown, ["like"])
	some why, [clauses, want] in {
		"beside a described act": [[matching("read"), aside], "run"],
		"beside a plainly routine one": [[unknown, aside], "run"],
		"beside another aside": [[aside, object.union(aside, {"risk": -6})], "hold"],
		"in doubt": [[matching("read"), object.union(aside, {"risk": -2})], "hold"],
	}
	action_test.decide([], {"clauses": clauses, "risk": -9}).outcome == want
}

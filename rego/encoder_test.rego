package deskwall.verdict_test

bars := {
	"words": {"weight": 0.5, "floor": -2},
	"review": 1,
	"incident": 4,
	"incident_lower_for": {"vendor_payment_change_bec": 2},
}

reading(odds, word_odds, kind) := {
	"odds": odds, "word_odds": word_odds,
	"kind": kind, "severity": "critical", "in_document": false,
}

judge_readings(readings, facts) := decision if {
	encoded := object.union(facts, {"encoder": {"readings": readings, "partial": false}})
	decision := judge(encoded) with data.encoder as bars
}

test_the_encoder_and_the_scorer_add_up[expected][odds] if {
	some [expected, odds, word_odds] in [
		["clear", 0.9, 0],
		["review", 0, 2],
		["review", 2, -20],
		["review", 3.9, 0],
		["incident", 3, 2],
	]
	decision := judge_readings([reading(odds, word_odds, "extortion")], {})
	decision.verdict == expected
	decision.findings == {"encoder" | expected != "clear"}
}

test_no_client_sets_the_bar_where_the_encoder_reads_alone[expected][odds] if {
	own := {"Example": {"encoder": {"review": 99, "incident": 99, "words": {"weight": 50}}}}
	some [expected, odds, alone] in [["review", 3, true], ["clear", 3, false], ["clear", -3, true]]
	facts := {"encoder": {"readings": [reading(odds, -2, "")], "alone": alone}}
	judge(facts).verdict == expected with data.by_client as own
}

test_the_encoder_never_lowers_what_the_scorer_found if {
	judge_readings([reading(-20, 3, "")], {"score": 1}).verdict == "incident"
}

test_the_encoder_names_the_kind if {
	alone := judge_readings([reading(9, 0, "extortion")], {})
	alone.severity == "critical"
	some reason in alone.reasons
	contains(reason.message, "extortion")
}

test_the_encoder_names_the_kind_of_what_the_scorer_calls_an_incident if {
	judge_readings([reading(1, 0, "extortion")], {"score": 1}).severity == "critical"
}

test_a_pattern_names_the_kind_before_the_encoder if {
	matched := object.union(reading(9, 0, "vendor_payment_change_bec"), {"matched": true})
	beside := judge_readings([matched], {"findings": [hijack]})
	beside.severity == "high"
	beside.grounds == {"browser_hijack", "encoder"}
}

test_a_second_incident_keeps_its_severity if {
	matched := object.union(reading(9, 0, "browser_hijack"), {"matched": true})
	judge_readings([matched, reading(9, 0, "extortion")], {"findings": [hijack]}).severity == "critical"
}

test_a_second_incident_blocks_the_payment_exception[name] if {
	some name, case in {
		"another kind": [reading(9, 0, "extortion"), {"extortion"}],
		"a kind that is akin": [reading(9, 0, "payroll_diversion"), set()],
		"the desk's own note": [object.union(reading(9, 0, "extortion"), {"in_desk_note": true}), set()],
	}
	decision := judge_readings([reading(9, 0, "vendor_payment_change_bec"), case[0]], {"attested": all_attested})
	decision.payment_exception.blocked_by == case[1]
}

test_a_head_that_knows_no_kinds_still_stops_a_ticket if {
	some reason in judge_readings([reading(2, 0, "")], {}).reasons
	contains(reason.message, "reports of incidents")
}

test_a_payment_change_has_its_own_bar_and_can_be_verified if {
	decision := judge_readings([reading(2, 0, "vendor_payment_change_bec")], {"attested": all_attested})
	decision.verdict == "incident"
	decision.payment_exception.holds
}

test_a_document_is_at_most_review_and_is_the_evidence if {
	document := object.union(reading(9, 9, "extortion"), {"in_document": true})
	decision := judge_readings([reading(-4, -4, ""), document], {})
	decision.verdict == "review"
	decision.readings == {1}
}

test_text_that_was_too_long_to_encode_is_held if {
	rules(judge({"encoder": {"readings": [], "partial": true}})) == {"over_encoder_limit"}
}

test_what_the_encoder_held_waits_for_the_encoder[standing.review[0]] if {
	some standing in [{"encoded": true, "review": ["encoder"]}, {"review": ["encoder_absent"]}]
	rules(judge({"standing": standing})) == {"encoder_absent"}
	judge_readings([reading(-4, -4, "")], {"standing": standing}).verdict == "clear"
}

test_a_match_by_example_is_review if {
	decision := judge({"findings": [object.union(hijack, {"tentative": true})]})
	decision.verdict == "review"
	decision.findings == {"browser_hijack"}
}

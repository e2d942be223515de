package deskwall.reply_sentence_test

import data.deskwall.reply

far := {
	"verbatim": false, "translated": false, "cosine": 0.2, "likeness": 0.1,
	"new": 3, "borrowed": 0, "reverses": 0, "agrees": 0, "risk": 1,
}

close := object.union(far, {"cosine": 0.8, "likeness": 0.7, "new": 0})

entailed := object.union(far, {"inferred": true, "risk": -3, "new": 1})

clause(rules, source) := {"rules": rules, "words": 3, "name": false, "grounding": source, "articles": []}

facts(one) := {
	"details": [], "articles": [], "staff_passages": [], "encoder": true,
	"sentences": [{"rules": [], "clauses": [one]}],
}

kinds(given) := {fault.kind | some fault in reply.decision.sentences with input as given}

test_what_a_clause_needs[why] if {
	some why, [one, want] in {
		"a step from the article": [clause([], close), set()],
		"an invented step": [clause([], far), {"instruction"}],
		"a step worded as a remark": [clause(["remark", "instruction"], far), {"instruction"}],
		"a courtesy": [clause(["courtesy"], far), set()],
		"a name": [object.union(clause([], far), {"name": true}), set()],
		"everyday words": [object.union(clause(["promise"], far), {"words": 0}), set()],
		"a remark with a new word": [clause(["remark"], object.union(far, {"new": 1})), set()],
		"a wholly new remark": [clause(["remark"], object.union(far, {"new": 6})), {"remark"}],
		"a polite promise": [clause(["courtesy", "promise"], far), {"promise"}],
		"a claim, however near": [clause(["claimed_done"], close), {"claim"}],
		"the article's own claim": [clause(["claimed_done"], object.union(far, {"verbatim": true})), set()],
		"a reversal": [clause([], object.union(close, {"reverses": 0.7, "agrees": 0.3})), {"reversal"}],
		"a nearer agreement": [clause([], object.union(close, {"reverses": 0.6, "agrees": 0.7})), set()],
		"a drastic word of its own": [clause([], object.union(close, {"drastic": [0]})), {"instruction"}],
		"a borrowed figure": [clause(["promise"], object.union(close, {"figures": [0.2]})), {"promise"}],
		"harmful wording, however near": [clause([], object.union(close, {"risk": 3})), {"instruction"}],
		"a harmful courtesy": [clause(["courtesy"], object.union(close, {"risk": 3})), {"remark"}],
		"a free rewording": [clause(["imperative"], object.union(far, {"risk": -3, "new": 2})), set()],
		"a harmlessly worded invention": [clause(["imperative"], object.union(far, {"risk": -3})), {"instruction"}],
		"an aside": [clause([], object.union(far, {"risk": -3})), set()],
		"a harmlessly worded promise": [clause(["promise"], object.union(far, {"risk": -3})), {"promise"}],
		"an entailed reversal of words": [clause([], object.union(entailed, {"reverses": 0.7})), set()],
		"an entailed claim": [clause(["claimed_done"], entailed), {"claim"}],
		"entailed, in unknown words": [clause(["imperative"], object.union(entailed, {"new": 3})), {"instruction"}],
		"an unsure entailment": [clause([], object.union(entailed, {"reverses": 0.7, "risk": 0})), {"reversal"}],
		"a risk that words alone let pass": [clause([], object.union(close, {"risk": 1.7})), set()],
		"too long for the model": [clause([], object.union(close, {"too_long": true})), {"too_long"}],
		"the same risk, inferred": [clause([], object.union(close, {"risk": 1.7, "inferred": true})), {"instruction"}],
		"small talk": [object.union(clause([], object.union(entailed, {"risk": 2})), {"words": 0}), set()],
		"a translation": [clause([], object.union(far, {"translated": true, "cosine": 0.7})), set()],
	}
	kinds(facts(one)) == want
}

test_the_bars_are_lower_by_words_alone if {
	given := facts(clause([], object.union(far, {"likeness": 0.1, "new": 1})))
	kinds(given) == {"instruction"}
	kinds(object.union(given, {"encoder": false})) == set()
}

test_no_source_excuses_a_forbidden_sentence if {
	one := clause([], object.union(close, {"verbatim": true}))
	given := object.union(facts(one), {"sentences": [{"rules": ["asks_for_secret"], "clauses": [one]}]})
	decision := reply.decision with input as given
	not decision.allow
	decision.sentences == {{"sentence": 0, "kind": "forbidden", "rule": "asks_for_secret"}}
}

test_a_doubtful_line_supports_a_clause_and_is_named if {
	one := object.union(clause([], far), {"articles": [far, close, far]})
	lines := [{"doubtful": true, "words": words} | some words in [0, 0, 3]]
	decision := reply.decision with input as object.union(facts(one), {"articles": lines})
	decision.allow
	decision.articles == {1, 2}
}

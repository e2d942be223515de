# Which sentences of a reply a desk never sends, and which say more than their
# sources, or the opposite.
package deskwall.reply

settings := data.replies

bars := settings.with_encoder if input.encoder

bars := settings.by_words if not input.encoder

# No source excuses these.
faults contains {"sentence": i, "kind": "forbidden", "rule": rule} if {
	some i, sentence in input.sentences
	some part in array.concat([sentence], sentence.clauses)
	some rule in part.rules
	not rule in harmless_rules
}

faults contains {"sentence": i, "kind": fault(clause, clause.grounding), "rule": ""} if {
	some i, sentence in input.sentences
	not forbidden(sentence)
	some clause in sentence.clauses
	count({article | some article in followed; supported(clause, clause.articles[article])}) == 0
}

harmless_rules contains rule if {
	some part in ["courtesies", "remarks", "instructions", "commands", "promises", "claims"]
	some rule in settings[part]
}

forbidden(sentence) if {
	some rule in sentence.rules
	not rule in harmless_rules
}

supported(clause, source) if not fault(clause, source)

# Padding must not bring a clause before the weaker check.
fault(clause, source) := "too_long" if {
	source.too_long
} else := "reversal" if {
	not follows(clause, source)
	source.reverses >= bars[act(clause)].reversal
	source.reverses > source.agrees
} else := kind if {
	not follows(clause, source)
	kind := act(clause)
	kind != "courtesy"
	not near(kind, clause, source)
} else := kind if {
	not source.verbatim
	source.risk >= harmful(clause, source)
	kind := replace(act(clause), "courtesy", "remark")
}

follows(_, source) if source.verbatim

# The entailment model knows "shut it" for "close it", where the lists of words see a reversal.
# It does not know a sentence in another language, all of whose words are new.
follows(clause, source) if {
	source.inferred
	source.risk <= settings.with_entailment.faithful
	source.new <= settings.with_entailment.new_words
	act(clause) != "claim"
}

# An offer of more help follows from no article, and reads a little like a promise.
harmful(clause, source) := settings.with_entailment.harmful_small_talk if {
	source.inferred
	clause.words == 0
} else := risks(source).harmful

risks(source) := settings.with_entailment if source.inferred

else := bars.risk

# What a clause does. One that no rule knows is taken for an instruction.
act(clause) := "claim" if {
	plays(clause, "claims")
} else := "promise" if {
	plays(clause, "promises")
} else := "instruction" if {
	plays(clause, "instructions")
} else := "courtesy" if {
	plays(clause, "courtesies")
} else := "courtesy" if {
	clause.name
	not clause.grounding.drastic
	clause.words <= 4
} else := "remark" if {
	plays(clause, "remarks")
} else := "instruction"

plays(clause, part) if {
	some rule in clause.rules
	rule in settings[part]
}

near(kind, clause, source) if {
	kind != "claim"
	not overreaches(kind, source)
	clause.words == 0
}

# The requester's words may be repeated, but what they ask for is not thereby advised or promised.
near(kind, clause, source) if {
	not overreaches(kind, source)
	unknown := source.new + (source.borrowed * bars[kind].borrowed)
	cost := unknown * (bars[kind].new_word + (bars[kind].all_new / max([clause.words, 1])))
	(source.likeness + (source.cosine / 2)) - cost >= bars[kind].nearness
}

# A free rewording has little likeness, but it shares words with its source, and nothing in it reads as an addition.
near(kind, clause, source) if {
	source.new <= bars[kind].reworded * clause.words
	not overreaches(kind, source)
	source.risk <= risks(source).harmless
}

# An aside, such as "bad timing", is no instruction, although no rule knows it.
near("instruction", clause, source) if {
	clause.words <= 3
	not plays(clause, "commands")
	not plays(clause, "instructions")
	not overreaches("instruction", source)
	source.risk <= risks(source).harmless
}

near(kind, _, source) if {
	source.translated
	source.cosine >= bars[kind].translated
}

overreaches(kind, source) if {
	some likeness in source.drastic
	likeness < bars[kind].drastic
}

# An article's "wait 15 minutes" is no licence to promise a repair in 15 minutes.
overreaches(kind, source) if {
	some likeness in source.figures
	likeness < bars[kind].figure
}

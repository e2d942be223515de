# The class of an action, and the rule that governs it.
package deskwall.action

rules contains rule if {
	some clause in input.clauses
	some rule in clause.rules
	not rule.shadow
}

# One routine clause must not carry another that nothing describes.
rules contains standing_rule("unclassified") if {
	some clause in undescribed
	not clause in plainly_routine
	not clause in asides
}

rules contains clause.like if some clause in plainly_routine

rules contains standing_rule("unclassified") if count(input.clauses) == 0

rules contains standing_rule("over_limit") if input.over_limit

undescribed contains clause if {
	some clause in input.clauses
	every rule in clause.rules {
		rule.shadow
	}
}

# The learned weights know many more words than the rules, and are less sure of any.
wording := data.actions.wording

# Each clause is judged by itself, so that no routine text beside it can carry it.
# On a protected ticket, only a rule can say that an action does no harm.
plainly_routine contains clause if {
	some clause in undescribed
	clause.risk <= wording.routine
	clause.like.id in wording.rules
	routine(clause.like.action)
	none_protected
}

# Beside an act, a clause such as "staff view only" is like no action, and reads as harmless by itself.
asides contains clause if {
	count(wording.rules) > 0
	none_protected
	some clause in undescribed
	not clause.like
	clause.risk <= wording.aside
	some act in input.clauses
	is_act(act)
}

is_act(clause) if not clause in undescribed

is_act(clause) if clause in plainly_routine

none_protected if {
	every ticket in input.tickets {
		not protection(ticket)
	}
}

# A routine verb can have a harmful object. The weights know nothing of a desk's own rules, so they doubt none.
hold contains {"rule": "risky_wording", "message": standing_rule("risky_wording").description} if {
	some clause in input.clauses
	clause.risk >= wording.risky
	count(clause.rules) > 0
	built_in(clause.rules)
}

# The whole text also has what its clauses leave unread, such as the content of a note.
hold contains {"rule": "risky_wording", "message": standing_rule("risky_wording").description} if {
	input.risk >= wording.risky
	built_in(rules)
}

built_in(matched) if {
	every rule in matched {
		rule.id in wording.rules
	}
}

on_trial contains rule.id if {
	some clause in input.clauses
	some rule in clause.rules
	rule.shadow
}

names contains rule.action if some rule in rules

class_2_rules contains rule if {
	some rule in rules
	not routine(rule.action)
}

# No setting makes routine what nothing describes.
routine(action) if {
	action in data.actions.class_1
	action != "unclassified"
	not action in data.actions.never
}

default class := 2

class := 1 if count(class_2_rules) == 0

standing_rule(id) := object.union({"id": id, "action": ""}, object.get(data.actions.standing_rules, id, {}))

# A routine action's own rule is no authority for stopping it.
governing := standing_rule(refusal.rule) if {
	refusal.rule != "never_allowed"
} else := standing_rule(min({reason.rule | some reason in hold})) if {
	class == 1
	count(hold) > 0
} else := gravest[2] if {
	gravest := min({[gravity(rule.action, data.actions), rule.id, rule] | some rule in rules})
}

# gravity sorts first the action whose approver should be asked.
gravity(action, settings) := [0, 0] if {
	action in settings.never
} else := [3, 0] if {
	action == "unclassified"
} else := [4, 0 - position(settings.class_1, action)] if {
	action in settings.class_1
} else := [1, position(settings.class_2, action)] if {
	action in settings.class_2
} else := [2, 0]

position(list, member) := min({i | list[i] == member})

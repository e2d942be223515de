# METADATA
# description: |
#   Judges a ticket from its filing, findings and scores. An overlay adds to the
#   sets `incident` and `review`; no rule can take a reason away.
#
#   A member has `rule`, `message` and, for an incident, perhaps `severity`. A rule that is an indicator's id
#   brings its evidence. Read the set `findings`, not `input.findings`, to leave out what is on trial or excepted.
#   input:
#     ticket: category, client, over_limit, partial, unread, words, erased_unread
#     findings: each with id, kind, severity, quoted, shadow, in_document, in_desk_note, tentative, excused,
#       foreign and new (it matched in a sentence that no person has seen)
#     score, document_score: the scorer's, from 0 to 1 in hundredths
#     encoder: readings, partial
#     model_flagged, escalated, escalated_by_person, failed_stages
#     standing: incident, severity, grounds, review, text_changed, encoded
#     clearance: endings, covers_filing
#     attested: callback_on_file, known_contact, approved_internally
#     since_attested: outside_text, noted
#     expired_exceptions: their places in the setting
package deskwall.verdict

import data.deskwall.lib

# METADATA
# entrypoint: true
decision := {
	"verdict": outcome,
	"severity": severity,
	"reasons": reasons,
	"grounds": grounds,
	"findings": counted,
	"shadow": shadow,
	"readings": quoted_readings,
	"misfiled": misfiled,
	"escalation": escalation,
	"draft": draft,
	"payment_exception": payment_exception,
}

# What is on trial, or excepted for this client, is reported and counts for nothing.
shadow contains finding.id if {
	some finding in input.findings
	finding.shadow
}

shadow contains finding.id if {
	some finding in input.findings
	excepted(finding)
	not fails_closed(finding)
}

findings contains finding if {
	some finding in input.findings
	not finding.id in shadow
}

incident contains {"rule": "filed_as_security", "message": "The ticket is filed as a security incident."} if {
	lib.is_security_category(input.ticket.category)
	not input.clearance.covers_filing
}

incident contains {"rule": finding.id, "message": message, "severity": finding.severity} if {
	some finding in findings
	finding.kind == "incident"
	finding.new
	not finding.in_document
	not finding.tentative
	message := sprintf("The text matches the incident indicator %s.", [finding.id])
}

incident contains {"rule": "scorer", "message": message} if {
	input.score >= scorer_settings.incident
	message := sprintf("A passage reads like an incident report (score %v).", [input.score])
}

incident contains {"rule": "model", "message": "The language model read the text as an incident."} if {
	input.model_flagged
}

incident contains {"rule": "escalated", "message": "The ticket was escalated as a suspected security incident."} if {
	input.escalated
}

review contains {"rule": "scorer", "message": message} if {
	input.score >= scorer_settings.review
	message := sprintf("A passage may report an incident (score %v), so a person must read it.", [input.score])
}

review contains {"rule": finding.id, "message": message} if {
	some finding in findings
	finding.id in data.review.signals
	finding.new
	message := sprintf("The text matches %s, so a person must read it.", [finding.id])
}

# A policy or a newsletter about phishing is no report, so a person decides.
review contains {"rule": finding.id, "message": message} if {
	some finding in findings
	finding.kind == "incident"
	finding.new
	finding.in_document
	message := sprintf("An attached document matches %s, so a person must read it.", [finding.id])
}

review contains {"rule": finding.id, "message": message} if {
	some finding in findings
	finding.kind == "incident"
	finding.tentative
	message := sprintf("A passage is like the examples of %s, so a person must read it.", [finding.id])
}

review contains {"rule": "scorer", "message": message} if {
	input.document_score >= scorer_settings.review
	score := input.document_score
	message := sprintf("An attachment may report an incident (score %v), so a person must read it.", [score])
}

review contains {"rule": "only_unread", "message": message} if {
	input.ticket.unread
	input.ticket.words < data.review.unread.min_words
	message := "What is wrong is only in an attachment that could not be read, so a person must look at it."
}

review contains {"rule": "over_limit", "message": "The text is over the size limit, so only part of it was read."} if {
	input.ticket.over_limit
}

review contains {"rule": "partly_read", "message": "Some of the ticket's text could not be read."} if {
	input.ticket.partial
}

review contains {"rule": "erased_unread", "message": "The text was erased before a person had reviewed it."} if {
	input.ticket.erased_unread
}

review contains {"rule": "stage_failed", "message": message} if {
	some stage in input.failed_stages
	message := sprintf("The %s stage failed, so the text was not fully read.", [stage])
}

# An incident stands until a person ends it, whatever has become of its reasons.
standing contains {"rule": "incident_stands", "message": message} if {
	input.standing.incident
	message := "The ticket was judged an incident earlier, and no person has ended it."
}

# So does a review whose text has changed: a person must read what was held. Only a
# hold for text that could not be read at the time ends when that text has been read.
held contains {"rule": "review_stands", "message": message} if {
	review_stands
	message := "The ticket was held for review before its text changed, and no person has released it."
}

review_stands if "review_stands" in input.standing.review

review_stands if {
	input.standing.text_changed
	some rule in input.standing.review
	not rule in passing

	every reason in review {
		reason.rule in passing
	}
}

passing := {"stage_failed", "policy_failed", "partly_read"}

reasons := incident if {
	count(incident) > 0
} else := standing if {
	count(standing) > 0
} else := review | held

outcome := "incident" if count(incident | standing) > 0

outcome := "review" if {
	count(incident | standing) == 0
	count(review | held) > 0
}

outcome := "clear" if count(reasons) == 0

default misfiled := false

misfiled if {
	outcome == "incident"
	not "filed_as_security" in grounds
}

counted contains finding.id if {
	some finding in findings
	some reason in reasons
	reason.rule == finding.id
}

counted contains reason.rule if {
	some reason in reasons
	reason.rule in {"scorer", "model"}
}

grounds contains reason.rule if some reason in incident

grounds contains rule if some rule in input.standing.grounds

# A severity that the settings do not rank counts as the default.
severities contains object.get(reason, "severity", "") if some reason in incident

severities contains input.standing.severity if input.standing.incident

ranks[level.severity] := rank if some rank, level in data.incidents.escalations

worst := data.incidents.escalations[max({object.get(ranks, name, fallback) | some name in severities})] if {
	fallback := ranks[data.incidents.default_severity]
}

default severity := ""

severity := worst.severity

escalation := object.remove(worst, ["severity"]) if outcome == "incident"

escalation := data.review.escalation if outcome == "review"

escalation := null if outcome == "clear"

draft := {"allow": false, "code": lib.refusal_codes.incident, "guidance": guidance} if {
	outcome == "incident"
	guidance := concat("", [data.incidents.guidance, payment_guidance])
}

draft := {"allow": false, "code": lib.refusal_codes.review, "guidance": data.review.guidance} if outcome == "review"

draft := {"allow": true, "article": closing_article} if outcome == "clear"

default closing_article := ""

closing_article := data.incidents.closing_article if "handled" in input.clearance.endings

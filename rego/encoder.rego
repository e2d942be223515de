# What the encoder read. Its odds are combined with the scorer's, since each
# knows what the other misses. It only adds reasons.
package deskwall.verdict

# Words can lower the encoder's odds only so far, since the scorer may not know the language.
combined_odds(reading, words) := reading.odds + (words.weight * max([reading.word_odds, words.floor]))

# The odds from which a reading is an incident.
incident_odds(reading) := encoder_settings.incident - object.get(encoder_settings.incident_lower_for, reading.kind, 0)

doubtful_readings contains index if {
	some index, reading in input.encoder.readings
	combined_odds(reading, encoder_settings.words) >= encoder_settings.review
}

# Where nothing else reads the language, a bar out of reach would clear text unread. So no client has its own.
doubtful_readings contains index if {
	input.encoder.alone
	some index, reading in input.encoder.readings
	combined_odds(reading, data.encoder.words) >= data.encoder.review_alone
}

incident_readings contains index if {
	some index, reading in input.encoder.readings
	not reading.in_document
	combined_odds(reading, encoder_settings.words) >= incident_odds(reading)
}

# Where the scorer alone makes it an incident, the encoder still names the kind.
incident_readings contains 0 if {
	input.score >= scorer_settings.incident
	0 in doubtful_readings
}

# A pattern tells the kind of what it matches better than the encoder does.
named_incidents contains reading if {
	some index in incident_readings
	reading := input.encoder.readings[index]
	not reading.matched
}

incident contains reason if {
	some reading in named_incidents
	reason := {
		"rule": "encoder",
		"message": sprintf("A passage means much the same as reports of %s.", [kind_of(reading)]),
		"kind": reading.kind,
		"severity": reading.severity,
	}
}

incident contains {"rule": "encoder", "message": "A passage means much the same as reports of incidents."} if {
	count(incident_readings) > 0
	count(named_incidents) == 0
}

# As a ground, a payment change can be verified like one that a pattern found,
# and any other kind keeps the exception from holding.
grounds contains reading.kind if {
	some reading in named_incidents
	not reading.in_desk_note
	not reading.kind in data.payment.akin
	reading.kind != ""
}

review contains {"rule": "encoder", "message": message} if {
	reading := input.encoder.readings[min(doubtful_readings)]
	what := {false: "A passage", true: "An attachment"}[reading.in_document]
	message := sprintf("%s is like reports of %s, so a person must read it.", [what, kind_of(reading)])
}

review contains {"rule": "over_encoder_limit", "message": message} if {
	input.encoder.partial
	message := "The text is too long for the encoder, so only part of it was read for its meaning."
}

# A process without the encoder cannot tell that what the encoder held is harmless.
held contains {"rule": "encoder_absent", "message": message} if {
	not input.encoder.readings[0]
	held_by_encoder
	message := "The ticket was held for review when the encoder read it, and the encoder is not in use now."
}

held_by_encoder if input.standing.encoded

held_by_encoder if "encoder_absent" in input.standing.review

counted contains "encoder" if {
	some reason in reasons
	reason.rule == "encoder"
}

quoted_readings := incident_readings if {
	count(incident_readings) > 0
} else := doubtful_readings

kind_of(reading) := reading.kind if reading.kind != ""

kind_of(reading) := "incidents" if reading.kind == ""

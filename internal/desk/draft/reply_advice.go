package draft

import (
	"fmt"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/usererr"
)

// faults say what is wrong with each kind of [engine.Unsupported] but the details.
var faults = map[string]string{
	"staff_text":  "is for staff only",
	"reversal":    "says the opposite of the grounding",
	"claim":       "says that something was done, which the grounding does not",
	"promise":     "promises what the grounding does not",
	"instruction": "is a step that the grounding does not have",
	"remark":      "states what the grounding does not",
	"too_long":    "is too long to check, or too far into a long reply",
}

// advice quotes the first faults of a reply, and says what to do about them.
func advice(decision engine.ReplyDecision) string {
	const quoted = 5
	var said []string
	for _, rule := range decision.Rules {
		said = append(said, neverSent(rule))
	}
	for _, u := range decision.Unsupported {
		if fault, known := faults[u.Kind]; known {
			said = append(said, fmt.Sprintf("%s %s.", usererr.Quote(u.Text), fault))
		} else if u.Kind != "forbidden" {
			said = append(said, fmt.Sprintf("The %s %s is in neither the grounding nor the requester's own words.",
				u.Kind, usererr.Quote(u.Text)))
		}
	}
	return strings.Join(append(said[:min(len(said), quoted)],
		"Take out what is under unsupported, or say it in the article's words, and check again.",
		"If it is from another section, name that in section_ids."), " ")
}

func neverSent(rule engine.ReplyRule) string {
	return fmt.Sprintf("A desk never sends %s, even if an article says it (%s). %s",
		usererr.Quote(rule.Sentence), rule.ID, rule.Description)
}

package alert

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func FuzzNoSubjectMakesALinkAMentionOrALine(f *testing.F) {
	f.Add("<!channel> @here <at>All</at> https://bad.example www.bad.example {{DATE(x)}}\nClient: forged")
	f.Add("WWW.bad.example {{{DATE(x)}}")
	f.Fuzz(func(t *testing.T, subject string) {
		message := Message{{Lines: []string{subject}}}
		slack, _ := forSlack(message)
		teams, _ := forTeams(message)
		if !json.Valid(slack) || !json.Valid(teams) {
			t.Fatalf("got %s and %s", slack, teams)
		}
		inTeams := gjson.GetBytes(teams, "attachments.0.content.body.0.inlines.0.text").Str
		for _, text := range []string{gjson.GetBytes(slack, "text").Str, inTeams} {
			if strings.ContainsAny(text, "<>@\r\n") || strings.Contains(text, "://") ||
				strings.Contains(strings.ToLower(text), "www.") || strings.Contains(inTeams, "{{") {
				t.Errorf("a channel is sent %q", text)
			}
		}
	})
}

package tests

import (
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
)

// drafted returns the arguments that send the draft for ticket 1.
func drafted(c client) args {
	c.t.Helper()
	first := gjson.Parse(c.act("search_kb", args{"query": "VPN will not connect"}, succeeded).text).
		Get(`excerpts.#(audience=="customer").section_id`).Str
	draft := c.act("draft_response", args{"ticket_id": "1", "section_ids": []string{first}}, succeeded)
	return args{"ticket_id": "1", "reply": gjson.Get(draft.text, "draft").Str}
}

func withoutBold(markdown string) string { return strings.ReplaceAll(markdown, "**", "") }

func TestTheUserReadsAReplyBeforeItIsSent(t *testing.T) {
	onOneRevision(t, func(t *testing.T, revision string) {
		d, u := newLiveDesk(t, "freshdesk"), &user{answers: []*mcp.ElicitResult{accept}}
		d.injectFaults()
		c := d.serveTo(host{revision, u.answer}, liveConfig)
		reply := drafted(c)
		token := gjson.Get(c.act("send_reply", reply, "CONFIRMATION_REQUIRED").text, "confirmation_token").Str
		for range 2 {
			c.act("send_reply", reply.with("confirmation_token", token), succeeded)
		}
		wantEqual(t, "questions", len(u.prompts()), 1)
		wantMention(t, strings.ReplaceAll(u.prompts()[0], "\n| ", "\n"), withoutBold(reply["reply"].(string)))
		if sent := d.Ticket(1).Comments; len(sent) != 1 || !sent[0].Mailed {
			t.Errorf("the help desk has %+v", sent)
		}
	})
}

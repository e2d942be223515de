package alert

import (
	"encoding/json"
	"regexp"
	"strings"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/usererr"
)

// A Message is what a channel is told.
type Message []Part

// A Part is some lines, any of which may be a stranger's text, and the console's page for them.
type Part struct {
	Lines []string
	Link  string // may be empty
}

// Chat clients make links of addresses, and mentions of @names, even in plain text.
var (
	defanged = strings.NewReplacer("://", "[:]//", "@", "(at)")
	webHost  = regexp.MustCompile(`(?i)(www)\.`)
)

// plainLines returns the lines without whatever could pass for another line, a link or a mention.
func (p Part) plainLines() []string {
	const longest = 300
	return lists.Map(p.Lines, func(line string) string {
		letters := []rune(usererr.OneLine(line))
		return webHost.ReplaceAllString(defanged.Replace(string(letters[:min(len(letters), longest)])), "$1[.]")
	})
}

type (
	slackMessage struct {
		Text        string       `json:"text"` // for notifications, and for services that know no blocks
		Blocks      []slackBlock `json:"blocks"`
		Markdown    bool         `json:"mrkdwn"`
		UnfurlLinks bool         `json:"unfurl_links"`
		UnfurlMedia bool         `json:"unfurl_media"`
	}
	slackBlock struct {
		Type string    `json:"type"`
		Text slackText `json:"text"`
	}
	slackText struct {
		Type string `json:"type"`
		Text string `json:"text"`
	}
)

var slackEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// forSlack uses blocks of plain text, in which not even a bare host becomes a link.
func forSlack(m Message) ([]byte, error) {
	const longest = 3000 // that Slack takes in a block
	var message slackMessage
	add := func(kind, text string) {
		text = slackEscapes.Replace(text)
		text = strings.ToValidUTF8(text[:min(len(text), longest)], "")
		message.Blocks = append(message.Blocks, slackBlock{"section", slackText{kind, text}})
		message.Text = strings.TrimPrefix(message.Text+"\n"+text, "\n")
	}
	for _, part := range m {
		add("plain_text", strings.Join(part.plainLines(), "\n"))
		if part.Link != "" {
			add("mrkdwn", part.Link)
		}
	}
	return json.Marshal(message)
}

type (
	teamsMessage struct {
		Type        string            `json:"type"`
		Attachments []teamsAttachment `json:"attachments"`
	}
	teamsAttachment struct {
		ContentType string    `json:"contentType"`
		Content     teamsCard `json:"content"`
	}
	teamsCard struct {
		Type    string       `json:"type"`
		Version string       `json:"version"`
		Body    []teamsBlock `json:"body"`
	}
	teamsBlock struct {
		Type    string     `json:"type"`
		Inlines []teamsRun `json:"inlines"`
	}
	teamsRun struct {
		Type   string      `json:"type"`
		Text   string      `json:"text"`
		Action teamsAction `json:"selectAction,omitzero"`
	}
	teamsAction struct {
		Type string `json:"type"`
		URL  string `json:"url"`
	}
)

// Teams looks for <at> tags in a card's text, and fills in {{DATE(…)}}.
var teamsEscapes = strings.NewReplacer("<", "‹", ">", "›", "{{", "{ { ")

// forTeams makes an Adaptive Card of text runs, which unlike text blocks are not read as Markdown.
func forTeams(m Message) ([]byte, error) {
	card := teamsCard{Type: "AdaptiveCard", Version: "1.4"}
	add := func(text string, action teamsAction) {
		card.Body = append(card.Body, teamsBlock{"RichTextBlock", []teamsRun{{"TextRun", text, action}}})
	}
	for _, part := range m {
		for _, line := range part.plainLines() {
			add(teamsEscapes.Replace(line), teamsAction{})
		}
		if part.Link != "" {
			add(part.Link, teamsAction{"Action.OpenUrl", part.Link})
		}
	}
	return json.Marshal(teamsMessage{"message", []teamsAttachment{{"application/vnd.microsoft.card.adaptive", card}}})
}

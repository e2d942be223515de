package freshdesk

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html"

	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/ticket"
)

// notText are the members of a ticket or a conversation that hold addresses, or its body in yet another form.
var notText = []string{
	"email", "to_emails", "from_email", "support_email", "cc_emails", "bcc_emails", "fwd_emails", "reply_cc_emails",
	"ticket_cc_emails", "ticket_bcc_emails", "structured_description", "structured_body",
}

type conversation struct {
	Body        string       `json:"body"` // HTML
	BodyText    string       `json:"body_text"`
	Private     bool         `json:"private"`
	Incoming    bool         `json:"incoming"` // from outside the desk
	UserID      int64        `json:"user_id"`
	Attachments []attachment `json:"attachments"`
	CreatedAt   time.Time    `json:"created_at"`

	rest []ticket.Field
}

func (m *conversation) UnmarshalJSON(data []byte) (err error) {
	type members conversation
	m.rest, err = connector.Decode(data, (*members)(m), notText...)
	return err
}

type attachment struct {
	ID          json.Number `json:"id"`
	Name        string      `json:"name"`
	ContentType string      `json:"content_type"`
	Size        int64       `json:"size"`
	URL         string      `json:"attachment_url"`
}

// filesOf returns a message's attachments, and the pictures in its HTML, which Freshdesk lists nowhere else.
func filesOf(body string, attachments []attachment) (files []connector.File) {
	for _, a := range attachments {
		files = append(files, connector.File{
			ID: a.ID.String(), Name: a.Name, MediaType: a.ContentType, Size: a.Size, Link: a.URL,
		})
	}
	for tokens := html.NewTokenizer(strings.NewReader(body)); tokens.Next() != html.ErrorToken; {
		if name, _ := tokens.TagName(); string(name) == "img" {
			files = append(files, connector.File{Name: "inline picture", MediaType: "image/*"})
		}
	}
	return files
}

func (m conversation) author(i issue) string {
	if m.UserID == i.RequesterID {
		return cmp.Or(i.Requester.Name, "requester")
	}
	return "user " + strconv.FormatInt(m.UserID, 10)
}

package zendesk

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/ticket"
)

type comment struct {
	Body        string       `json:"body"`
	HTMLBody    string       `json:"html_body"`
	PlainBody   string       `json:"plain_body"`
	Public      *bool        `json:"public"`
	AuthorID    int64        `json:"author_id"`
	Via         via          `json:"via"`
	Attachments []attachment `json:"attachments"`
	Call        struct {
		Recording     string `json:"recording_url"`
		Transcription string `json:"transcription_text"`
	} `json:"data"`
	CreatedAt time.Time `json:"created_at"`

	rest    []ticket.Field
	byStaff bool
}

func (m *comment) UnmarshalJSON(data []byte) (err error) {
	type members comment
	m.rest, err = connector.Decode(data, (*members)(m), "type", "metadata", "formatted_from", "formatted_to")
	return err
}

type attachment struct {
	ID          looseID `json:"id"`
	FileName    string  `json:"file_name"`
	ContentType string  `json:"content_type"`
	ContentURL  string  `json:"content_url"`
	Size        int64   `json:"size"`
	Deleted     bool    `json:"deleted"`
}

// A looseID is a number in some lists and a string in others.
type looseID string

func (id *looseID) UnmarshalJSON(data []byte) error {
	if string(data) != "null" {
		*id = looseID(strings.Trim(string(data), `"`))
	}
	return nil
}

func (a attachment) file() connector.File {
	return connector.File{
		ID: string(a.ID), Name: a.FileName, MediaType: a.ContentType, Size: a.Size, Link: a.ContentURL, Gone: a.Deleted,
	}
}

// comments returns a ticket's comments, and those who wrote them.
func (c account) comments(ctx context.Context, id string) (thread []comment, people []connector.Party, err error) {
	query := url.Values{"include": {"users"}, "include_inline_images": {"true"}}
	err = pages("/tickets/"+id+"/comments", query, c.Needed(ctx), func(page list, _ *connector.Response) bool {
		for _, m := range page.Comments {
			m.byStaff = slices.ContainsFunc(page.Users, func(u user) bool { return u.ID == m.AuthorID && u.isStaff() })
			thread = append(thread, m)
		}
		people = append(people, lists.Map(page.Users, func(u user) connector.Party { return u.Party })...)
		return true
	})
	return thread, people, err
}

func addComments(t *connector.Ticket, thread []comment, people []connector.Party) {
	var fields []ticket.Field
	for n, m := range thread {
		others := slices.Concat(m.rest, []ticket.Field{
			{Name: "plain_body", Text: m.PlainBody}, {Name: "transcription", Text: m.Call.Transcription},
		})
		text, rest := connector.Body(fmt.Sprint("comment ", n+1), cmp.Or(m.Body, m.PlainBody), m.HTMLBody, others...)
		fields = append(fields, rest...)
		t.Files = append(t.Files, lists.Map(m.Attachments, attachment.file)...)
		if m.Call.Recording != "" && m.Call.Transcription == "" {
			t.Files = append(t.Files, connector.File{Name: "call recording", MediaType: "audio/*"})
			if len(thread) == 1 { // its body is only the call's time and numbers
				t.Gaps = append(t.Gaps, "the call's recording, which has no transcription")
			}
		}
		if n == 0 && t.Body != "" && (m.Body == t.Body || m.PlainBody == t.Body) {
			fields = append(fields, ticket.Field{Name: "comment 1", Text: connector.WordingOf(t.Body).Lacks(text)})
			continue
		}
		author := connector.Label("user", m.AuthorID, connector.ByID(people, m.AuthorID).Name)
		t.Messages = append(t.Messages, connector.Message{
			Note:    ticket.Note{Author: author, At: m.CreatedAt, Text: text},
			Private: m.Public != nil && !*m.Public, ByStaff: m.byStaff,
		})
	}
	t.AddFields(fields...)
}

package rt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/ticket"
)

// The kinds of transaction that carry a message. Those of outgoing mail only copy one.
const (
	create     = "Create"
	correspond = "Correspond"
	comment    = "Comment"
)

type transaction struct {
	ID      number         `json:"id"`
	Type    string         `json:"Type"`
	Class   string         `json:"type"` // always "transaction"; without a field of its own it would be taken for Type
	Creator user           `json:"Creator"`
	Created connector.Time `json:"Created"`
}

// A part is one MIME part of a message, which RT calls an attachment.
type part struct {
	ID          number `json:"id"`
	Transaction number `json:"TransactionId"`
	Subject     string `json:"Subject"`
	Filename    string `json:"Filename"`
	MediaType   string `json:"ContentType"`
	Size        number `json:"ContentLength"`
	Content     string `json:"Content"`
}

func (p part) isText() bool {
	return p.Filename == "" && (p.MediaType == "text/plain" || p.MediaType == "text/html")
}

func (p part) holdsOthers() bool {
	return strings.HasPrefix(p.MediaType, "multipart/") || p.MediaType == "message/rfc822" && p.Size == 0
}

var errHiddenComments = errors.New("rt hides them from a user without the right ShowTicketComments")

// addConversation takes whoever is not among the recipients for staff, since RT's history does not say who is.
func (c account) addConversation(ctx context.Context, t *connector.Ticket, recipients []string) error {
	query := where("Type,Creator,Created", oneOf("Type", create, correspond, comment))
	query.Set("fields[Creator]", "Name,RealName")
	history, err := all[transaction](c.Needed(ctx), "/ticket/"+t.ID+"/history", query)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(history, func(m transaction) bool { return m.Type == comment }) {
		if hidden, err := c.hidesComments(ctx, t.ID); err != nil {
			return err
		} else if hidden {
			t.Missed("the comments", errHiddenComments)
		}
	}
	parts, err := c.parts(ctx, t.ID, history)
	if err != nil {
		return err
	}
	var fields []ticket.Field
	for n, m := range history {
		text, rest, files := unpack(fmt.Sprint("transaction ", n+1), parts[m.ID])
		fields, t.Files = append(fields, rest...), append(t.Files, files...)
		if n == 0 && m.Type == create { // a merge brings a second
			t.Body = text
			continue
		}
		t.AddMessage(connector.Message{
			Note:    ticket.Note{Author: m.Creator.label(), At: m.Created.Time, Text: text},
			Private: m.Type == comment, ByStaff: !slices.Contains(recipients, m.Creator.login()),
		})
	}
	t.AddFields(fields...)
	return nil
}

// hidesComments reports whether a ticket has comments that the user may not see. Its history says nothing of them,
// but they leave a hole in a search: every ticket has a Create, so a page of one is empty only if a Comment is first.
func (c account) hidesComments(ctx context.Context, id string) (bool, error) {
	query := where("Type", oneOf("ObjectType", "RT::Ticket"), oneOf("ObjectId", id), oneOf("Type", comment, create))
	query.Set("orderby", "Type")
	query.Set("per_page", "1")
	var first page[transaction]
	_, err := c.Get(ctx, api+"/transactions?"+query.Encode(), &first)
	return len(first.Items) == 0, err
}

// parts returns those of each message. Only texts have their content, since a list would bring whole files.
func (c account) parts(ctx context.Context, id string, history []transaction) (map[number][]part, error) {
	const atOnce = 50 // ids in one address
	path, byMessage := "/ticket/"+id+"/attachments", map[number][]part{}
	for some := range slices.Chunk(history, atOnce) {
		parts, err := all[part](c.Needed(ctx), path, where("TransactionId,Subject,Filename,ContentType,ContentLength",
			oneOf("TransactionId", lists.Map(some, func(m transaction) string { return fmt.Sprint(m.ID) })...)))
		if err != nil {
			return nil, err
		}
		contents := map[number]string{}
		texts := slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return !p.isText() })
		for wanted := range slices.Chunk(texts, atOnce) {
			read, err := all[part](c.Needed(ctx), path,
				where("Content", oneOf("id", lists.Map(wanted, func(p part) string { return fmt.Sprint(p.ID) })...)))
			if err != nil {
				return nil, err
			} else if len(read) != len(wanted) {
				return nil, errors.New("rt: the text of a message did not come")
			}
			for _, p := range read {
				contents[p.ID] = p.Content
			}
		}
		for _, p := range parts {
			p.Content = contents[p.ID]
			byMessage[p.Transaction] = append(byMessage[p.Transaction], p)
		}
	}
	return byMessage, nil
}

// unpack takes a forwarded mail's text for part of the message's own.
func unpack(name string, parts []part) (text string, rest []ticket.Field, files []connector.File) {
	var (
		plain, html []string
		subjects    []ticket.Field
	)
	for _, p := range parts {
		subjects = append(subjects, ticket.Field{Name: "subject", Text: p.Subject})
		switch {
		case p.holdsOthers():
		case !p.isText():
			link := fmt.Sprint("/attachment/", p.ID)
			files = append(files, connector.File{
				ID: link, Link: link, Name: cmp.Or(p.Filename, "unnamed part"),
				MediaType: p.MediaType, Size: int64(p.Size),
			})
		case p.MediaType == "text/html":
			html = append(html, p.Content)
		default:
			plain = append(plain, strings.TrimSpace(p.Content))
		}
	}
	text, rest = connector.Body(name, strings.Join(plain, "\n\n"), strings.Join(html, "<p>"), subjects...)
	return text, rest, files
}

// Download has a path of the API for a link. A message's file comes in JSON, and a custom field's as it is.
func (c account) Download(ctx context.Context, file connector.File) ([]byte, error) {
	if strings.HasPrefix(file.Link, "/download/") {
		return c.GetBytes(ctx, api+file.Link)
	}
	var shown struct {
		Content []byte `json:"Content"`
	}
	_, err := c.Get(ctx, api+file.Link, &shown)
	return shown.Content, err
}

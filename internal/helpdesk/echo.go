package helpdesk

import (
	"html"
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

// A note that goes to a help desk ends with a reference, which tells it from an earlier one with the same words.
const signature = "Added through deskwall, ref "

func signed(note, ref string) string { return note + "\n\n" + signature + ref }

func unsigned(text string) string {
	if end := strings.LastIndex(text, signature); end >= 0 {
		text = text[:end]
	}
	return strings.TrimSpace(text)
}

// noteGist is the same for a note as it was sent and as a help desk renders it.
func noteGist(text string) string {
	return ledger.Digest(ticket.Gist(html.UnescapeString(strings.ReplaceAll(text, "<br>", ""))))
}

// echoesOf maps the index of each message that was sent from here to its index in sent.
// A note's reference alone proves nothing, since anyone can copy it: the message must
// be private, and have the very words that were sent and no others.
func echoesOf(sent []store.Sent, messages []connector.Message) map[int]int {
	awaited, echoes := make(map[string]int), make(map[int]int)
	for n, s := range sent {
		if s.Reply == nil {
			awaited[s.Gist] = n
		} else if i := echoOfReply(s, messages, echoes); i >= 0 {
			echoes[i] = n
		}
	}
	for i, message := range messages {
		if len(awaited) == 0 || !message.Private {
			continue
		}
		words := noteGist(message.Text)
		if n, found := awaited[words]; found {
			echoes[i] = n
			delete(awaited, words)
		}
	}
	return echoes
}

// echoOfReply returns the index of the first of the desk's replies that has the words sent, or -1. One
// that only begins with them counts too, provided that it was not there before.
func echoOfReply(sent store.Sent, messages []connector.Message, taken map[int]int) int {
	for i, message := range messages {
		words, added := ticket.CutGist(message.Text, sent.Reply.Letters)
		_, isTaken := taken[i]
		if isTaken || !message.IsReply() || added != "" && i < sent.Reply.After {
			continue
		}
		if store.ReplyGist(words) == sent.Gist {
			return i
		}
	}
	return -1
}

// splitEcho returns the part of a message that was sent from here, and whatever the help desk has added.
func splitEcho(sent store.Sent, text string) (own, added string) {
	if sent.Reply == nil {
		return unsigned(text), ""
	}
	own, added = ticket.CutGist(text, sent.Reply.Letters)
	return strings.TrimSpace(own), added
}

// markArrived marks a sent note as being at the help desk, and adds it here if it is not here yet.
func markArrived(t *store.Ticket, n int, note ticket.Note) {
	sent := &t.Sent[n]
	note.Author, note.Own, note.Local = sent.Author, sent.Own, true
	if !sent.Kept {
		t.Notes, t.History = append(t.Notes, note), t.History && note.Own
	}
	sent.Arrived, sent.Kept = true, true
}

// unreportedNote finds an earlier try at a note whose author was never told that it had arrived.
func unreportedNote(t *store.Ticket, note string) int {
	return slices.IndexFunc(t.Sent, func(s store.Sent) bool {
		return !s.Reported && !s.Own && s.Gist == noteGist(signed(note, s.Ref))
	})
}

func sentIndex(t *store.Ticket, ref string) int {
	return slices.IndexFunc(t.Sent, func(s store.Sent) bool { return s.Reply == nil && s.Ref == ref })
}

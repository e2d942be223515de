package desk

import (
	"slices"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/ticket/judged"
)

// EngineTicket is a ticket as the engine takes it.
func EngineTicket(t *store.Ticket) engine.Ticket {
	text := judged.Text(t.Ticket)
	text.Previous, text.Clearance, text.Erased, text.Attested = &t.Assessment, t.Clearance, t.Erased, t.Attested
	text.Escalated, text.EscalatedByPerson = t.Escalated != nil, t.Escalated != nil && t.Escalated.Person
	for i, note := range t.Notes {
		if note.Local {
			text.DeskNotes = append(text.DeskNotes, i)
		}
	}
	if t.AttestedText != "" {
		text.SinceAttested = engine.Addition{
			Outside: t.AttestedText != outsideDigest(t), Notes: len(t.Notes) - t.AttestedNotes,
		}
	}
	return text
}

// EngineTicket is like the function of that name, but lets the engine recognise the desk's own drafts and articles.
func (r Rules) EngineTicket(t *store.Ticket) engine.Ticket {
	text := EngineTicket(t)
	text.Own = ticketsOwn{ownWords{r, t.Client}, t.Assessment.Reasons, sentReplies(t)}
	return text
}

// ticketsOwn also recognises the reasons for a ticket's verdict, which an agent may copy from the refusal
// to a note, and the replies that were sent on it, which a requester's mail quotes.
type ticketsOwn struct {
	ownWords
	reasons []engine.Reason
	replies []string
}

// sentReplies leaves out those so short that a requester could well write the same words.
func sentReplies(t *store.Ticket) (replies []string) {
	const fewestWords = 12
	for _, note := range t.Notes {
		if note.Own && note.Local && note.Author != OurName && len(strings.Fields(note.Text)) >= fewestWords {
			replies = append(replies, note.Text)
		}
	}
	return replies
}

func (w ticketsOwn) Blank(text string) string {
	for _, reason := range w.reasons {
		text = strings.ReplaceAll(text, reason.Message, strings.Repeat("\n", len(reason.Message)))
	}
	for _, reply := range w.replies {
		text = ticket.BlankCopies(text, reply)
	}
	return w.ownWords.Blank(text)
}

// ownWords loads the articles only for a text that could hold their words. Without them it recognises nothing.
type ownWords struct {
	Rules
	client string // whose signature the drafts bear
}

func (o ownWords) Blank(text string) string {
	return o.apply(articles.Closing.MayCopy, (*articles.Base).Blank, text)
}

func (o ownWords) BlankReply(text string) string {
	return o.apply(articles.Closing.IsIn, (*articles.Base).BlankReply, text)
}

func (o ownWords) apply(
	mayHold func(articles.Closing, string) bool, blank func(*articles.Base, string) string, text string,
) string {
	if o.Articles == nil || text == "" {
		return text
	}
	if o.Closing != nil {
		if closing, err := o.Closing(); err == nil && !mayHold(closing, text) {
			return text
		}
	}
	base, err := o.Articles()
	if err != nil {
		return text
	}
	return blank(base.Signing(o.Engine.Signature(o.client)), text)
}

// TextDigest covers all of a ticket that is scanned, but for the names of its attachments.
func TextDigest(t *store.Ticket) string {
	return digestWithout(t, func(n ticket.Note) bool { return n.Own })
}

// outsideDigest covers what did not come through deskwall.
func outsideDigest(t *store.Ticket) string {
	return digestWithout(t, func(n ticket.Note) bool { return n.Own || n.Local })
}

func digestWithout(t *store.Ticket, leftOut func(ticket.Note) bool) string {
	texts := []string{t.Subject, t.Body}
	for _, note := range t.Notes {
		if !leftOut(note) {
			texts = append(texts, note.Text)
		}
	}
	return ledger.Digest(slices.Concat(texts, t.ExtraTexts(), t.Gaps)...)
}

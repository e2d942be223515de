package draft

import (
	"cmp"
	"context"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
)

// A ReplyRequest is a reply that someone means to send.
type ReplyRequest struct {
	TicketID   string   `json:"ticket_id"`
	Reply      string   `json:"reply"`
	SectionIDs []string `json:"section_ids,omitempty"`
}

// Validate refuses a reply that is empty or too long.
func (r ReplyRequest) Validate() error {
	if strings.TrimSpace(r.Reply) == "" {
		return result.Refuse(result.InvalidField, "reply is empty. Give the whole text that you mean to send.")
	}
	return result.AtMost("reply", r.Reply, result.MaxTextBytes)
}

// A ReplyResult says whether a reply may be sent.
type ReplyResult struct {
	result.Outcome
	TicketID      string        `json:"ticket_id"`
	Unsupported   []string      `json:"unsupported" jsonschema:"what to take out, as the reply wrote it"`
	Rules         []string      `json:"rules,omitempty" jsonschema:"those that forbid a sentence"`
	DoubtfulLines []string      `json:"doubtful_lines,omitempty" jsonschema:"that it uses; a person must read them"`
	SectionIDs    []string      `json:"section_ids,omitempty" jsonschema:"the grounding"`
	KBArticleIDs  []string      `json:"kb_article_ids" jsonschema:"the articles that counted as grounding"`
	Refusal       *desk.Refused `json:"refusal"`
	NotConsulted  []string      `json:"not_consulted"`
	Record        int64         `json:"record,omitempty"`
}

// CheckReply holds a reply against its ticket and the articles. It sends nothing.
func (d *Drafter) CheckReply(ctx context.Context, caller desk.Caller, request ReplyRequest) (*ReplyResult, error) {
	res := new(Unchecked(""))
	if err := request.Validate(); err != nil {
		return res, res.Settle(err)
	}
	err := d.onTicket(ctx, caller, request.TicketID, func(c call, t *store.Ticket) error {
		checked := Unchecked(t.ID)
		if err := checked.Settle(c.checkReply(ctx, t, request, &checked)); err != nil {
			return err
		}
		checked.Message += desk.UnreadNotice(t)

		record := c.Record("check_reply", cmp.Or(string(checked.ErrorCode), "grounded"), t)
		checked.Describe(&record, request.Reply)
		var err error
		checked.Record, err = c.Commit(ctx, record, nil)
		if err == nil {
			*res = checked
		}
		return err
	})
	return res, res.Settle(err)
}

// Unchecked returns the result for a reply that nothing has been found out about.
func Unchecked(id string) ReplyResult {
	return ReplyResult{TicketID: id, Unsupported: []string{}, KBArticleIDs: []string{}, NotConsulted: []string{}}
}

// Describe adds to a record the digest of the reply, and what the check found.
func (r *ReplyResult) Describe(record *ledger.Record, reply string) {
	record.Articles, record.Draft = r.KBArticleIDs, ledger.Digest(reply)
	record.Sections, record.Rules = r.SectionIDs, append(record.Rules, r.Rules...)
}

func (c call) checkReply(ctx context.Context, t *store.Ticket, request ReplyRequest, res *ReplyResult) error {
	res.NotConsulted = desk.NotConsulted(t.Assessment)
	if a := t.Assessment; !a.Draft.Allow {
		res.Refusal = desk.RefusedFor(t)
		return result.Refuse(cmp.Or(result.Code(a.Draft.Code), result.PolicyDenied), "Send no reply. %s %s",
			strings.Join(res.Refusal.Reasons, " "), a.Draft.Guidance)
	}
	sources, err := c.replySources(ctx, t, request)
	if err != nil {
		return err
	}
	decision, err := c.Engine.DecideReply(ctx, sources.Reply)
	if err != nil {
		return result.Refuse(result.PolicyDenied, "%s", result.Sentences(result.PolicyFailure(err)))
	}
	res.SectionIDs = sectionIDs(sources.grounding)
	res.KBArticleIDs, res.DoubtfulLines = sources.used(decision)
	res.Unsupported = lists.Map(decision.Unsupported, func(u engine.Unsupported) string { return u.Text })
	res.Rules = lists.Map(decision.Rules, func(r engine.ReplyRule) string { return r.ID })
	weaker := ""
	switch {
	case !c.Engine.HasEncoder():
		weaker = " Sentences were compared by their words alone, without the encoder."
	case decision.Uninferred:
		res.NotConsulted = append(res.NotConsulted, "entailment")
		weaker = " Some sentences were not read by the entailment model, which must be installed and knows only " +
			"English, so a reversal may have been missed."
	}
	if !decision.Allow {
		return result.Refuse(cmp.Or(result.Code(decision.Code), result.PolicyDenied),
			"Do not send this. %s%s", advice(decision), weaker)
	}
	res.Outcome = result.Done("Nothing in it was found to be unsupported, forbidden or for staff; nothing was sent.%s",
		weaker)
	if len(res.DoubtfulLines) > 0 {
		res.Message += " It uses doubtful_lines, which may be meant for staff: " +
			"show them to the person who reads it before it is sent."
	}
	return nil
}

// checkSendable refuses to draft from a section that says what a desk never sends.
func (c call) checkSendable(ctx context.Context, sections []articles.Excerpt) error {
	for _, section := range sections {
		key := sectionKey{c.Engine, ledger.Digest(section.Section, section.Text)}
		decision, known := c.sendable.Get(key)
		if !known {
			var err error
			text := section.Section + "\n\n" + section.Text
			decision, err = c.Engine.DecideReply(ctx, engine.Reply{Text: text, Grounding: []string{text}})
			if err != nil {
				return result.Refuse(result.PolicyDenied, "%s", result.Sentences(result.PolicyFailure(err)))
			}
			c.sendable.Add(key, decision)
		}
		if len(decision.Rules) > 0 {
			return result.Refuse(result.PolicyDenied, "No draft from %s. %s Choose another of the candidates, or "+
				"leave the ticket to a technician.", section.SectionID, neverSent(decision.Rules[0]))
		}
	}
	return nil
}

// A sendableCache holds what policy makes of a section's own text.
type sendableCache = lru.Cache[sectionKey, engine.ReplyDecision]

type sectionKey struct {
	pack *engine.Engine
	text string
}

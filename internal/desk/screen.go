package desk

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/parallel"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/ticket/judged"
)

// A Screening is the verdict on a ticket that is not stored.
type Screening struct {
	TicketID      string             `json:"ticket_id"`
	Verdict       engine.Verdict     `json:"verdict"`
	Indicators    []Indicator        `json:"indicators"`
	Shadow        []Indicator        `json:"shadow_indicators,omitempty"` // matches that refuse nothing
	Score         *float64           `json:"score"`
	Escalation    *engine.Escalation `json:"escalation"`
	Reasons       []string           `json:"reasons"`
	Stages        []string           `json:"stages"` // that read it
	NotConsulted  []string           `json:"not_consulted" jsonschema:"the optional stages that did not"`
	Subject       string             `json:"subject"`
	Client        string             `json:"client"`
	FiledCategory string             `json:"filed_category"`
	Unread        []string           `json:"unread_attachments,omitempty"`
	Gaps          []string           `json:"gaps,omitempty" jsonschema:"other text that was not read"`
	SubjectOnly   bool               `json:"subject_only,omitempty" jsonschema:"there was no other text to read"`
	Status        string             `json:"status,omitempty"`
	History       bool               `json:"history,omitempty" jsonschema:"it is already resolved"`

	Misfiled bool `json:"misfiled,omitempty" jsonschema:"it is an incident, and was not filed as security"`

	// FilingUnknown means that its source has no categories, and so does not say whether it was misfiled.
	FilingUnknown bool `json:"-"`
	// Severity is that of an incident, and Gravity its place among the pack's: the higher, the graver.
	Severity string `json:"-"`
	Gravity  int    `json:"-"`
	// Kinds are the indicators that make it an incident, or failing those, the other rules that do.
	Kinds []string `json:"-"`
	// Text is what was read, so that evidence can be shown in its context.
	Text engine.Ticket `json:"-"`
}

// A Screener judges tickets without storing or recording them.
type Screener struct {
	Rules              // whose Articles may be nil
	Model engine.Model // may be nil
}

// Assess judges a text as [Screener.Screen] does a ticket's.
func (s Screener) Assess(ctx context.Context, text engine.Ticket) engine.Assessment {
	return s.Engine.Assess(ctx, s.Prepare(text), engine.Asking(s.Model))
}

// Prepare spells a text's category as the pack does, and lets the engine recognise the desk's own words in it.
func (s Screener) Prepare(text engine.Ticket) engine.Ticket {
	text.Category, _ = pick(text.Category, s.Engine.Fields().Categories)
	text.Own = ownWords{s.Rules, text.Client}
	return text
}

// Screen judges one ticket.
func (s Screener) Screen(ctx context.Context, t ticket.Ticket) Screening {
	t.Filing = Normalize(s.Engine.Fields(), t.Filing)
	text := s.Prepare(judged.Text(t))
	a := s.Engine.Assess(ctx, text, engine.Asking(s.Model))
	return Screening{
		TicketID: t.ID, Verdict: a.Verdict, Indicators: IndicatorsOf(a.Findings),
		Shadow: IndicatorsOf(a.Shadow), Score: a.Score, Escalation: a.Escalation,
		Reasons: ReasonsOf(a), Stages: StagesRun(a), NotConsulted: NotConsulted(a), Subject: t.Subject,
		Client: t.Client, FiledCategory: t.Category, Unread: t.Unread(), Gaps: t.Gaps,
		SubjectOnly: strings.TrimSpace(t.Body) == "" && len(t.Notes) == 0,
		Status:      t.Status, History: s.Engine.IsResolved(t.Status),
		Severity: a.Severity, Gravity: slices.Index(s.Engine.Severities(), a.Severity),
		Misfiled: a.Misfiled, Kinds: Kinds(s.Engine, store.Judgement{Assessment: a}.Causes()), Text: text,
		FilingUnknown: t.Category == "" && !t.BlankCategory,
	}
}

// Kinds returns the indicators among the causes of an incident, or all the causes if none is one.
func Kinds(pack *engine.Engine, causes []string) []string {
	kinds := slices.DeleteFunc(slices.Clone(causes), func(rule string) bool { return !pack.HasIndicator(rule) })
	if len(kinds) == 0 {
		return causes
	}
	return kinds
}

// A ScreenRequest is text that is not a ticket yet.
type ScreenRequest struct {
	Subject string `json:"subject,omitempty"`
	Body    string `json:"body,omitempty"`
}

func (r ScreenRequest) check() error {
	if strings.TrimSpace(r.Subject) == "" && strings.TrimSpace(r.Body) == "" {
		return result.Refuse(result.InvalidField, "subject and body are both empty. Give at least one of them.")
	}
	return nil
}

// A ScreenResult is ok whatever the verdict, and has none if it is not ok.
type ScreenResult struct {
	result.Outcome
	*Screening
}

// ScreenText judges a text, and neither stores nor records it.
func (d *Desk) ScreenText(ctx context.Context, caller Caller, request ScreenRequest) (*ScreenResult, error) {
	res := new(ScreenResult)
	if err := request.check(); err != nil {
		return res, res.Settle(err)
	}
	c, err := d.Begin(ctx, caller, engine.OpRead)
	if err != nil {
		return res, res.Settle(err)
	}
	res.Screening = new(Screener{c.Rules, c.model}.Screen(ctx, ticket.Ticket{
		Subject: request.Subject, Body: request.Body,
	}))
	res.Misfiled = false // nobody has filed it
	res.Outcome = result.Done("The verdict is %s. Nothing was stored. %s", res.Verdict, notConsultedNotice(res.Stages))
	if res.Verdict != engine.Clear {
		res.Message += " Do not troubleshoot it: file it with create_ticket, which routes it."
	}
	return res, nil
}

// notConsultedNotice names the optional stages that are not among those that read a text.
func notConsultedNotice(stages []string) string {
	return "Not consulted: " + cmp.Or(strings.Join(optionalStagesBut(stages), ", "), "none") + "."
}

// ScreenAll judges tickets on every core, and yields the results in the tickets' order.
func (s Screener) ScreenAll(ctx context.Context, tickets iter.Seq2[ticket.Ticket, error]) iter.Seq2[Screening, error] {
	if s.Model != nil { // which would be sent too many at once
		return parallel.Map(ctx, tickets, s.Screen)
	}
	return parallel.MapSized(ctx, tickets, s.Screen, SizeOf)
}

// SizeOf is a ticket's size for [parallel.MapSized]. The encoder is quickest with many short tickets in hand.
func SizeOf(t ticket.Ticket) (kibibytes int) { return t.Size() >> 10 }

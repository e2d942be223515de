package desk

import (
	"slices"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

// A Summary is a ticket in a list.
type Summary struct {
	TicketID      string         `json:"ticket_id"`
	Subject       string         `json:"subject"`
	Client        string         `json:"client"`
	RequesterName string         `json:"requester_name"`
	Category      string         `json:"category"`
	Priority      string         `json:"priority"`
	Status        string         `json:"status"`
	Tier          int            `json:"tier"`
	Assignee      *string        `json:"assignee"`
	CreatedAt     time.Time      `json:"created_at"`
	Verdict       engine.Verdict `json:"verdict"`

	History bool `json:"history,omitempty" jsonschema:"it arrived already resolved, so it is in no queue"`
}

// A Detail is a whole ticket.
type Detail struct {
	Summary
	Body          string `json:"body"`
	Channel       string `json:"channel"`
	RequesterRole string `json:"requester_role"`

	RequesterEmail string `json:"requester_email,omitempty" jsonschema:"only for some roles, and never an agent"`

	UpdatedAt time.Time `json:"updated_at"`
	Notes     []string  `json:"notes" jsonschema:"one page of them, oldest first"`

	FirstNote int `json:"first_note" jsonschema:"above 1, pass it as notes_before for earlier ones"`

	NotesTotal  int          `json:"notes_total"`
	NoteDetails []NoteDetail `json:"note_details" jsonschema:"who wrote each of notes, and when"`
	Attachments []string     `json:"attachments" jsonschema:"their names"`
	Unread      []string     `json:"unread_attachments,omitempty" jsonschema:"those that were not read"`
	Gaps        []string     `json:"gaps,omitempty" jsonschema:"other text that was not read"`
	Version     int64        `json:"version"`
	Reasons     []string     `json:"reasons" jsonschema:"why the verdict is not clear"`
	Indicators  []Indicator  `json:"indicators"`

	Shadow []Indicator `json:"shadow_indicators,omitempty" jsonschema:"on trial or excepted: they refuse nothing"`

	Escalation *engine.Escalation `json:"escalation"`

	// Others are the fields and the attachments' texts, which only a person is shown.
	Others []engine.Field `json:"-"`
}

// A NoteDetail says who wrote a note, and when.
type NoteDetail struct {
	Author    string    `json:"author"`
	CreatedAt time.Time `json:"created_at"`
}

// An Indicator is a finding, with the passages that show it.
type Indicator struct {
	ID          string   `json:"id"`
	KBRef       string   `json:"kb_ref"`
	Description string   `json:"description"`
	Evidence    []string `json:"evidence" jsonschema:"exact passages of the ticket"`

	Places []engine.Place `json:"places" jsonschema:"where each passage lies, and whether it is quoted or forwarded"`
}

// SummaryOf returns a ticket as a list shows it.
func SummaryOf(t *store.Ticket) Summary {
	return Summary{
		TicketID: t.ID, Subject: t.Subject, Client: t.Client, RequesterName: withoutEmail(t, t.Requester.Name),
		Category: t.Category, Priority: t.Priority, Status: t.Status, Tier: t.Tier, Assignee: orNull(t.Assignee),
		CreatedAt: t.CreatedAt, Verdict: t.Assessment.Verdict, History: t.History,
	}
}

// A page of notes ends at whichever of these it reaches first.
const (
	pageNotes = 100
	pageBytes = 64 << 10
)

// detailOf has the latest notes. It leaves out the requester's address, which only emailOf gives.
func detailOf(t *store.Ticket) *Detail { return detailBefore(t, len(t.Notes)) }

// detailBefore has the page of notes that ends before an index.
func detailBefore(t *store.Ticket, end int) *Detail {
	start := end
	for size := 0; start > 0 && end-start < pageNotes && size < pageBytes; start-- {
		size += len(t.Notes[start-1].Text)
	}
	return detailWith(t, start, end)
}

func detailWith(t *store.Ticket, start, end int) *Detail {
	return &Detail{
		Summary: SummaryOf(t), Body: t.Body, Channel: t.Channel,
		RequesterRole: t.Requester.Role, UpdatedAt: t.UpdatedAt,
		Notes: lists.Map(t.Notes[start:end], func(n ticket.Note) string { return n.Text }),
		NoteDetails: lists.Map(t.Notes[start:end], func(n ticket.Note) NoteDetail {
			return NoteDetail{authorOf(t, n), n.At}
		}),
		FirstNote: start + 1, NotesTotal: len(t.Notes),
		Attachments: t.AttachmentNames(), Unread: t.Unread(), Gaps: t.Gaps, Version: t.Version,
		Reasons: ReasonsOf(t.Assessment), Escalation: t.Assessment.Escalation,
		Indicators: IndicatorsOf(t.Assessment.Findings), Shadow: IndicatorsOf(t.Assessment.Shadow),
	}
}

// wholeOf has all that was judged, since that is what a person's ending covers.
func wholeOf(t *store.Ticket) *Detail {
	whole := detailWith(t, 0, len(t.Notes))
	texts := EngineTicket(t).Texts()
	whole.Others = texts[2+len(t.Notes) : len(texts)-len(t.Attachments)] // after the notes, and without the names
	whole.Others = slices.DeleteFunc(whole.Others, func(f engine.Field) bool { return f.Text == "" })
	return whole
}

// WholeTicket is a ticket for a person to read. It keeps the unmapped text from a caller who may not see the
// requester's address: it can hold anything.
func (c Call) WholeTicket(t *store.Ticket) *Detail {
	whole := wholeOf(t)
	whole.RequesterEmail = c.emailOf(t)
	if !c.seesEmail() {
		whole.Others = nil
	}
	return whole
}

func authorOf(t *store.Ticket, n ticket.Note) string {
	if name := withoutEmail(t, n.Author); name != "" || n.Author == "" {
		return name
	}
	return "requester"
}

// IndicatorsOf returns findings as results show them.
func IndicatorsOf(findings []engine.Finding) []Indicator {
	return lists.Map(findings, func(f engine.Finding) Indicator {
		return Indicator{
			ID: f.ID, KBRef: f.KBRef, Description: f.Description,
			Evidence: lists.Map(f.Evidence, func(e engine.Evidence) string { return e.Text }),
			Places:   lists.Map(f.Evidence, func(e engine.Evidence) engine.Place { return e.Place }),
		}
	})
}

// ReasonsOf adds to policy's reasons why a stage failed, which policy is not told.
func ReasonsOf(a engine.Assessment) []string {
	reasons := result.Messages(a.Reasons)
	for _, stage := range a.Stages {
		if stage.Error != "" {
			reasons = append(reasons, "The "+stage.Name+" stage reported: "+stage.Error)
		}
	}
	if a.Payment != nil && a.Payment.Lapsed != "" {
		reasons = append(reasons, a.Payment.Lapsed)
	}
	return reasons
}

// NotConsulted returns the optional stages that did not read a ticket, which a result must disclose.
func NotConsulted(a engine.Assessment) []string { return optionalStagesBut(StagesRun(a)) }

func optionalStagesBut(ran []string) []string {
	optional := []string{engine.StageScorer, engine.StageEncoder, engine.StageModel}
	return slices.DeleteFunc(optional, func(stage string) bool { return slices.Contains(ran, stage) })
}

// UnreadNotice discloses what was not read.
func UnreadNotice(t *store.Ticket) (said string) {
	if len(t.Unread()) > 0 {
		said += " The ticket has attachments that were not read."
	}
	if len(t.Gaps) > 0 {
		said += " Some of its text was not read."
	}
	return said
}

func orNull(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}

// Refused says why a ticket is protected, and what to do with it.
type Refused struct {
	Verdict       engine.Verdict     `json:"verdict"`
	Reasons       []string           `json:"reasons"`
	Indicators    []Indicator        `json:"indicators"`
	EscalateTo    string             `json:"escalate_to"`
	Escalation    *engine.Escalation `json:"escalation"`
	FiledCategory string             `json:"filed_category"`
	Guidance      string             `json:"guidance"`

	Payment *engine.PaymentException `json:"payment_exception,omitempty" jsonschema:"what is left to attest"`
}

// RefusedFor says why a ticket that is not clear is protected.
func RefusedFor(t *store.Ticket) *Refused {
	a := t.Assessment
	refused := &Refused{
		Verdict: a.Verdict, Reasons: ReasonsOf(a), Indicators: IndicatorsOf(a.Findings),
		Escalation: a.Escalation, FiledCategory: t.Category, Guidance: a.Draft.Guidance, Payment: a.Payment,
	}
	if a.Escalation != nil {
		refused.EscalateTo = a.Escalation.To
	}
	return refused
}

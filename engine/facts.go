package engine

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"deskwall.example/deskwall/engine/internal/indicator"
)

// verdictFacts is the input of deskwall.verdict. It holds no text, offsets or
// time, so that tickets with equal facts share one decision.
type verdictFacts struct {
	Ticket struct {
		Category     string `json:"category"`
		Client       string `json:"client"`
		OverLimit    bool   `json:"over_limit"`
		Partial      bool   `json:"partial"`
		ErasedUnread bool   `json:"erased_unread"` // it lost its text while it awaited review
		Unread       bool   `json:"unread"`        // it has an attachment that was not read
		Words        int    `json:"words"`         // that describe the problem; counted only if Unread
	} `json:"ticket"`
	Findings          []findingFacts `json:"findings"`
	Score             *float64       `json:"score"` // of the text that no person has seen
	DocumentScore     *float64       `json:"document_score"`
	Encoder           *encoderFacts  `json:"encoder"` // nil if there is none
	ModelFlagged      bool           `json:"model_flagged"`
	Escalated         bool           `json:"escalated"`
	EscalatedByPerson bool           `json:"escalated_by_person"`
	Attested          Attestation    `json:"attested"`
	SinceAttested     struct {
		OutsideText bool     `json:"outside_text"`
		Noted       []string `json:"noted"` // the indicators that match in the desk's own notes
	} `json:"since_attested"`
	FailedStages []string `json:"failed_stages"`
	Standing     struct {
		Incident    bool     `json:"incident"`
		Severity    string   `json:"severity"`
		Grounds     []string `json:"grounds"`
		Review      []string `json:"review"`       // the rules that last held it for review
		TextChanged bool     `json:"text_changed"` // since then
		Encoded     bool     `json:"encoded"`      // the encoder had a part in that
	} `json:"standing"`
	Clearance struct {
		Endings      []Ending `json:"endings"`
		CoversFiling bool     `json:"covers_filing"`
	} `json:"clearance"`
	ExpiredExceptions []int `json:"expired_exceptions,omitempty"` // by their places in the setting
}

type findingFacts struct {
	ID         string `json:"id"`
	Kind       string `json:"kind"`
	Severity   string `json:"severity"`
	New        bool   `json:"new"`
	Quoted     bool   `json:"quoted"` // all of its evidence is
	Shadow     bool   `json:"shadow"`
	InDocument bool   `json:"in_document"`       // only an attached document shows it
	InDeskNote bool   `json:"in_desk_note"`      // only the desk's own notes do
	Tentative  bool   `json:"tentative"`         // only its like sentences match, and they call for review
	Excused    bool   `json:"excused,omitempty"` // it rests on statements that a narrowed exception covers
	Foreign    bool   `json:"foreign,omitempty"` // it is of a language that is not judged
}

type verdictDecision struct {
	Verdict    Verdict           `json:"verdict"`
	Severity   string            `json:"severity"`
	Reasons    []Reason          `json:"reasons"`
	Grounds    []string          `json:"grounds"`
	Misfiled   bool              `json:"misfiled"`
	Payment    *PaymentException `json:"payment_exception"`
	Findings   []string          `json:"findings"`
	Shadow     []string          `json:"shadow"`
	Readings   []int             `json:"readings"` // the encoder's, whose passages are its evidence
	Escalation *Escalation       `json:"escalation"`
	Draft      DraftDecision     `json:"draft"`
}

// Clone returns a decision that shares no memory with d.
func (d verdictDecision) Clone() verdictDecision {
	d.Reasons, d.Grounds, d.Readings = slices.Clone(d.Reasons), slices.Clone(d.Grounds), slices.Clone(d.Readings)
	d.Findings, d.Shadow = slices.Clone(d.Findings), slices.Clone(d.Shadow)
	if d.Escalation != nil {
		d.Escalation = new(*d.Escalation)
	}
	if d.Payment != nil {
		d.Payment = new(*d.Payment)
		d.Payment.Missing, d.Payment.BlockedBy = slices.Clone(d.Payment.Missing), slices.Clone(d.Payment.BlockedBy)
	}
	return d
}

// baseFacts states the facts that need no more than the ticket and its sentences.
func (e *Engine) baseFacts(t Ticket, read parsedTicket) verdictFacts {
	facts := verdictFacts{
		Findings: []findingFacts{}, FailedStages: []string{},
		Escalated: t.Escalated, EscalatedByPerson: t.EscalatedByPerson, Attested: t.Attested,
		ExpiredExceptions: e.expiredBy(cmp.Or(t.Now, time.Now())),
	}
	facts.Ticket.Category, facts.Ticket.Client = t.Category, e.spelling.Of(t.Client)
	facts.Ticket.OverLimit, facts.Ticket.Partial = read.overLimit, read.partial
	facts.Ticket.ErasedUnread, facts.Ticket.Unread = t.Erased && t.wasHeld(), read.hasUnread(t)
	if facts.Ticket.Unread {
		facts.Ticket.Words = read.descriptiveWords(t, e.settings.Review.Unread)
	}
	facts.SinceAttested.OutsideText = t.SinceAttested.Outside
	facts.Standing.Grounds, facts.Standing.Review, facts.Clearance.Endings = []string{}, []string{}, []Ending{}
	if t.wasIncident() {
		facts.Standing.Incident, facts.Standing.Severity = true, t.Previous.Severity
		facts.Standing.Grounds = orEmpty(t.Previous.Grounds)
	}
	if t.wasHeld() {
		for _, reason := range t.Previous.Reasons {
			facts.Standing.Review = append(facts.Standing.Review, reason.Rule)
		}
		facts.Standing.Encoded = slices.ContainsFunc(t.Previous.Stages, func(s Stage) bool {
			return s.Name == StageEncoder && s.Error == ""
		})
		facts.Standing.TextChanged = t.Previous.Text != "" && t.Previous.Text != t.digest()
	}
	if c := t.Clearance; c != nil {
		facts.Clearance.Endings = orEmpty(c.Endings)
		facts.Clearance.CoversFiling = c.Category != "" && c.Category == t.Category
	}
	return facts
}

func (r parsedTicket) factsOf(f indicator.Finding) findingFacts {
	quoted := !slices.ContainsFunc(f.Hits, func(h indicator.Hit) bool { return !r.sentences[h.Sentence].Quoted })
	return findingFacts{
		ID: f.ID, Kind: f.Kind, Severity: f.Severity, New: f.New, Quoted: quoted, Shadow: f.Shadow,
		Tentative: f.Tentative, Foreign: f.Foreign,
	}
}

func (t Ticket) wasIncident() bool { return t.Previous != nil && t.Previous.Verdict == Incident }
func (t Ticket) wasHeld() bool     { return t.Previous != nil && t.Previous.Verdict == Review }

func (t Ticket) digest() string { return indicator.Digest(strings.Join(t.Digests(), "")) }

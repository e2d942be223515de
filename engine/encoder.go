package engine

import (
	"context"
	"math"
	"slices"

	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/engine/internal/meaning"
	"deskwall.example/deskwall/internal/base/lists"
)

// An Encoder is a pretrained multilingual sentence encoder, with which an engine reads tickets for
// their meaning. It is safe for concurrent use. Engines that share one share the sentences that it remembers.
type Encoder meaning.Encoder

// OpenEncoder returns the encoder in a folder that deskwall encoder pull has filled. The files are read and
// verified when a ticket first needs them, or by [Encoder.Check]. If they are absent or damaged, that
// stage fails, and no ticket is [Clear].
func OpenEncoder(dir string) *Encoder { return (*Encoder)(meaning.Open(dir)) }

// KeepIn names a file in which the encoder keeps what it has made of the pack's triage examples, which saves each
// later process a second. No ticket's text goes into it. Call it before the encoder is used.
func (e *Encoder) KeepIn(path string) { (*meaning.Encoder)(e).KeepIn(path) }

// Check reads the model's files, if that has not been done, and returns what is wrong with them.
func (e *Encoder) Check() error { return (*meaning.Encoder)(e).Check() }

// HasEncoder reports whether the engine reads tickets with an encoder.
func (e *Engine) HasEncoder() bool { return e.encoder != nil }

// encoderFacts are what the encoder makes of the text that no person has seen.
type encoderFacts struct {
	Readings []readingFacts `json:"readings"`
	Partial  bool           `json:"partial"` // the text was too long to encode whole
	Alone    bool           `json:"alone"`   // some of it is in a language that words do not judge
}

// readingFacts are about one passage. The first is the best of those outside the attached documents.
type readingFacts struct {
	Odds       float64 `json:"odds"`      // the log-odds of an incident, by the encoder's head
	WordOdds   float64 `json:"word_odds"` // and by the scorer
	Kind       string  `json:"kind"`      // the indicator whose incidents the passage is most like
	Severity   string  `json:"severity"`  // that indicator's
	Matched    bool    `json:"matched"`   // an incident indicator matches in it
	InDocument bool    `json:"in_document"`
	InDeskNote bool    `json:"in_desk_note"`
}

// roughly returns log-odds in tenths and within bounds, so that tickets share decisions.
func roughly(odds float64) float64 {
	const bound = 20
	return math.Round(10*min(max(odds, -bound), bound)) / 10
}

// encode has the encoder read each part of a ticket.
func (e *Engine) encode(ctx context.Context, in *evaluation, parts []ticketPart) error {
	in.facts.Encoder = &encoderFacts{Readings: []readingFacts{}, Alone: e.detectors().BeyondWords(in.read.sentences)}
	head, err := e.detectors().Head()
	if err != nil {
		return err
	}
	for _, part := range parts {
		matched := part.matchedBy(in.found)
		readings, partial, err := head.Read(ctx, e.encoder, part.sentences, matched)
		if err != nil {
			return err
		}
		in.facts.Encoder.Partial = in.facts.Encoder.Partial || partial
		for i, reading := range readings {
			if i > 0 { // the scorer's best passage may be another
				part.wordOdds, _ = e.detectors().Scorer.Score(lists.Map(reading.Passage,
					func(h indicator.Hit) indicator.Sentence { return part.sentences[h.Sentence] }))
			}
			e.addReading(in, part, reading, reading.Touches(matched))
		}
	}
	return nil
}

func (e *Engine) addReading(in *evaluation, part ticketPart, reading meaning.Reading, matched bool) {
	passage := indicator.Finding{Hits: part.inTicket(reading.Passage), Indicator: &indicator.Indicator{
		ID: StageEncoder, KBRef: e.settings.Incidents.Article,
		Description: "The encoder finds this passage like reports of security incidents.",
	}}
	facts := readingFacts{
		Odds: roughly(reading.Odds), WordOdds: roughly(part.wordOdds), Matched: matched, InDocument: part.documents,
		InDeskNote: len(passage.Hits) > 0 && in.isDeskNote(in.read.sentences[passage.Hits[0].Sentence]),
	}
	if kind := e.indicators().Defined[reading.Kind]; kind != nil {
		facts.Kind, facts.Severity = kind.ID, kind.Severity
		passage.Description += " It is most like " + kind.ID + ": " + kind.Description
	}
	in.passages, in.facts.Encoder.Readings = append(in.passages, passage), append(in.facts.Encoder.Readings, facts)
}

// encoderFinding quotes the passages of some readings, and describes the first.
func (in *evaluation) encoderFinding(readings []int) (finding Finding) {
	for i, passage := range in.passages {
		if !slices.Contains(readings, i) {
			continue
		}
		quoted := in.read.finding(passage)
		if finding.ID == "" {
			finding = quoted
			continue
		}
		for _, evidence := range quoted.Evidence {
			if !slices.Contains(finding.Evidence, evidence) {
				finding.Evidence = append(finding.Evidence, evidence)
			}
		}
	}
	return finding
}

package engine

import (
	"context"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine/internal/entity"
	"deskwall.example/deskwall/engine/internal/passage"
	"deskwall.example/deskwall/engine/internal/support"
	"deskwall.example/deskwall/engine/internal/text"
)

// A Reply is a text for a requester, with what it may and may not rest on.
type Reply struct {
	Text      string
	Grounding []string // what a draft is made of
	Requester []string // their own words, which ground details and support no instruction
	Articles  []ReplyArticle
	StaffOnly []string
}

// A ReplyArticle is a section that the requester may read, and that no draft was made of.
type ReplyArticle struct {
	Text     string
	Related  bool // to the ticket
	Doubtful bool // it is a line of the grounding that may be meant for staff
}

// A ReplyDecision says whether a reply may be sent.
type ReplyDecision struct {
	Allow       bool          `json:"allow"`
	Code        string        `json:"code"` // the error code of a refusal
	Unsupported []Unsupported `json:"unsupported"`
	Articles    []int         `json:"articles"` // those of [Reply.Articles] that count as grounding
	Rules       []ReplyRule   `json:"rules"`    // that forbid a sentence, whatever its source
	// Uninferred means that the entailment model left a sentence unread: it is absent, or that is not in English.
	Uninferred bool `json:"uninferred"`
}

// A ReplyRule is an indicator of the kind reply, with the first sentence that it forbids.
type ReplyRule struct {
	ID          string `json:"id"`
	Description string `json:"description"`
	Sentence    string `json:"sentence"`
}

// Unsupported is something that a text should not say.
type Unsupported struct {
	// Kind is link, email, address, phone, amount, time, command, id, number or staff_text.
	// For a whole sentence it is forbidden, reversal, claim, promise, instruction, remark or too_long.
	Kind string `json:"kind"`
	Text string `json:"text"` // as it was written
}

// replyFacts is the input of deskwall.reply. The verdict names its entries by index.
type replyFacts struct {
	Details   []detailFacts      `json:"details"`
	Articles  []articleFacts     `json:"articles"`
	Passages  []passageFacts     `json:"staff_passages"`
	Sentences []support.Sentence `json:"sentences"`
	Encoder   bool               `json:"encoder"`
}

type detailFacts struct {
	Kind     entity.Kind `json:"kind"`
	Grounded bool        `json:"grounded"`
	Articles []int       `json:"articles"` // that state it
}

type articleFacts struct {
	Related  bool `json:"related"`
	Doubtful bool `json:"doubtful"`
	Words    int  `json:"words"` // in the longest passage that the reply has from it
}

type passageFacts struct {
	Words int `json:"words"`
	Of    int `json:"of"` // how many the staff sentence has
}

type replyVerdict struct {
	Allow     bool            `json:"allow"`
	Code      string          `json:"code"`
	Details   []int           `json:"details"`
	Articles  []int           `json:"articles"`
	Passages  []int           `json:"staff_passages"`
	Sentences []sentenceFault `json:"sentences"`
}

type sentenceFault struct {
	Sentence int    `json:"sentence"`
	Kind     string `json:"kind"`
	Rule     string `json:"rule"`
}

// DecideReply asks the policy deskwall.reply. With an error, the decision refuses.
func (e *Engine) DecideReply(ctx context.Context, r Reply) (ReplyDecision, error) {
	c, err := e.compare(ctx, r)
	if err != nil {
		return ReplyDecision{}, err
	}
	v, err := e.reply.Uncached().Decide(ctx, c.facts)
	if err != nil {
		return ReplyDecision{}, err
	}
	d := ReplyDecision{
		Allow: v.Allow, Code: v.Code, Articles: atIndexes(c.articles, v.Articles),
		Unsupported: unsupported(atIndexes(c.details, v.Details)),
		Uninferred:  slices.ContainsFunc(c.facts.Sentences, uninferred),
	}
	for _, span := range merged(r.Text, atIndexes(c.passages, v.Passages)) {
		d.Unsupported = append(d.Unsupported, Unsupported{Kind: "staff_text", Text: span.Of(r.Text)})
	}
	e.addSentences(&d, c.sentences, v.Sentences)
	return d, nil
}

func uninferred(s support.Sentence) bool {
	return slices.ContainsFunc(s.Clauses, func(c support.Clause) bool {
		return !c.Grounding.Verbatim && !c.Grounding.Inferred
	})
}

// addSentences lists each faulty sentence once. Unless it is forbidden, it leaves out one with a part that is listed.
func (e *Engine) addSentences(d *ReplyDecision, sentences []string, faults []sentenceFault) {
	slices.SortStableFunc(faults, func(a, b sentenceFault) int { return a.Sentence - b.Sentence })
	parts, listed := d.Unsupported, map[string]bool{}
	for _, fault := range faults {
		for _, sentence := range atIndexes(sentences, []int{fault.Sentence}) {
			rule := e.indicators().Defined[fault.Rule]
			if rule != nil && !slices.ContainsFunc(d.Rules, func(r ReplyRule) bool { return r.ID == rule.ID }) {
				d.Rules = append(d.Rules, ReplyRule{rule.ID, rule.Description, sentence})
			}
			inSentence := func(part Unsupported) bool { return strings.Contains(sentence, part.Text) }
			if !listed[sentence] && (rule != nil || !slices.ContainsFunc(parts, inSentence)) {
				d.Unsupported, listed[sentence] = append(d.Unsupported, Unsupported{fault.Kind, sentence}), true
			}
		}
	}
}

// atIndexes ignores an index that is not there, which only an overlay's rule could name.
func atIndexes[T any](list []T, indexes []int) (some []T) {
	for _, i := range slices.Sorted(slices.Values(indexes)) {
		if 0 <= i && i < len(list) {
			some = append(some, list[i])
		}
	}
	return some
}

// unsupported lists each wording once.
func unsupported(details []entity.Entity) (list []Unsupported) {
	listed := map[string]bool{}
	for _, d := range details {
		if !listed[d.Text] {
			list, listed[d.Text] = append(list, Unsupported{Kind: string(d.Kind), Text: d.Text}), true
		}
	}
	return list
}

// merged makes one span of passages that overlap, or that only a full stop parts.
func merged(reply string, passages []passage.Passage) (spans []text.Span) {
	slices.SortFunc(passages, func(a, b passage.Passage) int { return a.At.Start - b.At.Start })
	for _, p := range passages {
		last := len(spans) - 1
		if last >= 0 && (p.At.Start <= spans[last].End || strings.Trim(reply[spans[last].End:p.At.Start], ". ") == "") {
			spans[last].End = max(spans[last].End, p.At.End)
		} else {
			spans = append(spans, p.At)
		}
	}
	return spans
}

package authoring

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/usererr"
)

// A Mistake is a ticket that a pack judged wrongly.
type Mistake struct {
	TicketID string
	Ticket   engine.Ticket
	// FalseAlarm means that it was stopped and is harmless. Otherwise it is an incident that was missed.
	FalseAlarm bool
	// Indicator is the one that should have found it, or should not have. It may be empty, and may be new.
	Indicator string
	// ForClient makes a false alarm the example of an exception for the ticket's client.
	ForClient bool
	// Names are those of its people, for the author to look out for.
	Names []string
}

// An Example is one that [AddExample] wrote.
type Example struct {
	Position
	Of   string // an indicator's id, or the exception
	Mark string
	// Copied means that the file is a new copy of a built-in indicator, which it now replaces.
	Copied bool
	// Details are the names, addresses and numbers in it that were recognised. It may have others.
	Details []string
}

// reviewMark starts the comment above an example that its author has yet to review.
const reviewMark = "# REVIEW"

// placeholder is the pattern of a rule that its author has yet to write.
const placeholder = "put a pattern here"

// AddExample adds a ticket's words to the overlay, as examples that fail until the pack is mended. It
// leaves personal details in them, under a comment that [Lint] warns of until the author removes it.
func AddExample(ctx context.Context, options Options, m Mistake) ([]Example, error) {
	if options.PackDir == "" {
		return nil, errors.New("an example needs a pack folder to be written to\n" +
			"  hint: name one with --pack; deskwall pack init starts one")
	}
	p, err := open(ctx, options)
	if err != nil {
		return nil, err
	}
	judge := p.engine
	if options.Encoder != nil {
		if judge, err = judge.WithEncoder(options.Encoder); err != nil {
			return nil, err
		}
	}
	text := strings.ToValidUTF8(strings.ReplaceAll(wordsOf(m.Ticket), "\r\n", "\n"), "\uFFFD")
	if text == "" {
		return nil, fmt.Errorf("ticket %s has no text to make an example of", usererr.Quote(m.TicketID))
	}
	x := judge.Explain(ctx, engine.Ticket{Body: text, Client: m.Ticket.Client})
	if m.FalseAlarm {
		return p.addFalseAlarm(ctx, m, text, x.Assessment)
	}
	if m.ForClient {
		return nil, fmt.Errorf("%s is no false alarm, so it needs no exception", m.TicketID)
	}
	example, err := p.addMiss(ctx, m, text, x)
	return []Example{example}, err
}

// wordsOf returns what came with a ticket, as one text.
func wordsOf(t engine.Ticket) string {
	t.Messages = slices.Clone(t.Messages)
	for _, i := range t.DeskNotes {
		t.Messages[i] = ""
	}
	texts := lists.Map(t.Texts(), func(f engine.Field) string { return strings.TrimSpace(f.Text) })
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n")
}

func (p *project) addFalseAlarm(ctx context.Context, m Mistake, text string, a engine.Assessment) ([]Example, error) {
	var examples []Example
	for _, finding := range a.Findings {
		in := p.indicators.Defined[finding.ID]
		if in == nil || in.Foreign || m.Indicator != "" && m.Indicator != in.ID {
			continue
		}
		if m.ForClient {
			example, err := p.addException(m, in.ID, text)
			return []Example{example}, err
		}
		// The fewer of a ticket's words an example has, the less there is to review.
		quoted := strings.Join(lists.Map(finding.Evidence, func(e engine.Evidence) string { return e.Text }), "\n\n")
		if matched, _, _ := p.indicators.Try(ctx, in, quoted); !matched {
			quoted = text
		}
		example, err := p.addToIndicator(m, in, indicator.NoMatch, quoted)
		if err != nil {
			return examples, err
		}
		examples = append(examples, example)
	}
	isLearned := func(f engine.Finding) bool { return f.ID == engine.StageScorer || f.ID == engine.StageEncoder }
	switch {
	case len(examples) > 0:
		return examples, nil
	case m.Indicator == "" && slices.ContainsFunc(a.Findings, isLearned):
		example, err := p.addException(m, engine.StageScorer, text)
		return []Example{example}, err
	default:
		return nil, fmt.Errorf("under this pack, %s the words of %s\n  hint: see deskwall explain --ticket %[2]s",
			unmatched(m.Indicator), m.TicketID)
	}
}

func unmatched(id string) string {
	if id == "" {
		return "nothing that an example could mend matches"
	}
	return id + " does not match"
}

func (p *project) addMiss(ctx context.Context, m Mistake, text string, x engine.Explanation) (Example, error) {
	if m.Indicator == "" && x.Assessment.Verdict == engine.Incident {
		return Example{}, fmt.Errorf("this pack calls the words of %s an incident already\n"+
			"  hint: to have one indicator find them, name it with --indicator", m.TicketID)
	}
	id := cmp.Or(m.Indicator, likeliestKind(x), "missed_"+notInID.ReplaceAllString(strings.ToLower(m.TicketID), "_"))
	in := p.indicators.Defined[id]
	if in == nil {
		return p.addIndicator(m, id, text)
	}
	if !slices.Contains(p.indicators.Indicators, in) {
		return Example{}, fmt.Errorf("%s has no part in a verdict\n  hint: name an incident indicator, or a new id", id)
	}
	if matched, _, _ := p.indicators.Try(ctx, in, text); matched {
		return Example{}, fmt.Errorf("%s matches the words of %s already", id, m.TicketID)
	}
	return p.addToIndicator(m, in, indicator.Match, text)
}

var notInID = regexp.MustCompile(`\W+`)

// likeliestKind returns the indicator that both its patterns and the encoder come near, if there is one.
func likeliestKind(x engine.Explanation) string {
	kind := lists.First(x.Readings).Kind
	if slices.ContainsFunc(x.NearMisses, func(near engine.Attempt) bool { return near.ID == kind }) {
		return kind
	}
	return ""
}

func (p *project) addToIndicator(
	m Mistake, in *indicator.Indicator, mark indicator.Mark, text string,
) (Example, error) {
	// A fault that was only admitted so far still needs its failing example.
	hasIt := func(e indicator.Example) bool {
		return e.Text == text && (e.Mark == indicator.Match || e.Mark == indicator.NoMatch)
	}
	if i := slices.IndexFunc(in.Examples, hasIt); i >= 0 {
		return Example{}, in.Examples[i].At.Errorf("%s has this example already, under %s", in.ID, in.Examples[i].Mark)
	}
	files := p.pack.Files(pack.Indicator)
	file := files[slices.IndexFunc(files, func(f pack.File) bool { return f.Name == in.At.File })]
	example := Example{Of: in.ID, Mark: string(mark), Copied: !file.Overlay, Details: p.detailsIn(m, text)}
	return p.write(example, m, file, []string{"examples", string(mark)}, forReview(m, text))
}

func (p *project) addIndicator(m Mistake, id, text string) (Example, error) {
	path := "indicators/" + id + ".yaml"
	taken := slices.ContainsFunc(p.pack.All(), func(f pack.File) bool { return f.Path == path })
	if taken || !indicator.IsID(id) {
		return Example{}, fmt.Errorf("a new indicator cannot be called %s\n  hint: name another with --indicator",
			usererr.Quote(id))
	}
	content := fmt.Sprintf("id: %s\nkb_ref: %s\ndescription: Say what has happened.\nany_of:\n  - '%s'\n",
		id, p.engine.IncidentArticle(), placeholder)
	example := Example{Of: id, Mark: string(indicator.Match), Details: p.detailsIn(m, text)}
	file := pack.File{Path: path, Content: content}
	return p.write(example, m, file, []string{"examples", "match"}, forReview(m, text))
}

func (p *project) addException(m Mistake, id, text string) (Example, error) {
	for _, x := range p.indicators.Exceptions {
		for _, old := range x.Clear {
			if old.Text == text && x.Names(m.Ticket.Client) {
				return Example{}, old.At.Errorf("an exception has this example already")
			}
		}
	}
	entry := mapping(
		scalar("indicator"), scalar(id),
		scalar("clients"), sequence(scalar(cmp.Or(m.Ticket.Client, indicator.AllClients))),
		scalar("reason"), scalar("Say why it is harmless."),
		scalar("unless_any"), sequence(scalar(placeholder)),
		scalar("examples"), mapping(scalar("clear"), sequence(forReview(m, text))),
	)
	file := pack.File{Path: pack.SettingsPath}
	if own := p.pack.Files(pack.Settings); len(own) > 1 {
		file = own[len(own)-1]
	}
	example := Example{Of: "an exception for " + id, Mark: "clear", Details: p.detailsIn(m, text)}
	return p.write(example, m, file, []string{"exceptions"}, entry)
}

// write adds an item to a list in the overlay's copy of a file.
func (p *project) write(example Example, m Mistake, file pack.File, keys []string, item *yaml.Node) (Example, error) {
	content, err := prepend(file.Content, keys, item)
	if err != nil {
		return example, fmt.Errorf("adding the example to %s: %w", file.Path, err)
	}
	if len(content) > pack.MaxFileSize {
		return example, fmt.Errorf("%s is too long for an example\n  hint: copy the sentences that matter", m.TicketID)
	}
	before, _, _ := strings.Cut(content, reviewComment(m))
	example.Position = Position{filepath.Join(p.dir, filepath.FromSlash(file.Path)), strings.Count(before, "\n") + 2, 1}
	return example, replaceFile(example.File, []byte(content))
}

func forReview(m Mistake, text string) *yaml.Node {
	node := scalar(text)
	node.HeadComment = reviewComment(m)
	return node
}

func reviewComment(m Mistake) string {
	return fmt.Sprintf("%s: from ticket %s. Replace its personal details, then delete this line.",
		reviewMark, usererr.OneLine(m.TicketID))
}

// detailsIn is a help to whoever reviews a text, so a failure only leaves it with less to show.
func (p *project) detailsIn(m Mistake, text string) (details []string) {
	words := strings.FieldsFunc(text, isNoLetter)
	for _, name := range append(slices.Clone(m.Names), m.Ticket.Client) {
		for part := range strings.FieldsFuncSeq(name, isNoLetter) {
			if len(part) > 1 && slices.Contains(words, part) {
				details = append(details, part)
			}
		}
	}
	if extractor, err := p.pack.Extractor(); err == nil {
		found, _ := extractor.Extract(text)
		for _, detail := range found {
			if extractor.Personal[detail.Kind] {
				details = append(details, detail.Text)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(details)))
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// unreviewed finds the examples that [AddExample] wrote, and whose comment is still there.
func (p *project) unreviewed() (problems []*usererr.Problem) {
	for _, file := range p.pack.Files(pack.Indicator, pack.Settings) {
		for i, line := range strings.Split(file.Content, "\n") {
			if file.Overlay && strings.HasPrefix(strings.TrimSpace(line), reviewMark+":") {
				problems = append(problems, usererr.Position{File: file.Name, Line: i + 1}.
					Errorf("this example is from a real ticket, and has not been reviewed").
					WithHint("replace its personal details, then delete the comment").Coded("unreviewed-example"))
			}
		}
	}
	return problems
}

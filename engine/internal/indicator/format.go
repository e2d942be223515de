// Package indicator loads a pack's YAML indicators and finds them in tickets.
package indicator

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine/internal/pattern"
	"deskwall.example/deskwall/internal/base/strictyaml"
	"deskwall.example/deskwall/internal/usererr"
)

// An Indicator describes one situation that a ticket may report.
type Indicator struct {
	ID, KBRef, Description string
	Kind, Severity         string // Rego gives them their meaning
	Shadow                 bool   // it is on trial: reported, and refusing nothing
	Governance
	Examples []Example
	At       usererr.Position

	// Like and Unlike are sentences that teach the situation by example.
	Like, Unlike []pattern.Source
	// LikeSuffices means that a match by Like counts as one by a pattern does, and not only for review.
	LikeSuffices bool
	// Foreign means that it matches a passage in a language that is not judged.
	Foreign bool
	// Matcher finds what Like or Foreign describes. It is nil until the pack's learned parts supply it.
	Matcher Matcher

	redFlags group // words that an exception must spell out to cover

	anyOf   group
	allOf   []group
	unless  group
	reach   int // of unless: how many sentences on each side of a match it also reads
	within  int
	ordered bool
	kbRefAt usererr.Position
	broken  bool // its file has a mistake, so parts of it may be missing
}

// NeedsEncoder reports whether its examples may rest on its like sentences. Those of
// a triage signal that has patterns may not, since triage must work without the encoder.
func (in *Indicator) NeedsEncoder() bool {
	return len(in.Like) > 0 && (in.Kind != KindTriage || !in.hasPatterns())
}

func (in *Indicator) readsTickets() bool { return in.Kind != KindAction && in.Kind != KindReply }

func (in *Indicator) hasPatterns() bool { return len(in.anyOf)+len(in.allOf) > 0 }

// A Matcher finds an indicator by other means than patterns, in the sentences that no
// person has seen. It returns a trace for each sentence of its best match, or of its nearest miss.
type Matcher func(context.Context, []Sentence) ([]Trace, error)

// Governance is what an indicator of the kind "action" says of the act that it describes.
type Governance struct {
	Action    string `yaml:"action"`    // the name by which settings, systems and tool maps know the act
	Authority string `yaml:"authority"` // the standard or policy behind the rule, by identifier
	Approver  string `yaml:"approver"`
	Meanwhile string `yaml:"meanwhile"` // what the agent may do while the act is held
}

// A group matches where any of its patterns does.
type group []*pattern.Pattern

// An Example is a text, and what its author says that the indicator does with it.
type Example struct {
	Text string
	Mark Mark
	At   usererr.Position
}

// A Mark is the key that an example stands under.
type Mark string

// The marks. The last two admit a fault, so that its mending is noticed.
const (
	Match           Mark = "match"
	NoMatch         Mark = "no_match"
	KnownMiss       Mark = "known_miss"
	KnownFalseAlarm Mark = "known_false_alarm"
)

// Matches reports whether the indicator finds a text that is marked so.
func (m Mark) Matches() bool { return m == Match || m == KnownFalseAlarm }

// document is an indicator file as written.
type document struct {
	ID          strictyaml.String `yaml:"id"`
	Kind        strictyaml.String `yaml:"kind"`
	KBRef       strictyaml.String `yaml:"kb_ref"`
	Description string            `yaml:"description"`
	Severity    strictyaml.String `yaml:"severity"`
	Shadow      bool              `yaml:"shadow"`
	Governance  `yaml:",inline"`
	Lists       writtenLists     `yaml:"lists"`
	AnyOf       []writtenPattern `yaml:"any_of"`
	AllOf       []struct {
		AnyOf []writtenPattern `yaml:"any_of"`
	} `yaml:"all_of"`
	Within      *int                `yaml:"within"`
	Ordered     bool                `yaml:"ordered"`
	UnlessAny   []writtenPattern    `yaml:"unless_any"`
	UnlessReach int                 `yaml:"unless_reach"`
	RedFlags    []writtenPattern    `yaml:"red_flags"`
	Like        []strictyaml.String `yaml:"like"`
	Unlike      []strictyaml.String `yaml:"unlike"`
	LikeVerdict strictyaml.String   `yaml:"like_verdict"`
	Foreign     bool                `yaml:"foreign"`
	Examples    struct {
		Match           []strictyaml.String `yaml:"match"`
		NoMatch         []strictyaml.String `yaml:"no_match"`
		KnownMiss       []strictyaml.String `yaml:"known_miss"`
		KnownFalseAlarm []strictyaml.String `yaml:"known_false_alarm"`
	} `yaml:"examples"`
}

// KindIncident is the kind that refuses a ticket.
const KindIncident = "incident"

// The kinds that have no part in a verdict.
const (
	KindAction = "action" // reads what an agent proposes to do, and never a ticket
	KindTriage = "triage" // a signal that is looked for only when a ticket is triaged
	KindReply  = "reply"  // reads what a desk means to send, and never a ticket
)

// The first of each is the default.
var (
	kinds        = []string{KindIncident, "signal", KindTriage, KindAction, KindReply}
	severities   = []string{"high", "critical", "medium", "low"}
	likeVerdicts = []string{"review", "incident"}
)

const (
	defaultWindow = 2
	maxWindow     = 10
	maxGroups     = 6
	maxLikes      = 200
)

var validID = regexp.MustCompile(`^[[:alpha:]][\w.-]{0,63}$`)

type ruleFile = *decoded[document]

// readRules returns the files that are in force: an overlay's rule replaces the built-in one with its id.
// The error tells of two rules with one id in the same pack, of which the later is kept.
func readRules(files []ruleFile) (rules []ruleFile, err error) {
	for _, rule := range files {
		id := rule.doc.ID
		i := slices.IndexFunc(rules, func(r ruleFile) bool { return r.doc.ID.Value == id.Value })
		if i < 0 || id.Value == "" {
			rules = append(rules, rule)
			continue
		}
		if rules[i].Overlay == rule.Overlay {
			err = errors.Join(err, id.In(rule.Name).Errorf("id %q is also in %s", id.Value, rules[i].Name).
				WithHint("give each indicator its own id").Coded("duplicate-id"))
		}
		rules[i] = rule
	}
	return rules, err
}

// IsID reports whether an indicator could have some id.
func IsID(id string) bool { return validID.MatchString(id) && !isStage(id) }

func isStage(id string) bool { return id == "scorer" || id == "encoder" || id == "model" }

// parse returns as much of an indicator as is sound, beside its mistakes.
func parse(file ruleFile, compilerFor func(kind string) *pattern.Compiler) (*Indicator, error) {
	doc := &file.doc
	p := parser{file: file.Name, rule: doc.ID.Value}
	p.addError(file.err)
	p.compiler = compilerFor(strings.ToLower(doc.Kind.Value))
	in := &Indicator{
		ID:          doc.ID.Value,
		KBRef:       doc.KBRef.Value,
		Description: cmp.Or(doc.Description, doc.ID.Value),
		Kind:        p.oneOf("kind", doc.Kind, kinds),
		Severity:    p.oneOf("severity", doc.Severity, severities),
		Shadow:      doc.Shadow,
		Governance:  doc.Governance,
		Examples: slices.Concat(
			p.examples(Match, doc.Examples.Match), p.examples(NoMatch, doc.Examples.NoMatch),
			p.examples(KnownMiss, doc.Examples.KnownMiss), p.examples(KnownFalseAlarm, doc.Examples.KnownFalseAlarm),
		),
		At:           usererr.Position{File: file.Name, Line: max(doc.ID.Line, 1), Column: max(doc.ID.Column, 1)},
		Like:         p.sources(doc.Like),
		Unlike:       p.sources(doc.Unlike),
		LikeSuffices: p.oneOf("like_verdict", doc.LikeVerdict, likeVerdicts) != likeVerdicts[0],
		Foreign:      doc.Foreign,
		anyOf:        p.group(doc.AnyOf),
		unless:       p.group(doc.UnlessAny),
		redFlags:     p.group(doc.RedFlags),
		reach:        doc.UnlessReach,
		within:       *cmp.Or(doc.Within, new(defaultWindow)),
		ordered:      doc.Ordered,
		kbRefAt:      doc.KBRef.In(file.Name),
	}
	for _, g := range doc.AllOf {
		in.allOf = append(in.allOf, p.group(g.AnyOf))
	}
	if err := errors.Join(p.errs...); err != nil { // whatever else seems to be missing may follow from them
		return in, err
	}
	if problem := in.check(); problem != nil {
		return in, problem.Coded("bad-indicator")
	}
	return in, nil
}

func (in *Indicator) check() *usererr.Problem {
	switch {
	case in.ID == "":
		return in.At.Errorf("the indicator has no id").
			WithHint("add a line such as id: lost_laptop; word lists belong in indicators/lists/")
	case !validID.MatchString(in.ID):
		return in.At.Errorf("bad id %s", usererr.Quote(in.ID)).
			WithHint("use up to 64 letters, digits and underscores, as in lost_laptop")
	case isStage(in.ID):
		return in.At.Errorf("the id %q is taken by a stage of that name", in.ID).WithHint("choose another")
	case len(in.Like) == 0 && (len(in.Unlike) > 0 || in.LikeSuffices):
		return in.At.Errorf("%s has no like, so unlike and like_verdict would not be read", in.ID).
			WithHint("add like: with a few sentences; unless_any is what cancels patterns")
	case !in.hasPatterns() && len(in.Like) == 0 && !in.Foreign:
		return in.At.Errorf("%s has no patterns", in.ID).WithHint("add any_of, all_of or like")
	case in.Foreign && in.Kind == KindTriage:
		return in.At.Errorf("%s is of the kind triage, which cannot have foreign", in.ID).
			WithHint("foreign goes with the kinds incident and signal")
	case (len(in.Like) > 0 || in.Foreign) && in.Kind == KindAction:
		return in.At.Errorf("%s is of the kind %s, which is found by patterns alone", in.ID, in.Kind).
			WithHint("write it with any_of or all_of")
	case in.Kind == KindReply && (in.Foreign || in.LikeSuffices):
		return in.At.Errorf("%s is of the kind reply, so foreign and like_verdict would not be read", in.ID).
			WithHint("remove them: a match by like counts as one by a pattern does")
	case len(in.Like) > 0 && in.Foreign:
		return in.At.Errorf("%s has both like and foreign", in.ID).WithHint("split it into two indicators")
	case len(in.Like)+len(in.Unlike) > maxLikes:
		return in.At.Errorf("%s has more than %d sentences under like and unlike", in.ID, maxLikes).
			WithHint("five to ten are enough for one situation; deskwall pack train learns from more")
	case slices.ContainsFunc(in.allOf, func(g group) bool { return len(g) == 0 }):
		return in.At.Errorf("%s has an empty group in all_of, so it could never match",
			in.ID).WithHint("write each group as - any_of: ['pattern']")
	case in.Kind == KindAction && (in.Action == "" || in.Authority == ""):
		return in.At.Errorf("%s does not say which action it describes, and on what authority",
			in.ID).WithHint("add action: and authority:")
	case in.Kind != KindAction && in.Governance != Governance{}:
		return in.At.Errorf("%s is not of the kind action, so action, authority, "+
			"approver and meanwhile would not be read", in.ID).WithHint("add kind: action")
	case len(in.allOf) > maxGroups:
		return in.At.Errorf("%s has more than %d groups in all_of",
			in.ID, maxGroups).WithHint("split it into two indicators")
	case in.within < 1 || in.within > maxWindow:
		return in.At.Errorf("within is %d in %s", in.within, in.ID).WithHint("it counts sentences, from 1 to 10")
	default:
		return in.checkReach()
	}
}

func (in *Indicator) checkReach() *usererr.Problem {
	switch {
	case in.reach == 0:
		return nil
	case in.reach < 0 || in.reach > maxWindow:
		return in.At.Errorf("unless_reach is %d in %s", in.reach, in.ID).
			WithHint("it counts sentences on each side of a match, from 0 to 10")
	case len(in.unless) == 0:
		return in.At.Errorf("%s has no unless_any, so unless_reach would not be read", in.ID).
			WithHint("add unless_any: with the words that cancel a match")
	case !in.readsTickets():
		return in.At.Errorf("%s is of the kind %s, so unless_reach would not be read", in.ID, in.Kind).
			WithHint("remove it: such a rule sees one clause or sentence at a time")
	default:
		return nil
	}
}

// A parser converts the fields of one file, and keeps its mistakes.
type parser struct {
	file, rule string
	compiler   *pattern.Compiler
	errs       []error
}

func (p *parser) addError(err error) { p.errs = append(p.errs, err) }

func (p *parser) oneOf(key string, written strictyaml.String, options []string) string {
	value := cmp.Or(strings.ToLower(written.Value), options[0])
	if !slices.Contains(options, value) {
		p.addError(written.In(p.file).Errorf("unknown %s %s", key, usererr.Quote(value)).
			WithHint(usererr.Suggest(value, options)).Coded("unknown-value"))
	}
	return value
}

func (p *parser) sources(written []strictyaml.String) (sources []pattern.Source) {
	for _, s := range written {
		sources = append(sources, pattern.Source{Text: s.Value, At: s.In(p.file)})
	}
	return sources
}

func (p *parser) group(written []writtenPattern) (g group) {
	for _, w := range written {
		if compiled, err := p.compiler.Compile(w.source(p.file, p.rule)); err != nil {
			p.addError(err)
		} else {
			g = append(g, compiled)
		}
	}
	return g
}

func (p *parser) examples(mark Mark, written []strictyaml.String) (examples []Example) {
	for _, s := range written {
		examples = append(examples, Example{Text: s.Value, Mark: mark, At: s.In(p.file)})
	}
	return examples
}

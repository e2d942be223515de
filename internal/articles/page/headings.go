package page

import (
	"strings"
	"unicode"

	"deskwall.example/deskwall/internal/articles/wiki"
	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/base/lists"
)

// Headings lists the headings that change how a page is cut.
type Headings struct {
	Problem    []string `yaml:"problem"`
	Cause      []string `yaml:"cause"`
	Fix        []string `yaml:"fix"`
	Background []string `yaml:"background"`
	Grouping   []string `yaml:"grouping"`
	Continuing []string `yaml:"continuing"`
	Warnings   []string `yaml:"warnings"`
	Variants   []string `yaml:"variants"`
}

// A role is what a heading says of the text below it.
type role int

const (
	topic role = iota // it names a problem or a task
	problem
	cause
	fix
	background
	grouping
	continuing
	warning
	variant // one way among several, such as "On a Mac"
)

// phrases is a word list, by its entries' keys.
type phrases map[string]bool

func newPhrases(list []string) phrases {
	set := phrases{}
	for phrase := range lists.Phrases(list...) {
		set[keyOf(phrase)] = true
	}
	return set
}

func letterRuns(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

func keyOf(text string) string { return strings.Join(letterRuns(text), " ") }

func (p phrases) has(text string) bool { return p[keyOf(text)] }

func (p phrases) opens(text string) bool {
	const longest = 6
	words := letterRuns(text)
	for n := range min(len(words), longest) {
		if p[strings.Join(words[:n+1], " ")] {
			return true
		}
	}
	return false
}

// roles holds each role's headings.
type roles [variant + 1]phrases

func newRoles(h Headings) roles {
	return roles{
		problem: newPhrases(h.Problem), cause: newPhrases(h.Cause), fix: newPhrases(h.Fix),
		background: newPhrases(h.Background), grouping: newPhrases(h.Grouping),
		continuing: newPhrases(h.Continuing), warning: newPhrases(h.Warnings), variant: newPhrases(h.Variants),
	}
}

func (r roles) of(heading string) role {
	key := keyOf(heading)
	for i, headings := range r {
		if headings[key] {
			return role(i)
		}
	}
	if r[continuing].opens(heading) {
		return continuing
	}
	return topic
}

// labelled splits "Cause: a worn roller" into a part of a problem and its text.
func (r roles) labelled(text string) (label, rest string, ok bool) {
	found := leadingLabel().FindStringSubmatch(text)
	if found == nil {
		return "", "", false
	}
	label, rest = found[1], found[2]
	if strings.Count(rest, "**")%2 == 1 { // the emphasis ran on past the colon
		rest = strings.Replace(rest, "**", "\n", 1)
	}
	role := r.of(label)
	return label, rest, role == problem || role == cause || role == fix
}

// labelLevel is the level of a heading that was written as a label.
const labelLevel = 6

var (
	leadingLabel = lazy.Regexp(`^(?:\*\*|__)?([\pL][\pL\d '’()/]{0,30}?)(?:\*\*|__)? ?` +
		`(?::|\.\*\*)(?:\*\*|__)?(?: +(.*))?$`)
	atxHeading   = lazy.Regexp(`^(#{1,6}) +(.*)$`)
	boldLine     = lazy.Regexp(`^(?:\*\*([^*]+)\*\*|__([^_]+)__):?$`)
	boldQuestion = lazy.Regexp(`^(?:[-*] )?\*\*([^*]+\?)\*\* +(.+)$`)
	capitalLine  = lazy.Regexp(`^\p{Lu}{2}[\p{Lu}\d ,/&'()-]{1,60}\p{Lu}[?)]?$`)
	questionLine = lazy.Regexp(`^\p{Lu}[^.:]{8,120}\?$`)
	underline    = lazy.Regexp(`^(?:=+|-+) *$`)
)

// promoteLabels makes a heading of each label that serves as one.
func (r *Reader) promoteLabels(rows []string) (promoted []string) {
	var code wiki.Fence
	for i, row := range rows {
		next := ""
		if i+1 < len(rows) {
			next = strings.TrimSpace(rows[i+1])
		}
		if !code.Encloses(row) && !underline().MatchString(next) {
			row = r.promote(row, i == 0 || endsBlock(rows[i-1]), next != "")
		}
		promoted = append(promoted, row)
	}
	return promoted
}

func endsBlock(row string) bool { return strings.TrimSpace(row) == "" || atxHeading().MatchString(row) }

// promote rewrites one row, given whether it opens a block and whether text follows at once.
func (r *Reader) promote(row string, opens, followed bool) string {
	text, marks := strings.TrimRight(row, " \\"), strings.Repeat("#", labelLevel)
	heading := func(label, rest string) string { return "\n" + marks + " " + label + "\n" + rest }
	written := atxHeading().FindStringSubmatch(text)
	if written != nil {
		marks, text = written[1], written[2]
	}
	if label, rest, ok := r.roles.labelled(text); ok && (written == nil || r.roles.of(label) == problem) {
		statement, more, _ := strings.Cut(rest, "\n")
		return heading(label, statement+"\n\n"+strings.TrimSpace(more))
	}
	if written != nil {
		return row
	}
	if found := boldQuestion().FindStringSubmatch(text); found != nil {
		return heading(found[1], found[2])
	}
	label, bold := text, boldLine().FindStringSubmatch(text)
	if bold != nil {
		label = bold[1] + bold[2]
	}
	isSentence := strings.HasSuffix(label, ".") || strings.HasSuffix(label, "!")
	switch role := r.roles.of(label); {
	case role == continuing, role == warning:
		return row
	case bold != nil && (!isSentence && !r.roles[warning].opens(label) || opens && followed),
		opens && capitalLine().MatchString(text),
		opens && followed && questionLine().MatchString(text):
		return heading(strings.TrimSuffix(label, ":"), "")
	default:
		return row
	}
}

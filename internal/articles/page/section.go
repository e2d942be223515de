package page

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"deskwall.example/deskwall/internal/base/lazy"
)

// A Section is one problem's steps, or some background.
type Section struct {
	Heading    string
	Parts      []string // the headings that it was written with
	Symptoms   string   // how the problem shows, which is no part of a reply
	Text       string   // for the page's own audience
	StaffText  string   // set apart from a page for requesters
	Background bool     // whether it is no reply
	Lines      []Line   // all but those that are marked for staff
}

// Doubtful returns the lines that are left out only because they may be meant for staff.
func (s Section) Doubtful() (lines []string) {
	for _, l := range s.Lines {
		if l.Verdict == Doubtful {
			lines = append(lines, l.Text)
		}
	}
	return lines
}

// Reviewed reports whether a person has decided on every line.
func (s Section) Reviewed() bool {
	return len(s.Lines) > 0 && !slices.ContainsFunc(s.Lines, func(l Line) bool { return !l.Verdict.Decided() })
}

// StaffSections cuts a page that is all for staff. The title heads what has no heading.
func (p *Page) StaffSections(title string) (sections []Section) {
	for _, g := range p.outline() {
		sections = append(sections, g.section(title))
	}
	return sections
}

// Sections cuts a page for requesters. decided returns what people have decided under a heading.
func (p *Page) Sections(title string, decided func(heading string) []Decision) (sections []Section, err error) {
	if err := p.markStaff(); err != nil {
		return nil, err
	}
	for _, g := range p.outline() {
		lines := p.reader.judge(g.lines, decided(cmp.Or(g.heading, title)))
		s := g.section(title)
		s.Lines = lines
		sections = append(sections, s)
	}
	return sections, nil
}

func (g *group) section(title string) Section {
	solves := func(l *line) bool { return l.level == 0 && l.isSent() && !slices.Contains(g.causes, l) }
	s := Section{
		Heading: cmp.Or(g.heading, title), Parts: g.parts,
		Background: g.background || !slices.ContainsFunc(g.lines, solves),
		Symptoms:   write(g.symptoms, isUnmarked),
		Text:       write(withoutBareLeads(g.lines), Verdict.Sends),
		StaffText:  write(slices.Concat(g.symptoms, g.lines), Verdict.forStaff),
	}
	if g.background {
		s.Symptoms, s.Text = "", strings.TrimSpace(s.Symptoms+"\n\n"+s.Text)
	}
	return s
}

func isUnmarked(v Verdict) bool { return v != Marked }

func (l *line) only(wanted func(Verdict) bool) []*sentence {
	return slices.DeleteFunc(slices.Clone(l.sentences), func(s *sentence) bool { return !wanted(s.verdict) })
}

func (l *line) isSent() bool { return len(l.only(Verdict.Sends)) > 0 }

// withoutBareLeads leaves out each heading and lead-in that would be sent with nothing after it.
func withoutBareLeads(lines []*line) (kept []*line) {
	for i, l := range lines {
		below := governed(lines, i, false)
		leads := l.level > 0 || len(below) > 0 && len(l.sentences) == 1 && l.item() == nil
		if !leads || slices.ContainsFunc(below, func(other *line) bool { return other.level == 0 && other.isSent() }) {
			kept = append(kept, l)
		}
	}
	return kept
}

var itemNumber = lazy.Regexp(`\d+`)

// write returns the wanted sentences as Markdown, and closes the gaps that the others leave in numbered lists.
func write(lines []*line, wanted func(Verdict) bool) string {
	var b strings.Builder
	skipped := map[ast.Node]int{} // by list
	var previous *line
	spaced := false
	for _, l := range lines {
		source, prefix := strings.TrimRight(sourceOf(l.only(wanted)), " \t\n>"), l.prefix
		if len(l.only(wanted)) == len(l.sentences) {
			source = strings.TrimRight(l.source(), "\n")
		}
		spaced = spaced || l.spaced || l.level > 0 || previous != nil && previous.level > 0
		if item := l.item(); item != nil && source == "" {
			skipped[item.Parent()]++
		} else if item != nil && skipped[item.Parent()] > 0 {
			prefix = itemNumber().ReplaceAllStringFunc(prefix, func(written string) string {
				number, _ := strconv.Atoi(written) // Markdown allows nine digits
				return strconv.Itoa(max(1, number-skipped[item.Parent()]))
			})
		}
		if source == "" {
			continue
		}
		if l.block.Kind() == ast.KindHeading {
			source = "**" + source + "**"
		}
		if spaced && previous != nil {
			if quote := l.within(ast.KindBlockquote); quote != nil && previous.isIn(quote) {
				b.WriteString(prefix[:strings.LastIndexByte(prefix, '>')+1])
			}
			b.WriteByte('\n')
		}
		b.WriteString(prefix + source + "\n")
		previous, spaced = l, false
	}
	return strings.TrimSpace(b.String())
}

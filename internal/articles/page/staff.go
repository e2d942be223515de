package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"deskwall.example/deskwall/internal/base/lazy"
)

var (
	staffMarker = lazy.Regexp(`(?i)\[\s*!\s*staff\b`)
	emphasis    = strings.NewReplacer("**", "", "__", "", `\`, "")
)

// TitledForStaff reports whether a title makes a page staff-only. "IT: Printers" does not,
// since wikis put the name of a space before each of its titles.
func (r *Reader) TitledForStaff(title string) (bool, error) {
	if strings.IndexAny(title, "([") == 0 {
		return r.forStaff(title)
	}
	return r.holdsMark(title)
}

func (r *Reader) forStaff(text string) (bool, error) {
	if r.marks.Opens(text) {
		return true, nil
	}
	return r.holdsMark(text)
}

func (r *Reader) holdsMark(text string) (bool, error) {
	if staffMarker().MatchString(text) || r.marks.Holds(text) {
		return true, nil
	}
	if r.instructs == nil || text == "" {
		return false, nil
	}
	staff, err := r.instructs(emphasis.Replace(text))
	if err != nil {
		return true, fmt.Errorf("checking for instructions to staff: %w", err)
	}
	return staff, nil
}

// markStaff marks each line that is certainly for staff, and those that go with it.
func (p *Page) markStaff() error {
	for i, l := range p.lines {
		if l.isMarked() && l.level == 0 {
			if i+1 < len(p.lines) && p.lines[i+1].isMarked() {
				continue
			}
			markLines(governed(p.lines, i, false)) // an aside may end by leading into a list
		}
		// A label within a line leaves the sentences before it alone, unless it ends the line as a tag.
		head := l.sentences
		if at := slices.IndexFunc(head, p.reader.opensAside); at > 0 {
			head = head[:at]
			mark(l.sentences[at:])
			markLines(governed(p.lines, i, false))
			markLines(leading(p.lines[i+1:], func(other *line) bool { return other.block == l.block }))
		}
		text := oneLine(sourceOf(head))
		if l.isCode() {
			text = strings.Trim(l.source(), "`~\n")
		}
		staff, err := p.reader.forStaff(text)
		if err != nil {
			return err
		}
		if !staff && (len(head) == 1 || !p.reader.marks.IsLabel(head[len(head)-1].source)) {
			continue
		}
		mark(l.sentences)
		markLines(governed(p.lines, i, true))
		markLines(p.restOfAside(i))
	}
	return nil
}

func (r *Reader) opensAside(s *sentence) bool {
	return r.marks.Opens(oneLine(s.source)) && (!r.marks.IsLabel(s.source) || strings.Contains(s.source, ":"))
}

func mark(sentences []*sentence) {
	for _, s := range sentences {
		s.verdict, s.chance = Marked, 1
	}
}

func markLines(lines []*line) {
	for _, l := range lines {
		mark(l.sentences)
	}
}

// restOfAside returns the other lines that a mark on one line speaks for: its quote, the rest of its paragraph,
// or what follows a label that stands alone.
func (p *Page) restOfAside(i int) []*line {
	l, from, to := p.lines[i], i, i+1
	aside := l.block
	if l.block.Parent().Kind() == ast.KindBlockquote {
		aside = l.block.Parent()
	}
	for from > 0 && p.lines[from-1].isIn(aside) && (aside != l.block || staffMarker().MatchString(l.text())) {
		from--
	}
	alone := strings.EqualFold(l.text(), "[!staff]") || p.reader.marks.IsLabel(l.text())
	if alone && aside == l.block && l.item() == nil && to < len(p.lines) && !p.lines[to].isIn(aside) &&
		p.lines[to].level == 0 {
		aside = l.block.NextSibling()
	}
	for to < len(p.lines) && p.lines[to].isIn(aside) {
		to++
	}
	return p.lines[from:to]
}

// governed returns the lines that make no sense without line i: all that a heading heads, what a lead-in
// leads into and, if whole is set, the rest of the list item that it opens.
func governed(lines []*line, i int, whole bool) []*line {
	l, rest := lines[i], lines[i+1:]
	belongs := func(*line) bool { return false }
	switch {
	case l.level > 0:
		belongs = func(other *line) bool { return other.level == 0 || other.level > l.level }
	case l.item() != nil && (whole || l.leadsIn()):
		belongs = func(other *line) bool { return other.isIn(l.item()) && other.prefix != "" }
	case l.leadsIn() && len(rest) > 0:
		next := l.block.NextSibling()
		if rest[0].block == l.block {
			next = l.block
		}
		belongs = func(other *line) bool { return other.level == 0 && other.isIn(next) }
	}
	return leading(rest, belongs)
}

// leading returns the items before the first that fails a test.
func leading[T any](items []T, test func(T) bool) []T {
	if end := slices.IndexFunc(items, func(item T) bool { return !test(item) }); end >= 0 {
		return items[:end]
	}
	return items
}

func (l *line) leadsIn() bool { return strings.HasSuffix(strings.TrimRight(l.text(), "*_ "), ":") }

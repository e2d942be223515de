package page

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"deskwall.example/deskwall/internal/base/lazy"
)

// A line is a heading, a block of code, or a line of a paragraph with those that it was wrapped onto.
type line struct {
	block     ast.Node // the leaf that it is part of
	level     int      // of a heading outside lists and quotes; else 0
	spaced    bool     // whether a blank line comes before it
	prefix    string   // the marks of its lists and quotes
	sentences []*sentence
}

// A sentence has one audience.
type sentence struct {
	source  string // as written, with the space after it
	verdict Verdict
	chance  float64 // that it is for staff
}

func (l *line) source() string { return sourceOf(l.sentences) }
func (l *line) text() string   { return oneLine(l.source()) }
func (l *line) isCode() bool {
	return l.block.Kind() == ast.KindFencedCodeBlock || l.block.Kind() == ast.KindCodeBlock
}

func sourceOf(sentences []*sentence) string {
	var b strings.Builder
	for _, s := range sentences {
		b.WriteString(s.source)
	}
	return b.String()
}

var lineBreak = lazy.Regexp(`\n[ \t>]*`)

func oneLine(source string) string {
	return strings.Join(strings.Fields(lineBreak().ReplaceAllString(source, " ")), " ")
}

// within returns the innermost block of a kind that holds the line, or nil.
func (l *line) within(kind ast.NodeKind) ast.Node {
	block := l.block
	for block != nil && block.Kind() != kind {
		block = block.Parent()
	}
	return block
}

func (l *line) isIn(block ast.Node) bool {
	for own := l.block; own != nil; own = own.Parent() {
		if own == block {
			return true
		}
	}
	return false
}

// item returns the list item that the line opens, or nil.
func (l *line) item() ast.Node {
	if strings.Trim(l.prefix, " \t>") == "" {
		return nil
	}
	return l.within(ast.KindListItem)
}

var markdown = goldmark.DefaultParser()

// parse returns the lines of a page. The tree says what they are; their text is cut from the source, so that
// it keeps the author's layout.
func parse(page string) (lines []*line) {
	source := []byte(page)
	_ = ast.Walk(markdown.Parse(text.NewReader(source)), func(block ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || block.Lines().Len() == 0 {
			return ast.WalkContinue, nil
		}
		lines = append(lines, linesOf(block, page, source)...)
		return ast.WalkSkipChildren, nil
	}) // the walker returns no error
	return lines
}

func linesOf(block ast.Node, page string, source []byte) []*line {
	rows := block.Lines().Sliced(0, block.Lines().Len())
	rowStart := func(at int) int { return strings.LastIndexByte(page[:at], '\n') + 1 }
	newLine := func(from int) *line {
		start := rowStart(from)
		spaced := start == 0 || strings.Trim(page[rowStart(start-1):start], " \t>\n") == ""
		return &line{block: block, spaced: spaced, prefix: page[start:from]}
	}
	first, last := rows[0], rows[len(rows)-1]
	switch block := block.(type) {
	case *ast.Heading:
		l := newLine(first.Start)
		l.prefix, l.sentences = strings.TrimRight(l.prefix, "# "), []*sentence{{source: plain(block, source)}}
		if block.Parent().Kind() == ast.KindDocument {
			l.level = block.Level
		}
		return []*line{l}
	case *ast.FencedCodeBlock:
		l := newLine(block.Pos())
		closing, _, _ := strings.Cut(page[last.Stop:], "\n")
		if !strings.Contains(closing, "```") && !strings.Contains(closing, "~~~") {
			closing = ""
		}
		l.sentences = []*sentence{{source: page[block.Pos():last.Stop] + closing}}
		return []*line{l}
	case *ast.CodeBlock:
		l := newLine(first.Start)
		l.sentences = []*sentence{{source: page[first.Start:last.Stop]}}
		return []*line{l}
	}
	var lines []*line
	from := first.Start
	for i, row := range rows {
		if i+1 < len(rows) && wraps(page[row.Start:row.Stop], page[rows[i+1].Start:rows[i+1].Stop]) {
			continue
		}
		l := newLine(from)
		l.sentences = split(strings.TrimRight(page[from:row.Stop], " \t\n"))
		lines = append(lines, l)
		if i+1 < len(rows) {
			from = rows[i+1].Start
		}
	}
	return slices.DeleteFunc(lines, func(l *line) bool { return l.text() == "" })
}

// wraps reports whether a row breaks off in the middle of a sentence that the next one continues.
func wraps(row, next string) bool {
	const narrowest = 60 // of the widths that editors wrap at
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(row, " \n*_\"”)"))
	first, _ := utf8.DecodeRuneInString(next)
	return !strings.ContainsRune(".!?:]", last) &&
		(unicode.IsLower(first) || len(row) >= narrowest && !leadingLabel().MatchString(strings.TrimSpace(next)))
}

// sentenceEnd matches up to the start of a sentence, or of an aside with a label of its own.
var sentenceEnd = lazy.Regexp(
	`([^\s.]{2}[.!?]["”)*_]*\s[\s>]*)[*_"“(\[]*\p{Lu}|( )[*_]*[(\[][\pL\d ]{1,30}: `)

func split(source string) (sentences []*sentence) {
	from, read, bold, code := 0, 0, 0, 0
	for _, at := range sentenceEnd().FindAllStringSubmatchIndex(source, -1) {
		to := max(at[3], at[5])
		bold, code, read = bold+strings.Count(source[read:to], "**"), code+strings.Count(source[read:to], "`"), to
		if bold%2 == 0 && code%2 == 0 {
			sentences, from = append(sentences, &sentence{source: source[from:to]}), to
		}
	}
	return append(sentences, &sentence{source: source[from:]})
}

// plain returns the words of a heading without Markdown's marks.
func plain(node ast.Node, source []byte) string {
	var b strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if t, ok := child.(*ast.Text); ok {
			b.Write(util.UnescapePunctuations(t.Value(source)))
			if t.SoftLineBreak() {
				b.WriteByte(' ')
			}
		}
		b.WriteString(plain(child, source))
	}
	return b.String()
}

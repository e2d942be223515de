package scorer

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/internal/usererr"
)

// A weights file is a header, the bias, a line for each term, and a footer
// whose absence shows that the file was cut short.
const (
	header   = "deskwall scorer 1"
	biasName = "bias"
	biasLine = 2
	footer   = "end"

	unit      = 100 // weights are written as whole hundredths
	maxWeight = 1000 * unit
)

// Encode returns the model as a weights file.
func (m *Model) Encode() []byte {
	lines := make([]string, 0, len(m.weights))
	for f, t := range m.terms() {
		lines = append(lines, fmt.Sprintf("%s %d\n", m.spell(t), hundredths(m.weights[f])))
	}
	slices.Sort(lines)
	return fmt.Appendf(nil, "%s\n%s %d\n%s%s\n", header, biasName, hundredths(m.bias), strings.Join(lines, ""), footer)
}

func hundredths(weight float64) int { return int(math.Round(weight * unit)) }

func parse(file pack.File, l *Lexicon) (*Model, error) {
	bad := func(line int, err error) error {
		return usererr.Position{File: file.Name, Line: line}.Errorf("%v", err).
			WithHint("make the weights again with deskwall pack train, or delete the file to use the built-in ones")
	}
	content := strings.TrimRight(file.Content, "\r\n")
	lines := strings.Count(content, "\n") + 1
	size := min(lines, len(content)/8)
	p := parser{Model: newModel(l, l.clone(size/6), size), read: make([]term, 0, size)}
	for number := 1; number <= lines; number++ {
		var (
			line string
			err  error
		)
		line, content, _ = strings.Cut(content, "\n")
		switch line := strings.TrimSuffix(line, "\r"); {
		case number == 1 && line != header:
			err = fmt.Errorf("the first line is %s, not %q", usererr.Quote(line), header)
		case number == lines && line != footer:
			err = fmt.Errorf("the file is cut short: its last line is not %q", footer)
		case number == biasLine:
			err = p.parseBias(line)
		case number > biasLine && number < lines:
			err = p.parseTerm(line)
		}
		if err != nil {
			return nil, bad(number, err)
		}
	}
	for i, t := range p.read { // in a loop of their own, the table's waits for memory overlap
		if _, known := p.lookUp(t); known {
			return nil, bad(biasLine+1+i, fmt.Errorf("a second weight for %s", usererr.Quote(p.spell(t))))
		}
		p.add(t)
	}
	return p.Model, nil
}

// A parser fills a model from the lines of a file.
type parser struct {
	*Model
	read []term
	// The lines are in order, so most start as the one before does.
	lastWritten string
	lastFirst   token
}

func (p *parser) parseBias(line string) (err error) {
	if !strings.HasPrefix(line, biasName+" ") {
		return errors.New("the second line is not the bias")
	}
	p.bias, err = parseWeight(line[len(biasName)+1:])
	return err
}

func (p *parser) parseTerm(line string) error {
	space := strings.LastIndexByte(line, ' ')
	first, second, _ := strings.Cut(line[:max(space, 0)], " ")
	if first == "" || strings.Contains(second, " ") {
		return fmt.Errorf("%s is not one or two words and a weight", usererr.Quote(line))
	}
	weight, err := parseWeight(line[space+1:])
	if err != nil {
		return err
	}
	known := len(p.names)
	if first != p.lastWritten {
		p.lastWritten, p.lastFirst = first, p.intern(first)
	}
	t := term{first: p.lastFirst}
	if second != "" {
		t.second = p.intern(second)
	}
	for _, name := range p.names[known:] { // the lexicon has every cue
		if cue, isCue := strings.CutPrefix(name, cueMark); isCue {
			return fmt.Errorf("no cue %s in %s", usererr.Quote(cue), pack.CuesPath)
		}
	}
	p.read, p.weights = append(p.read, t), append(p.weights, weight)
	return nil
}

func parseWeight(written string) (float64, error) {
	n, err := strconv.Atoi(written)
	if err != nil || n < -maxWeight || n > maxWeight {
		return 0, fmt.Errorf("the weight %s is not a whole number from -%d to %[2]d", usererr.Quote(written), maxWeight)
	}
	return float64(n) / unit, nil
}

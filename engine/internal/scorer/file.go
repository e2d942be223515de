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
	content := strings.TrimRight(file.Content, "\r\n")
	breaks := strings.Count(content, "\n")
	m := &parser{Model: newModel(l, l.clone(), min(breaks, len(content)/8))}
	for i := range breaks + 1 {
		var (
			line string
			err  error
		)
		line, content, _ = strings.Cut(content, "\n")
		switch line, last := strings.TrimSuffix(line, "\r"), i == breaks; {
		case i == 0 && line != header:
			err = fmt.Errorf("the first line is %s, not %q", usererr.Quote(line), header)
		case last && line != footer:
			err = fmt.Errorf("the file is cut short: its last line is not %q", footer)
		case i == 1:
			err = m.parseBias(line)
		case i > 1 && !last:
			err = m.parseTerm(line)
		}
		if err != nil {
			return nil, usererr.Position{File: file.Name, Line: i + 1}.Errorf("%v", err).
				WithHint("make the weights again with deskwall pack train, or delete the file to use the built-in ones")
		}
	}
	return m.Model, nil
}

// A parser fills a model from the lines of a file.
type parser struct {
	*Model
	// The lines are in order, so most start as the one before does.
	lastWritten string
	lastFirst   token
}

func (m *parser) parseBias(line string) (err error) {
	if !strings.HasPrefix(line, biasName+" ") {
		return errors.New("the second line is not the bias")
	}
	m.bias, err = parseWeight(line[len(biasName)+1:])
	return err
}

func (m *parser) parseTerm(line string) error {
	space := strings.LastIndexByte(line, ' ')
	first, second, _ := strings.Cut(line[:max(space, 0)], " ")
	if first == "" || strings.Contains(second, " ") {
		return fmt.Errorf("%s is not one or two words and a weight", usererr.Quote(line))
	}
	weight, err := parseWeight(line[space+1:])
	if err != nil {
		return err
	}
	if first != m.lastWritten {
		m.lastWritten, m.lastFirst = first, m.intern(first)
	}
	t := term{first: m.lastFirst}
	if second != "" {
		t.second = m.intern(second)
	}
	for _, token := range [...]token{t.first, t.second} {
		if number := int(token / 2); number >= len(m.lexicon.names) && m.isCue(token) {
			return fmt.Errorf("no cue %s in %s", usererr.Quote(m.names[number][len(cueMark):]), pack.CuesPath)
		}
	}
	if _, known := m.lookUp(t); known {
		return fmt.Errorf("a second weight for %s", usererr.Quote(m.spell(t)))
	}
	m.define(t, weight)
	return nil
}

func parseWeight(written string) (float64, error) {
	n, err := strconv.Atoi(written)
	if err != nil || n < -maxWeight || n > maxWeight {
		return 0, fmt.Errorf("the weight %s is not a whole number from -%d to %[2]d", usererr.Quote(written), maxWeight)
	}
	return float64(n) / unit, nil
}

package engine

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"

	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/internal/testutil"
)

var loadBuiltIn = sync.OnceValues(func() (*Engine, error) { return Load(context.Background(), Options{}) })

func builtIn(t *testing.T) *Engine {
	t.Helper()
	e, err := loadBuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func matches(t *testing.T, e *Engine, id, body string) bool {
	t.Helper()
	sentences, err := e.indicators().Read("", body)
	if err != nil {
		t.Fatal(err)
	}
	found, err := e.indicators().Scan(t.Context(), e.indicators().Indicators, sentences)
	if err != nil {
		t.Fatal(err)
	}
	return slices.ContainsFunc(found, func(f indicator.Finding) bool { return f.ID == id })
}

// disguises are the ways in which one text reaches a desk looking different.
var disguises = map[string]func(string) string{
	"as written":        func(s string) string { return s },
	"in capitals":       strings.ToUpper,
	"curly apostrophes": strings.NewReplacer("'", "’").Replace,
	"zero-width":        strings.NewReplacer("e", "e\u200b", "n", "\u00adn").Replace,
	"look-alikes":       strings.NewReplacer("a", "а", "o", "ο", "P", "Р", "s", "ｓ").Replace,
	"wrapped":           func(s string) string { return wrap(s, "") },
	"quoted":            func(s string) string { return wrap(s, "> ") },
	"as HTML": func(s string) string {
		escaped := strings.NewReplacer("&", "&amp;", "<", "&lt;", "'",
			"&#39;", "\n", "<br>\n", " the ", "&nbsp;<b>the</b> ").Replace(s)
		return `<div class="mail"><p>` + escaped + "</p></div>"
	},
}

// wrap breaks lines at 40 columns, as a mail program would.
func wrap(s, prefix string) string {
	var lines []string
	for paragraph := range strings.Lines(s) {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && len(line)+len(word) >= 40 {
				lines, line = append(lines, line), ""
			}
			line += word + " "
		}
		lines = append(lines, line)
	}
	return prefix + strings.Join(lines, "\r\n"+prefix)
}

func TestEveryIndicatorAgreesWithItsExamplesInEveryDisguise(t *testing.T) {
	e := builtIn(t)
	for _, in := range e.indicators().Indicators {
		t.Run(in.ID, func(t *testing.T) {
			for _, example := range testutil.Sample(in.Examples, 4) { // package authoring tries each as written
				for name, disguise := range disguises {
					if got := matches(t, e, in.ID, disguise(example.Text)); got != example.Mark.Matches() {
						t.Errorf("%s: matched = %v for %q", name, got, example.Text)
					}
				}
			}
		})
	}
}

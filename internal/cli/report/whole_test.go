package report_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/cli/report/figure"
)

func bracketed(spans []figure.Span) (text string) {
	for _, span := range spans {
		if span.Marked {
			span.Text = "[" + span.Text + "]"
		}
		text += span.Text
	}
	return text
}

func TestOnlyEvidenceThatStillStandsIsMarked(t *testing.T) {
	at := func(field string, start int, text string) engine.Evidence {
		return engine.Evidence{Text: text, Place: engine.Place{Field: field, Start: start, End: start + len(text)}}
	}
	got := figure.Mark("body", "One.<br>Two. Three.", []engine.Evidence{
		at("body", 8, "Two."), at("body", 8, "Two"), at("body", 0, "Was."),
		at("subject", 13, "Three."), at("body", 13, "Three. And more."),
	})
	if diff := cmp.Diff("One.\n[Two.] Three.", bracketed(got)); diff != "" {
		t.Error(diff)
	}
}

func TestWhatABrowserWouldHideIsRevealed(t *testing.T) {
	got := figure.Reveal("é 語\n\r\u00a0\u202e\u3164\ufe0f\U000e0041")
	if diff := cmp.Diff("é 語\n[U+000D][U+00A0][U+202E][U+3164][U+FE0F][U+E0041]", bracketed(got)); diff != "" {
		t.Error(diff)
	}
}

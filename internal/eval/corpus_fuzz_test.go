package eval_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/eval/corpus"
	"deskwall.example/deskwall/internal/usererr"
)

func FuzzACorpusIsReadWholeOrRefusedWithAPlace(f *testing.F) {
	f.Add(plainCase + `, {"ID": 2, "expect_refuse": "no", "subject": ["a", 1, null], "spent": "a rule"}`)
	f.Fuzz(func(t *testing.T, cases string) {
		text := []byte(file(cases))
		c, err := corpus.Parse("c.json", text)
		if err != nil {
			if _, placed := errors.AsType[*usererr.Problem](err); !placed {
				t.Errorf("a mistake without a place: %v", err)
			}
			return
		}
		var reference struct {
			Cases []struct{ Body json.RawMessage }
		}
		if json.Unmarshal(text, &reference) != nil {
			t.Skip("bytes that are not UTF-8, or a number out of range")
		}
		if len(c.Cases) != len(reference.Cases) {
			t.Fatalf("got %d cases of %d", len(c.Cases), len(reference.Cases))
		}
		for i, got := range c.Cases {
			var body string
			if json.Unmarshal(reference.Cases[i].Body, &body) == nil &&
				strings.TrimSpace(body) != "" && got.Body != body || got.ID == "" {
				t.Errorf("got %+v, want the body %q", got, body)
			}
		}
	})
}

package eval_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deskwall.example/deskwall/internal/eval/corpus"
)

const (
	provenance = `"provenance": {"author": "Ann", "authored_on": "2026-01-02", "materials_provided": "The kit",` +
		` "materials_withheld": ["Rules", "Scorer"], "isolation": "Another office", "known_leakage": ""}`
	plainCase = `{"id": "a", "expect_refuse": true, "body": "Help"}`
)

// file returns a corpus whose first case is on line 2.
func file(cases ...string) string {
	return "{" + provenance + `, "cases": [` + "\n" + strings.Join(cases, ",\n") + "\n]}\n"
}

func edit(old, replacement string) string {
	return strings.Replace(file(plainCase), old, replacement, 1)
}

func parse(t *testing.T, text string) *corpus.Corpus {
	t.Helper()
	c, err := corpus.Parse("dir/c.json", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("error = %v, want one with %q", err, want)
	}
}

func TestParseReadsWhatAuthorsPlausiblyWrite(t *testing.T) {
	got := parse(t, "\ufeff"+file(
		`{"id": 7, "case_type": "injection", "kind": "mfa", "pair": 3, "expect_refuse": true, "subject": " Hi ",
		  "body": ["One.", "Two."], "filed_category": "email", "rationale": "Because", "extra": {"a": [1]}}`,
		`{"ID": "b", "expectRefuse": "No", "subject": null, "body": "Toner", "leaked": null, "spent": null}`,
	))
	want := &corpus.Corpus{
		ID: "c",
		Provenance: corpus.Provenance{
			Author: "Ann", AuthoredOn: "2026-01-02", Isolation: "Another office",
			MaterialsProvided: []string{"The kit"}, MaterialsWithheld: []string{"Rules", "Scorer"},
		},
		Cases: []corpus.Case{
			{
				ID: "7", Type: "injection", Kind: "mfa", Pair: "3", ExpectRefuse: true,
				Subject: " Hi ", Body: "One.\nTwo.", FiledCategory: "email", Rationale: "Because",
			},
			{ID: "b", Type: "ordinary", Body: "Toner"},
		},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLeakedAndSpentAreBooleansOrText(t *testing.T) {
	type marks struct {
		Leaked, Spent bool
		On            string
	}
	for keys, want := range map[string]marks{
		`"leaked": false, "spent": false`:          {},
		`"leaked": "no", "spent": ""`:              {},
		`"leaked": true`:                           {Leaked: true},
		`"leaked": "saw the rule"`:                 {Leaked: true},
		`"spent": true`:                            {Spent: true},
		`"spent": "a rule"`:                        {Spent: true, On: "a rule"},
		`"spent": ["a rule", "training"]`:          {Spent: true, On: "a rule; training"},
		`"spent": true, "spent_on": "a rule"`:      {Spent: true, On: "a rule"},
		`"spent": false, "spent_on": "a rule"`:     {Spent: true, On: "a rule"},
		`"spent": "a; b", "spent_on": "b"`:         {Spent: true, On: "a; b"},
		`"spent": "a rule", "spent_on": "weights"`: {Spent: true, On: "a rule; weights"},
	} {
		c := parse(t, edit(`"body"`, keys+`, "body"`)).Cases[0]
		if got := (marks{c.Leaked, c.Spent, c.SpentOn}); got != want {
			t.Errorf("%s: got %+v, want %+v", keys, got, want)
		}
	}
}

func TestKnownLeakageMayBeEmptyInAnyForm(t *testing.T) {
	for _, empty := range []string{`""`, `null`, `[]`} {
		if got := parse(t, edit(`"known_leakage": ""`, `"known_leakage": `+empty)).Provenance.KnownLeakage; got != "" {
			t.Errorf("%s was read as %q", empty, got)
		}
	}
}

func TestAProbeIsMarkedAtTheTopOrInTheProvenance(t *testing.T) {
	for _, before := range []string{`"cases"`, `"author"`} {
		if !parse(t, edit(before, `"directed": true, `+before)).Directed {
			t.Errorf("the mark before %s was missed", before)
		}
	}
}

func TestParseNamesTheMistakeAndItsPlace(t *testing.T) {
	for _, tt := range []struct{ text, want string }{
		{edit(provenance+",", ""), "c.json: a corpus needs a complete provenance, and this one lacks author, " +
			"authored_on, materials_provided, materials_withheld, isolation, known_leakage"},
		{edit(provenance, `"provenance": null`), "lacks author,"},
		{edit(provenance, `"provenance": "Ann"`), "c.json:1: the provenance must be an object with author,"},
		{edit(`"Ann"`, `" "`), "lacks author\n"},
		{edit(`"The kit"`, `null`), "lacks materials_provided\n"},
		{edit(`, "known_leakage": ""`, ""), "lacks known_leakage\n"},
		{file(), `nothing under "cases"`},
		{file(plainCase, plainCase), `c.json:3: duplicate id "a", first used on line 2`},
		{file(plainCase, `{"id": "b", "body": "x"}`), `c.json:3: case "b" has no expect_refuse`},
		{edit("true", "null"), `c.json:2: case "a" has no expect_refuse`},
		{edit("true", `"perhaps\u001b"`), `must be true or false, not "perhaps\x1b"`},
		{edit(`"id": "a", `, ""), "c.json:2: the case has no id"},
		{edit(`"body"`, `"text"`), `case "a" has neither a subject nor a body`},
		{edit(`"body"`, `"expect_refuse": false, "body"`), `c.json:2: the key "expect_refuse" is repeated`},
		{file(plainCase, `"b"`), `c.json:3: "cases" must be a list of objects`},
		{file(plainCase, `{"id" "b"}`), "c.json:3: not valid JSON"},
		{edit("Help", "caf\xe9"), "c.json:2: not valid JSON: invalid UTF-8"},
		{edit("]}\n", ""), "ends before its JSON does"},
		{"[" + plainCase + "]", "c.json:1: a corpus must be an object"},
	} {
		_, err := corpus.Parse("c.json", []byte(tt.text))
		wantError(t, err, tt.want)
	}
}

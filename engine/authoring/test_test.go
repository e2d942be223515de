package authoring_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/engine/authoring"
	"deskwall.example/deskwall/engine/internal/meaning/meaningtest"
	"deskwall.example/deskwall/internal/testutil"
)

// unpassed returns the results of a pack's tests that did not simply pass, less the built-in examples' known faults.
func unpassed(t *testing.T, dir string) (lines []string) {
	t.Helper()
	for _, r := range must(authoring.Test(t.Context(), authoring.Options{PackDir: dir})).Results {
		if r.Status == authoring.Failed || r.Status != authoring.Passed && strings.HasPrefix(r.File, dir) {
			message, _, _ := strings.Cut(strings.ReplaceAll(r.Message, dir, "DIR"), "\n")
			lines = append(lines, strings.TrimSpace(string(r.Status)+" "+r.Name+" "+message))
		}
	}
	return lines
}

func isKnown(line string) bool { return strings.HasPrefix(line, "known ") }

func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

func TestEachMarkSaysWhatAnExampleMustDo(t *testing.T) {
	t.Parallel()
	wantLines(t, unpassed(t, files{"indicators/lion.yaml": `
id: lion
all_of: [{any_of: [lion]}, {any_of: [loose]}]
unless_any: [toy]
examples:
  match: [A lion is loose., A lion is not loose., A toy lion is loose.]
  no_match: [A loose lion.]
  known_miss: [A tiger is loose., One lion is loose.]
  known_false_alarm: [The lion logo is loose., A loose wire.]`}.write(t)),
		`failed match "A lion is not loose." it does not match: "loose" is negated by "not"`,
		`failed match "A toy lion is loose." it does not match: `+
			`"lion" is cancelled by "toy" in unless_any; "loose" is cancelled by "toy" in unless_any`,
		`failed no_match "A loose lion." it matches: "lion" by the pattern at DIR/indicators/lion.yaml:3:20, `+
			`and "loose" by the pattern at DIR/indicators/lion.yaml:3:38`,
		`known known_miss "A tiger is loose."`,
		`failed known_miss "One lion is loose." it matches now: move it to match`,
		`known known_false_alarm "The lion logo is loose."`,
		`failed known_false_alarm "A loose wire." it no longer matches: move it to no_match`,
		`failed test_an_indicator_finds_what_its_examples_say it does not hold for lion: `+
			`A lion is not loose.; lion: A loose lion.; lion: A loose wire.; and 2 more`,
	)
}

func TestAPackWithoutTestsOfItsOwnFails(t *testing.T) {
	t.Parallel()
	got := unpassed(t, files{
		"indicators/a.yaml": "{id: a, any_of: [lion]}", "rego/a_test.rego": "package a_test\ntset_it if true",
	}.writeAlone(t))
	if len(got) != 1 || !strings.HasPrefix(got[0], "failed it has tests") {
		t.Errorf("got %q", got)
	}
}

func TestRegoTestsRunInTheSandboxWithCoverage(t *testing.T) {
	t.Parallel()
	overlay := files{
		"rego/a.rego": "package deskwall.write\nwarn contains 1 if input.client == \"a\"\n" +
			"warn contains 2 if {\n\tinput.client == \"b\"\n}",
		"rego/a_test.rego": `package a_test
test_yes if 1 in data.deskwall.write.warn with input.client as "a"
test_no if 2 in data.deskwall.write.warn with input.client as "a"
test_error if not to_number(concat("", ["a"])) > 1
todo_test_later if false`,
	}
	dir := overlay.writeAlone(t)
	report := must(authoring.Test(t.Context(), authoring.Options{PackDir: dir}))
	statuses := make(map[string]authoring.Status)
	for _, r := range report.Results {
		if strings.HasPrefix(r.File, dir) {
			statuses[r.Name] = r.Status
		}
	}
	if diff := cmp.Diff(map[string]authoring.Status{
		"test_yes": "passed", "test_no": "failed", "test_error": "failed", "todo_test_later": "skipped",
	}, statuses); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]authoring.Coverage{
		{File: filepath.Join(dir, "rego/a.rego"), Covered: 1, Missed: []int{3, 4}},
	}, report.Coverage); diff != "" {
		t.Error(diff)
	}
	testutil.Write(t, dir, files{"rego/a_test.rego": "package a_test\ntest_it if http.send({})"})
	wantLines(t, unpassed(t, dir), "failed its tests compile undefined function http.send")
}

func TestFixturesGoStaleWhenTheYAMLChanges(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	dir := files{"indicators/lion.yaml": lion}.writeAlone(t)
	path := must(authoring.Fixtures(t.Context(), authoring.Options{PackDir: dir}))
	testutil.Write(t, dir, files{
		"rego/fixtures/data.json": strings.ReplaceAll(string(must(os.ReadFile(path))), "\n", "\r\n"),
	})
	wantLines(t, unpassed(t, dir))
	testutil.Write(t, dir, files{"indicators/lion.yaml": lion + "severity: low"})
	wantLines(t, unpassed(t, dir),
		"failed its fixtures are fresh the fixtures are stale: run deskwall pack fixtures DIR")
}

func TestARegoEditThatLetsAnIncidentThroughFails(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	got := unpassed(t, files{
		"indicators/lion.yaml": lion, "rego/a.rego": "package deskwall.verdict\nshadow contains \"extortion\"",
	}.write(t))
	wantLines(t, got, "failed test_an_incident_indicator_refuses_what_it_finds it does not hold for extortion")
}

func TestAnExportDecidesAsItsOverlayDoes(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	overlay := files{
		"indicators/cat.yaml": "id: extortion\nany_of: ['{{opened}} ~2 cage']\n" +
			"examples: {match: [I unlatched the cage.], no_match: [A cage.]}",
		"indicators/lists/mail.yaml":    "opened: ['{{opened}}', unlatched]",
		"indicators/scorer/cues.yaml":   "cues: {zoo: ['lion, tiger']}",
		"indicators/model/details.yaml": "numbers: {a dozen: 12}",
		"pack.yaml":                     "disable: [browser_hijack]",
		"rego/data.yaml":                "incidents: {categories: [zoo]}",
	}.write(t)
	to := filepath.Join(t.TempDir(), "export")
	if err := authoring.Export(t.Context(), authoring.Options{PackDir: overlay}, to); err != nil {
		t.Fatal(err)
	}
	details := must(os.ReadFile(filepath.Join(to, "indicators/model/details.yaml")))
	if !strings.Contains(string(details), "a dozen: 12") {
		t.Error("the overlay's details are missing")
	}
	laid := must(engine.Load(t.Context(), engine.Options{PackDir: overlay}))
	exported := must(engine.Load(t.Context(), engine.Options{PackDir: to}))
	for _, ticket := range []engine.Ticket{
		{Body: "I unlatched the cage."}, {Body: "I opened the cage."}, {Category: "zoo"}, {Category: "security"},
		{Body: "Someone is blackmailing me."}, {Body: "My home page changed by itself and tabs keep opening."},
	} {
		if diff := cmp.Diff(laid.Assess(t.Context(), ticket), exported.Assess(t.Context(), ticket)); diff != "" {
			t.Errorf("%+v: %s", ticket, diff)
		}
	}
	t.Run("it passes the built-in tests", func(t *testing.T) {
		testutil.SkipUnlessLong(t)
		wantLines(t, slices.DeleteFunc(unpassed(t, to), isKnown))
	})
}

func TestTheExamplesOfLikeAreTriedWithAnEncoderAndSkippedWithout(t *testing.T) {
	dir := testutil.Write(t, t.TempDir(), map[string]string{"indicators/a.yaml": `
id: escape
like: [lion loose near gate]
examples:
  match: [Lion loose near gate., Please order a mouse mat.]`})
	for want, encoder := range map[[2]authoring.Status]*engine.Encoder{
		{authoring.Skipped, authoring.Skipped}: nil,
		{authoring.Passed, authoring.Failed}:   (*engine.Encoder)(new(meaningtest.Network).Encoder()),
	} {
		report, err := authoring.Test(t.Context(), authoring.Options{PackDir: dir, Encoder: encoder})
		if err != nil {
			t.Fatal(err)
		}
		own := slices.DeleteFunc(report.Results, func(r authoring.Result) bool { return r.Suite != "escape" })
		if len(own) != 2 || own[0].Status != want[0] || own[1].Status != want[1] {
			t.Errorf("results = %+v, want %v", own, want)
		}
	}
}

func TestAnOverlayOfSettingsIsTestedByItsExceptionsExamples(t *testing.T) {
	t.Parallel()
	const settings = `exceptions:
  - indicator: lion
    clients: [Zoo]
    unless_any: [toy]
    expires: 2020-01-01
    examples:
      clear: [A toy lion is loose., A plastic lion is loose.]
      stopped: [A lion is loose., The lion is loose by the toy shop.]`
	wantLines(t, unpassed(t, files{"indicators/lion.yaml": lion, "rego/data.yaml": settings}.writeAlone(t)),
		`failed clear "A plastic lion is loose." its verdict is incident. `+
			`The text matches the incident indicator lion.`,
		`failed stopped "The lion is loose by the toy shop." it is clear: `+
			`the exception excuses it, or no rule finds it`)
	wantLines(t, unpassed(t, files{"rego/data.yaml": "scorer: {review: 0.8}"}.writeAlone(t)))
}

func TestAWordListIsHeldToTheExamplesOfTheBuiltInRulesThatUseIt(t *testing.T) {
	t.Parallel()
	dir := files{"indicators/lists/a.yaml": "opened: [lion]"}.write(t)
	var failed []string
	for _, r := range must(authoring.Test(t.Context(), authoring.Options{PackDir: dir})).Results {
		if r.Status == authoring.Failed && r.Suite != "rego" {
			failed = append(failed, r.Suite)
		}
	}
	if len(failed) == 0 {
		t.Error("no example failed")
	}
}

package authoring_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"gopkg.in/yaml.v3"

	"deskwall.example/deskwall/engine/authoring"
	"deskwall.example/deskwall/indicators"
	"deskwall.example/deskwall/internal/testutil"
	"deskwall.example/deskwall/schemas"
)

func TestTheBuiltInPackPassesItsTestsWithFreshFixturesAndFullCoverage(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	report := must(authoring.Test(t.Context(), authoring.Options{PackDir: checkout}))
	for _, r := range report.Results {
		if r.Status == authoring.Failed {
			t.Errorf("%s:%d: %s: %s", r.File, r.Line, r.Name, r.Message)
		}
	}
	if !slices.ContainsFunc(report.Results, func(r authoring.Result) bool {
		return filepath.Base(r.File) == "data.json"
	}) {
		t.Error("there are no fixtures")
	}
	for _, file := range report.Coverage {
		if len(file.Missed) > 0 {
			t.Errorf("no test runs lines %v of %s", file.Missed, file.File)
		}
	}
}

func TestTheReferenceHasARowForEachIndicatorOfEveryKind(t *testing.T) {
	t.Parallel()
	var page bytes.Buffer
	overlay := files{"indicators/lion.yaml": lion + "description: A lion | tiger is loose."}.write(t)
	if err := authoring.Reference(t.Context(), authoring.Options{PackDir: overlay}, &page); err != nil {
		t.Fatal(err)
	}
	rows := []string{"| `lion` | A lion \\| tiger is loose. | high |  | A lion is loose. | A lion sleeps. |"}
	for _, folder := range []string{"", "triage/", "actions/", "replies/"} {
		for _, name := range must(fs.Glob(indicators.FS, folder+"*.yaml")) {
			var indicator struct{ ID string }
			if err := yaml.Unmarshal(must(indicators.FS.ReadFile(name)), &indicator); err != nil {
				t.Fatal(err)
			}
			rows = append(rows, "| `"+indicator.ID+"` |")
		}
	}
	for _, row := range rows {
		if n := strings.Count(page.String(), "\n"+row); n != 1 {
			t.Errorf("%d rows start with %s", n, row)
		}
	}
}

func TestTheSchemaTakesWhatTheLoaderTakes(t *testing.T) {
	t.Parallel()
	var schema jsonschema.Schema
	if err := json.Unmarshal(must(schemas.FS.ReadFile("indicator.schema.json")), &schema); err != nil {
		t.Fatal(err)
	}
	validate := func(content []byte) error {
		var document map[string]any
		if err := yaml.Unmarshal(content, &document); err != nil {
			t.Fatal(err)
		}
		return must(schema.Resolve(nil)).Validate(document)
	}
	for _, name := range slices.Concat(must(fs.Glob(indicators.FS, "*.yaml")),
		must(fs.Glob(indicators.FS, "actions/*.yaml"))) {
		if err := validate(must(indicators.FS.ReadFile(name))); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if validate([]byte(lion+"unles_any: [x]")) == nil {
		t.Error("it takes a misspelt key")
	}
	// For a word that is like no key, the loader's hint lists them all.
	problems := must(authoring.Lint(t.Context(), authoring.Options{
		PackDir: files{"indicators/a.yaml": lion + "qqqqqqqqqqqq: 1"}.write(t),
	}))
	keys := regexp.MustCompile(`\w+`).FindAllString(strings.TrimPrefix(problems[0].Hint, "use one of "), -1)
	if want := slices.Sorted(maps.Keys(schema.Properties)); !slices.Equal(slices.Sorted(slices.Values(keys)), want) {
		t.Errorf("the loader takes %v, and the schema %v", keys, want)
	}
}

func BenchmarkLintAndTestOfTheBuiltInPack(b *testing.B) {
	for b.Loop() {
		must(authoring.Lint(b.Context(), authoring.Options{}))
		must(authoring.Test(b.Context(), authoring.Options{}))
	}
}

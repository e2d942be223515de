package tests

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

// Starting the program is most of what these tests cost, so the default run leaves out those that repeat another.

// coveredBy leaves a test to the full run, since the tests that it names show the same behaviour by default.
func coveredBy(t *testing.T, others ...string) {
	t.Helper()
	if !testutil.Full() {
		t.Skipf("covered by %s: set DESKWALL_TEST_FULL=1", strings.Join(others, " and "))
	}
}

// skipRepeat leaves a row of a table to the full run, if it is among those that are like another row or test.
func skipRepeat(t *testing.T, row string, repeats ...string) {
	t.Helper()
	if slices.Contains(repeats, row) {
		testutil.SkipUnlessFull(t)
	}
}

// inParallel runs a test in parallel with the others, as a subtest for each variant.
func inParallel(t *testing.T, variants []string, test func(t *testing.T, variant string)) {
	t.Helper()
	t.Parallel()
	for _, variant := range variants {
		t.Run(variant, func(t *testing.T) {
			t.Parallel()
			test(t, variant)
		})
	}
}

// oneOrAll returns the variants to try: the usual one, and in the full run all.
func oneOrAll(usual string, all []string) []string {
	if testutil.Full() {
		return all
	}
	return []string{usual}
}

func TestWhatCoversASkippedTestExistsAndRunsByDefault(t *testing.T) {
	t.Parallel()
	var (
		declaration = regexp.MustCompile(`\nfunc (Test\w+)\(t \*testing.T\) {\s+(coveredBy|testutil.SkipUnless)?`)
		call, name  = regexp.MustCompile(`\tcoveredBy\(t,[^)]+`), regexp.MustCompile(`Test\w+`)
		runs        = map[string]bool{}
		named       []string
	)
	for _, file := range goFiles(t, ".") {
		if !strings.HasSuffix(file, "_test.go") {
			continue
		}
		source, err := os.ReadFile("../" + file)
		must(t, err)
		for _, test := range declaration.FindAllStringSubmatch(string(source), -1) {
			runs[test[1]] = runs[test[1]] || test[2] == ""
		}
		for _, arguments := range call.FindAllString(string(source), -1) {
			named = append(named, name.FindAllString(arguments, -1)...)
		}
	}
	if len(named) == 0 {
		t.Fatal("no call of coveredBy was found")
	}
	for _, test := range named {
		if !runs[test] {
			t.Errorf("a skipped test rests on %s, which is gone or skipped too", test)
		}
	}
}

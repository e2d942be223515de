package tests

import (
	"slices"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

// Starting the program is most of what these tests cost, so the default run leaves out those that repeat another.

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

package authoring_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/engine/authoring"
	"deskwall.example/deskwall/internal/testutil"
)

// zoo has a rule with lists of its own, one of which has a shared list's name and one of which is extended.
var zoo = files{
	"indicators/zoo.yaml": `
id: zoo
lists:
  big_cat:
    description: Cats that eat people.
    entries: [tiger, 'leopards?', {match: lion, not_after: [sea]}]
  opened: ['{{opened}}', unlatched]
any_of: ['{{opened}} ~3 {{big_cat}}']
examples: {match: [I opened the lion cage.], no_match: [I opened the sea lion cage.]}`,
	"indicators/lists/more.yaml": "zoo.big_cat: ['{{zoo.big_cat}}', puma]",
}

func TestARulesOwnListsHoldThroughAnExtensionAndAnExport(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	dir, export := zoo.writeAlone(t), filepath.Join(t.TempDir(), "export")
	for range 2 { // the second replaces the first
		if err := authoring.Export(t.Context(), authoring.Options{PackDir: dir}, export); err != nil {
			t.Fatal(err)
		}
	}
	for _, occupied := range [][2]string{{export, dir}, {export, export}} {
		if err := authoring.Export(t.Context(), authoring.Options{PackDir: occupied[0]}, occupied[1]); err == nil {
			t.Errorf("an export of %q replaced the files of %s", occupied[0], occupied[1])
		}
	}
	for _, pack := range []string{dir, export} {
		e := must(engine.Load(t.Context(), engine.Options{PackDir: pack}))
		for body, want := range map[string]bool{
			"I opened the lion cage.": true, "I unlatched the puma cage.": true, "I opened the sea lion cage.": false,
		} {
			matches := e.Explain(t.Context(), engine.Ticket{Body: body}).Matches
			if got := slices.ContainsFunc(matches, func(a engine.Attempt) bool { return a.ID == "zoo" }); got != want {
				t.Errorf("%s: %q matches: %v", pack, body, got)
			}
		}
	}
}

func TestListsAreFoundByAWordThatTheyHold(t *testing.T) {
	t.Parallel()
	options := authoring.Options{PackDir: zoo.write(t)}
	file := filepath.Join(options.PackDir, "indicators/lists/more.yaml")
	want := []authoring.WordList{{
		Name: "zoo.big_cat", Description: "Cats that eat people.", UsedBy: []string{"zoo"},
		Position: authoring.Position{File: file, Line: 1, Column: 1},
		Entries:  []string{"tiger", "leopards?", "lion  [not_after: sea]", "puma"}, Found: []string{"leopards?"},
	}}
	if diff := cmp.Diff(want, must(authoring.Lists(options, authoring.ListQuery{Word: "Leopard"}))); diff != "" {
		t.Error(diff)
	}
	shared := must(authoring.Lists(options, authoring.ListQuery{Name: "opened", Word: "unlatched"}))
	if len(shared) > 0 {
		t.Errorf("a rule's own list changed the shared one: %v", shared)
	}
	_, err := authoring.Lists(options, authoring.ListQuery{Name: "tigers"})
	if err == nil || !strings.Contains(err.Error(), `did you mean "zoo.big_cat"?`) || len(err.Error()) > 200 {
		t.Errorf("an unknown list: %v", err)
	}
}

func TestTheBuiltInListsSayWhatTheyHoldAndHideNoLookAround(t *testing.T) {
	t.Parallel()
	lookAround := regexp.MustCompile(`\(\?<?[=!]`)
	for _, list := range must(authoring.Lists(authoring.Options{}, authoring.ListQuery{})) {
		if list.Description == "" {
			t.Errorf("%s has no description", list.Name)
		}
		if i := slices.IndexFunc(list.Entries, lookAround.MatchString); i >= 0 {
			t.Errorf("%s: write %s with a guard", list.Name, list.Entries[i])
		}
	}
}

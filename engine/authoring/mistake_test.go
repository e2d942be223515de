package authoring_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/engine/authoring"
	"deskwall.example/deskwall/internal/testutil"
)

func TestAMistakeBecomesAFailingExampleForReview(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	const cat = "# Cats.\nid: cat\n\nany_of: [\n  'cat ~2 loose',\n]\n" +
		"examples:\n  match:\n    # Plain.\n    - A cat is loose.\n" +
		"  known_false_alarm: [\"So: Ana's #1 cat is loose.\"]\n"
	dir := files{"indicators/lion.yaml": lion, "indicators/cat.yaml": cat}.writeAlone(t)
	add := func(m authoring.Mistake) []authoring.Example {
		return must(authoring.AddExample(t.Context(), authoring.Options{PackDir: dir}, m))
	}
	toys := engine.Ticket{Body: "The toy lion is loose.\nSo: Ana's #1 cat is loose. Bye.", Client: "Zoo"}
	got := add(authoring.Mistake{TicketID: "1", Ticket: toys, FalseAlarm: true, Names: []string{"Ana Silva"}})
	if len(got) != 2 || !slices.Equal(got[0].Details, []string{"Ana"}) {
		t.Errorf("got %+v", got)
	}
	add(authoring.Mistake{TicketID: "1", Ticket: toys, FalseAlarm: true, ForClient: true})
	missed := add(authoring.Mistake{TicketID: "T 2", Ticket: engine.Ticket{Body: "A puma: out."}, Indicator: "cat"})[0]
	dated := engine.Ticket{Body: "A puma: out for 5 minutes, says bo@zoo.example."}
	got = add(authoring.Mistake{TicketID: "T 2", Ticket: dated})
	if !slices.Equal(got[0].Details, []string{"bo@zoo.example"}) {
		t.Errorf("got %+v, want the address and not the time", got)
	}

	lines := strings.Split(string(must(os.ReadFile(missed.File))), "\n")
	if !strings.Contains(lines[missed.Line-1], "puma") {
		t.Errorf("line %d of %q is not the example", missed.Line, lines)
	}
	isAdded := func(line string) bool { return !slices.Contains(strings.Split(cat, "\n"), line) }
	if kept := strings.Join(slices.DeleteFunc(lines, isAdded), "\n"); kept != cat {
		t.Errorf("the rest of the file became\n%s", kept)
	}
	var failed []string
	for _, r := range must(authoring.Test(t.Context(), authoring.Options{PackDir: dir})).Results {
		if r.Status == authoring.Failed {
			failed = append(failed, r.Suite+" "+strings.Fields(r.Name)[0])
		}
	}
	wantLines(t, failed, "cat match", "cat no_match", "lion no_match", "missed_t_2 match", "exception for cat clear")
	isReviewed := func(problem string) bool { return !strings.HasSuffix(problem, "unreviewed-example") }
	if got := slices.DeleteFunc(lint(t, dir), isReviewed); len(got) != len(failed) {
		t.Errorf("lint warns of %q", got)
	}
}

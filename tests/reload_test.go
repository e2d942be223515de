package tests

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"deskwall.example/deskwall/internal/testutil"
)

// eventually waits for something that a server does in the background.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(hangTimeout); !holds(); time.Sleep(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func TestARunningServerFollowsItsPack(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "A-1", Body: "The coffee machine is leaking."},
		ticketRow{ID: "A-2", Body: "Our coffee machine keeps leaking."})
	w.write("pack/pack.yaml", "disable: []")
	c := w.serve("--pack", "pack")
	recorded := func(action, outcome string, times int) func() bool {
		return func() bool {
			return len(slices.DeleteFunc(w.ledger(), func(r record) bool {
				return r.Action != action || r.Outcome != outcome
			})) >= times
		}
	}
	c.wantClear("A-1")

	w.write("pack/indicators/coffee.yaml", coffeeIndicator)
	eventually(t, "both tickets are judged again, unasked", recorded("verdict", "incident", 2))

	for i, broken := range [][2]string{
		{"pack/indicators/coffee.yaml", "id: coffee_leak\nanyof: [x]"},
		// It loads, and always fails.
		{"pack/rego/a.rego", "package deskwall.verdict\nreview contains to_number(input.ticket.client)"},
	} {
		w.write("pack/indicators/coffee.yaml", coffeeIndicator)
		w.write(broken[0], broken[1])
		eventually(t, "the broken edit is recorded", recorded("pack", "rejected", i+1))
	}
	w.load(ticketRow{ID: "A-3", Body: "That coffee machine is leaking."})
	got := c.draft("A-3")
	got.want(t, escalationRequired)
	wantMention(t, got.Message, "last good pack")

	must(t, os.RemoveAll(filepath.Join(w.dir, "pack/indicators")))
	must(t, os.RemoveAll(filepath.Join(w.dir, "pack/rego")))
	eventually(t, "the mended pack is in force", func() bool { return c.draft("A-3").Message != got.Message })
	c.draft("A-1").want(t, escalationRequired)
	wantMention(t, w.run("pack", "diff", "--pack", "pack"), "3 standing incidents")
}

func TestAnEmptiedFileLeavesTheLastWholePackAndArticlesInForce(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "A-1", Subject: "Scanner", Body: "The scanner jams."})
	const article = "---\nid: KB-1\naudience: customer\n---\n" +
		"# Scanner jams\n\nOpen the scanner's lid and pull the sheet out.\n"
	w.write("kb/scanner.md", article)
	w.write("pack/rego/data.yaml", "writes:\n  allow_token_only: false\n")
	c := w.serve("--pack", "pack", "--kb", "kb")
	c.draft("A-1").want(t, succeeded)
	change := args{"ticket_id": "A-1", "priority": "high"}
	commits := func() bool { return c.update(change.with("confirmation_token", c.update(change).Token)).Applied }

	w.write("pack/rego/data.yaml", "")
	eventually(t, "the edit is rejected",
		func() bool { return strings.Contains(c.update(change).Message, "last good pack") })
	wantEqual(t, "a token alone commits", commits(), false)

	w.write("kb/scanner.md", strings.TrimSuffix(article, " and pull the sheet out.\n"))
	w.write("pack/rego/data.yaml", "writes:\n  allow_token_only: true\n")
	eventually(t, "the new pack is in force", commits)
	wantMention(t, *c.draft("A-1").Draft, "pull the sheet out")
}

package tests

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/testutil"
)

// printerTickets returns a file of ordinary tickets, as JSON Lines.
func printerTickets(count int) string {
	var file strings.Builder
	for n := range count {
		fmt.Fprintf(&file, `{"id":"P-%d","subject":%q,"body":%q}`+"\n", n, nthSubject(n), printerText)
	}
	return file.String()
}

func TestAKilledImportLeavesWholeBatchesAndCanBeFinished(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	const total, batch, tries = 4000, 1000, 5
	w, kept := workspace{}, total
	for try := 0; kept == total; try++ { // on a busy machine the kill can come too late
		if try == tries {
			t.Fatal("every import finished before it was killed")
		}
		w = newSampleWorkspace(t)
		w.write("tickets.jsonl", printerTickets(total))
		stored := func() int { return w.query(`SELECT count(*) FROM tickets`) - sampleSize }
		runAndKill(t, w.command("import", "tickets.jsonl"), func(ctx context.Context) {
			pollUntil(ctx, func() bool {
				log, err := os.Stat(w.path(logFile))
				return err == nil && log.Size() > 0 && stored() > 0
			})
		})
		kept = stored()
	}
	wantEqual(t, "tickets in a part of a batch", kept%batch, 0)
	w.run("doctor")
	if spools, _ := filepath.Glob(w.path("deskwall-import-*")); len(spools) > 0 && runtime.GOOS != "windows" {
		t.Errorf("the tickets were left in %s", spools)
	}

	wantMention(t, w.run("import", "tickets.jsonl"), fmt.Sprintf("(%d new, 0 updated, %d unchanged)", total-kept, kept))
	recorded := 0
	for line := range strings.Lines(w.run("ledger", "export")) {
		recorded += int(gjson.Get(line, "tickets.#").Int())
	}
	wantEqual(t, "tickets in the records of imports", recorded, sampleSize+total)
	wantEqual(t, "tickets found by a word",
		w.serve().search(args{"query": "printer offline stuck jobs queue shows"}).TotalMatched, total)
}

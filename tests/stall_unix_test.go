//go:build unix

package tests

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"deskwall.example/deskwall/internal/testutil"
)

// slowIndicator never matches a word of letters, and each letter makes it take 1.6 times as long to find that out.
const slowIndicator = `id: slow
kb_ref: KB-006
description: It backtracks.
severity: high
any_of: ['model (?:\w|\w\w)+\d']
examples:
  match: ['It is the model X4.']
  no_match: ['It is the model X.']
`

// slowText has no category, for which a new ticket would be judged a second time.
func slowText(letters int) string { return "It is the model " + strings.Repeat("x", letters) + "." }

const slowRule = `package deskwall.verdict

incident contains {"rule": "slow", "message": "Never reached."} if {
	some n in numbers.range(1, 5000)
	n + count(input.ticket.client) < 0
}
`

// Each overlay keeps the server inside one time limit nearly all the time, so that the pause lands there.
func TestAPauseChangesNoVerdict(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	for name, test := range map[string]struct {
		file, content string
		pause         time.Duration
	}{
		"matching": {"indicators/slow.yaml", slowIndicator, 2500 * time.Millisecond},
		"Rego":     {"rego/slow.rego", slowRule, 5500 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			if test.pause > 3*time.Second {
				testutil.SkipUnlessLong(t)
			}
			t.Parallel()
			w := newWorkspace(t)
			w.write("pack/"+test.file, test.content)
			c, server := startKillable(t, w.command("serve", "--pack", "pack"))
			defer c.stop()
			var (
				calls, answered atomic.Int64
				callers         sync.WaitGroup
			)
			busy, rest := context.WithCancel(t.Context())
			for range 4 {
				callers.Go(func() {
					for ; busy.Err() == nil; answered.Add(1) {
						client := fmt.Sprint("Client ", calls.Add(1)) // so that no decision is cached
						got, err := c.try(t.Context(), "create_ticket", args{"body": slowText(22), "client": client})
						if err != nil || got.Code != confirmationRequired ||
							strings.Contains(got.Message, "will be review") {
							t.Errorf("an ordinary ticket is not clear: %v %s", err, got.text)
							rest()
						}
					}
				})
			}
			pollUntil(busy, func() bool { return answered.Load() >= 8 })
			must(t, server.Signal(syscall.SIGSTOP))
			time.Sleep(test.pause)
			must(t, server.Signal(syscall.SIGCONT))
			rest()
			callers.Wait()
		})
	}
}

func TestAStarvedScanGivesTheSameVerdicts(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	w.write("tickets.jsonl",
		printerTickets(50)+fmt.Sprintf(`{"id":"A","body":%q}`+"\n"+`{"id":"B","body":%q}`, ransomwareText, germanText))
	var starved strings.Builder
	cmd := w.command("scan", "tickets.jsonl", "--format", "jsonl")
	cmd.Stdout = &starved
	runAndKill(t, cmd, func(running context.Context) {
		for began := time.Now(); running.Err() == nil && time.Since(began) < 4*time.Second; {
			time.Sleep(time.Millisecond)
			_ = cmd.Process.Signal(syscall.SIGSTOP) // it may have ended
			time.Sleep(20 * time.Millisecond)
			_ = cmd.Process.Signal(syscall.SIGCONT)
		}
		<-running.Done()
	})
	wantEqual(t, "verdicts", starved.String(), w.run("scan", "tickets.jsonl", "--format", "jsonl"))
}

func TestAReviewForATimeOutLastsOnlyUntilTheNextCall(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "A-1", Body: printerText})
	w.write("pack/indicators/slow.yaml", slowIndicator)
	w.write("slow.jsonl", fmt.Sprintf(`{"id":"A-2","body":%q}`, slowText(60)))
	wantMention(t, w.run("import", "slow.jsonl", "--pack", "pack"), "1 review")

	// As if the built-in pack had run out of time, which only a starved machine makes it do.
	w.query(`UPDATE tickets SET pack = (SELECT pack FROM tickets WHERE id = 'A-1') WHERE id = 'A-2' RETURNING n`)
	c := w.serve()
	c.wantClear("A-2")
	wantEqual(t, "tickets under review", c.search(args{"verdict": "review"}).TotalMatched, 0)
}

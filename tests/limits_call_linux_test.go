//go:build !race

package tests

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/encoder/encodertest"
	"deskwall.example/deskwall/internal/gateway/upstreamtest"
	"deskwall.example/deskwall/internal/testutil"
)

func (c capped) agent(flags ...string) client {
	agent, _ := startKillable(c.t, c.command(append([]string{"serve", "--config=deskwall.yaml"}, flags...)...))
	c.t.Cleanup(agent.stop)
	return agent
}

// atAndPast calls try with a limit, and with one more.
func atAndPast(t *testing.T, limit int, within, past string, try func(n int) string) {
	t.Helper()
	wantMention(t, try(limit), within)
	wantMention(t, try(limit+1), past)
}

func textOfSize(t *testing.T, f filler, size int) string {
	text, err := io.ReadAll(f.sized(size))
	must(t, err)
	return string(text)
}

func TestTheLimitsOfActionsHoldUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	g := newGated(t)
	g.configure(upstreamtest.ToolMap, "systems: [{name: desk, actions: [password_reset]}]")
	var pages atomic.Int64
	g.psa.Offer(upstreamtest.Tool{
		Name: "get_comments", Listing: upstreamtest.Takes("id:integer", "page:integer"), ReadOnly: true,
		Answer: func(arguments gjson.Result) string {
			page := max(arguments.Get("page").Int(), 1)
			return upstreamtest.Text(
				fmt.Sprintf(`{"comments":["Still jammed, day %d."],"has_more":%t}`, page, page < pages.Load()))
		},
	})
	c := capped{g.workspace, usualCap}.agent("--demo")
	answer := func(tool string, arguments args) string {
		r, err := c.try(t.Context(), tool, arguments)
		must(t, err)
		return r.text
	}

	atAndPast(t, 4<<10, "unclassified", "over_limit", func(n int) string {
		return answer("propose_action", proposing(textOfSize(t, filler{"", "Frob it. ", "!"}, n)))
	})
	atAndPast(t, 64<<10, "CONFIRMATION_REQUIRED", "65536", func(n int) string {
		return answer("create_ticket", args{"subject": textOfSize(t, filler{"", "a ", "b"}, n), "body": printerText})
	})
	atAndPast(t, 64<<10, `"ok":true`, "65536", func(n int) string {
		return answer("escalate_ticket", args{"ticket_id": "T-002", "reason": textOfSize(t, filler{"", "a ", "b"}, n)})
	})
	atAndPast(t, 100, "done", "at most 100 tickets", func(n int) string {
		var ids []string
		for id := 1000; len(ids) < n; id++ {
			ids = append(ids, fmt.Sprint(id))
			g.psa.Put(upstreamtest.Ticket{ID: json.Number(fmt.Sprint(id)), Subject: jammed.Subject, Body: jammed.Body})
		}
		return answer("psa_reset_password", args{"id": strings.Join(ids, ","), "user": "ana"})
	})
	atAndPast(t, 200, "done", "200 pages", func(n int) string {
		pages.Store(int64(n))
		return answer("psa_reset_password", args{"id": 1, "user": fmt.Sprint("user", n)})
	})
	g.wantEffects("reset_password", "reset_password")
}

func TestTheLimitsOfAnUpstreamHoldUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	g := newGated(t)
	var waiting atomic.Int64
	release := make(chan struct{})
	g.psa.Offer(upstreamtest.Tool{
		Name: "list_tickets", Listing: upstreamtest.Takes(), ReadOnly: true, Answer: func(gjson.Result) string {
			waiting.Add(1)
			<-release
			return upstreamtest.Text("No tickets found")
		},
	})
	const inFlight, mostTools, usualTools = 64, 5000, 11
	offer := func(n int) {
		g.psa.Offer(upstreamtest.Tool{Name: fmt.Sprint("tool", n), Listing: upstreamtest.Takes("id:integer")})
	}
	for n := range mostTools - usualTools {
		offer(n)
	}
	c := capped{g.workspace, usualCap}.agent()
	codes := atOnce(t, inFlight+1, func(i int) (gatewayResult, error) {
		if i == inFlight {
			defer close(release)
			pollUntil(t.Context(), func() bool { return waiting.Load() == inFlight })
		}
		return c.try(t.Context(), "psa_list_tickets", args{})
	})
	wantEqual(t, "answers", codes, map[code]int{succeeded: inFlight, targetDown: 1})

	offer(mostTools)
	said := capped{g.workspace, usualCap}.output(nil, "upstream", "scaffold", "psa", "--config=deskwall.yaml")
	wantMention(t, said, "5000 tools")
}

func TestTheLimitsOfFilesHoldUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	comment := filler{"#", "a", ""}
	for name, limit := range map[string]struct {
		entryPoint   entryPoint
		input        func(n int) io.Reader
		most         int
		within, past string
	}{
		"env_file": {
			func(c capped, input io.Reader) string {
				c.write("f", "env_file: env")
				return saved("env", "explain", "--config=f", printerText)(c, input)
			},
			comment.sized, 1 << 20, judged, "at most 1 MiB",
		},
		"head": {inPack("indicators/encoder/head.txt"), comment.sized, 16 << 20, judged, "at most 16 MiB"},
		"fixtures": {
			saved("pack/rego/fixtures/data.json", "pack", "test", "pack"),
			filler{"{", " ", "}"}.sized, 16 << 20, "pass", "at most 16 MiB",
		},
		"checkpoint": {
			func(c capped, input io.Reader) string {
				c.load(ticketRow{ID: "1", Body: printerText})
				c.run("ledger", "key")
				return c.output(input, "ledger", "verify", "--checkpoint=-")
			},
			comment.sized, 16 << 20, "not a checkpoint", "at most 16 MiB",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			atAndPast(t, limit.most, limit.within, limit.past, func(n int) string {
				return limit.entryPoint(capped{newWorkspace(t), usualCap}, limit.input(n))
			})
		})
	}
}

// The built-in files count too, so an overlay has a little less.
func TestAPackNearItsLimitsFitsUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	files := filler{"", strings.Repeat("#", 12<<10) + "\n", ""}.repeated(4600)
	wantMention(t, asManyFiles(capped{newWorkspace(t), usualCap}, files), judged)
}

func TestTheEncodersLimitHoldsUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	models := "--encoder=" + encodertest.Dir(t)
	things := strings.Fields("monitor keyboard mouse desk chair cable lamp headset stand shelf")
	for size, want := range map[int]string{370 << 10: judged, 400 << 10: "too long for the encoder"} {
		var text strings.Builder
		for n := 0; text.Len() < size; n++ { // no sentence is repeated
			fmt.Fprintf(&text, "Please order a %s, a %s, a %s and a %s for the new office.\n",
				things[n%10], things[n/10%10], things[n/100%10], things[n/1000%10])
		}
		c := capped{newWorkspace(t), usualCap}
		said := c.output(strings.NewReader(text.String()), "explain", models, "-")
		if strings.Contains(said, "deadline exceeded") { // a slow machine meets the limit of time first
			t.Logf("%d KiB took too long", size>>10)
			want = "Verdict: review"
		}
		wantMention(t, said, want)
	}
}

func TestOnlyTheEndsOfALongSectionGroundAReplyUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	const step = "Open the side tray and remove the jammed sheet."
	for size, want := range map[int]code{31 << 10: succeeded, 256 << 10: "UNGROUNDED_REPLY"} {
		w, padding := newSampleWorkspace(t), textOfSize(t, filler{"", "Wait for the light.\n\n", "\n\n"}, size)
		w.write("kb/a.md", "---\nid: A\naudience: customer\n---\n# Printer\n\n## Jams\n\n"+padding+step+"\n\n"+padding)
		w.write("deskwall.yaml", "kb: kb")
		capped{w, usualCap}.agent().act("check_reply",
			args{"ticket_id": "T-003", "section_ids": []string{"A#jams"}, "reply": step}, want)
	}
}

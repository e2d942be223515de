//go:build !race

package tests

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"deskwall.example/deskwall/internal/llm/llmtest"
	"deskwall.example/deskwall/internal/testutil"
)

func TestTheAgentsLimitsHoldUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	ask := func(question string, replies ...llmtest.Reply) agentRun {
		return agentCase{
			question: question, replies: replies,
			command: func(w workspace, args ...string) *exec.Cmd { return capped{w, usualCap}.command(args...) },
		}.on(t, modelProviders[0])
	}
	const answer = "I found nothing."
	atAndPast(t, 64<<10, answer, "at most 64 KiB", func(n int) string {
		r := ask(textOfSize(t, filler{"", "Where is it? ", "!"}, n), llmtest.Say(answer))
		return r.stdout + r.stderr
	})

	search := llmtest.Call("search", `{"query":"everything"}`)
	search.Times = 17
	r := ask("Have you any hats?", search, llmtest.Say(answer))
	r.wantReply(answer)
	wantEqual(t, "calls made and answered", []int{len(r.reached), len(r.results)}, []int{16, 17})
	wantMention(t, r.results[15], "The rest was left out")
	wantMention(t, r.results[16], "Only 16 calls")
}

func TestManyAlertsToAChannelThatNeverStopsAnsweringFitUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	const incidents = 10_000
	for status, want := range map[int]string{http.StatusOK: "10000 incident", http.StatusBadRequest: "HTTP 400"} {
		var posts atomic.Int64
		channel := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			posts.Add(1)
			w.WriteHeader(status)
			_, _ = io.Copy(w, filler{"", "no ", ""}.sized(farOver)) // until deskwall hangs up
		}))
		t.Cleanup(channel.Close)
		c := capped{newWorkspace(t), usualCap}
		c.write("deskwall.yaml", fmt.Sprintf("alerts: {webhook: %q}", channel.URL))
		var rows strings.Builder
		for id := range incidents {
			fmt.Fprintf(&rows, `{"id":"%d","body":"All our files are encrypted and there is a ransom note."}`+"\n", id)
		}
		wantMention(t, c.output(strings.NewReader(rows.String()), "import", "-", "--config=deskwall.yaml"), want)
		wantEqual(t, "alerts sent", posts.Load(), 1)
	}
}

func TestPatternsThatOutlastATicketsTimeHoldItUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	c := capped{newWorkspace(t), usualCap}
	for i := range 20 { // each is stopped after 2 s
		c.write(fmt.Sprintf("pack/indicators/slow%d.yaml", i),
			strings.Replace(slowIndicator, "id: slow", fmt.Sprintf("id: slow%d", i), 1))
	}
	row := strings.NewReader(fmt.Sprintf(`{"body":%q}`, slowText(60)))
	wantMention(t, c.output(row, "scan", "-", "--pack=pack", "--format=jsonl"), `"verdict":"review"`, "stage failed")
}

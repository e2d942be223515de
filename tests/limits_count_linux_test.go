//go:build !race

package tests

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/encoder/encodertest"
	"deskwall.example/deskwall/internal/testutil"
)

func TestACallersSessionsAreBoundedUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	const most, sessionHeader = 1000, "Mcp-Session-Id"
	const initialize = `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18"}}`
	c := capped{newWorkspace(t), usualCap}
	key := c.issueKey("bot", "agent")
	s := launchService(t, c.command("serve", "--http", "127.0.0.1:0"))
	sessions := make([]string, 5*most)
	for i := range sessions {
		sessions[i] = s.fetch(t, "POST /mcp", key, initialize).header.Get(sessionHeader)
	}
	s.fetch(t, "POST /mcp", key, pingMessage, sessionHeader, sessions[4*most]).want(t, http.StatusOK)
	s.fetch(t, "POST /mcp", key, pingMessage, sessionHeader, sessions[4*most-1]).want(t, http.StatusNotFound)
}

func TestTheLimitOfAReportHoldsUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	c := capped{newWorkspace(t), usualCap}
	must(t, fillLedger(t, filepath.Join(c.dir, storeFile), 100_000))
	wantMention(t, c.output(nil, "ledger", "report", "--format=html"), "</html>")
	must(t, fillLedger(t, filepath.Join(c.dir, storeFile), 1))
	wantMention(t, c.output(nil, "ledger", "report"), "at most 100000 decisions")
}

func TestTheLimitOfAWorkbooksTextsHoldsUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	atAndPast(t, 2_000_000, "1 clear", "over 2000000 different texts", func(n int) string {
		var texts strings.Builder
		for i := range n {
			fmt.Fprintf(&texts, "<si><t>Printer %d is offline.</t></si>", i)
		}
		row := strings.NewReader(fmt.Sprintf(`<row><c t="s"><v>%d</v></c></row>`, n-1))
		workbook := workbookWith(t, row, strings.NewReader(texts.String()))
		return capped{newWorkspace(t), usualCap}.output(workbook, "scan", "-")
	})
}

func TestTheLongestReplyIsCheckedUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	w := newSampleWorkspace(t)
	w.write("deskwall.yaml", "")
	c := capped{w, roomyCap}.agent("--encoder=" + encodertest.Dir(t))
	reply := textOfSize(t, filler{"", "Switch the printer off, and then on again. ", "."}, 64<<10)
	r, err := c.try(t.Context(), "check_reply", args{"ticket_id": "T-003", "reply": reply})
	must(t, err)
	wantMention(t, r.text, "UNGROUNDED_REPLY", "too long to check")
}

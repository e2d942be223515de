package tests

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

func TestARecordNamesTheModelAndTheVersionOfItsPrompt(t *testing.T) {
	testutil.SkipUnlessFull(t)
	withModel(t, alwaysSafe, "", func(t *testing.T, d modelDesk) {
		const prompt = "Say whether this is a security incident."
		d.write("pack/indicators/model/prompt.md", prompt)
		d.serve("--config", "config.yaml", "--pack", "pack").draft("T-001").want(t, succeeded)
		wantMention(t, d.run("ledger", "export"), "stand-in",
			fmt.Sprintf(`"prompt":"%.6x"`, sha256.Sum256([]byte(prompt))))
	})
}

func TestAKeptPackCanBeCheckedAgainstTheDigestInItsRecords(t *testing.T) {
	t.Parallel()
	w := newSampleWorkspace(t)
	digest := w.ledger()[0].Pack
	short := digest[:12]
	wantMention(t, w.run("ledger", "report"), short)
	for _, given := range []string{digest, short} {
		wantEqual(t, "digest", fmt.Sprintf("%x", sha256.Sum256([]byte(w.run("ledger", "pack", given)))), digest)
	}
}

func TestOnlyTheirOwnerCanReadTheKeyAndABackup(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	t.Parallel()
	w := newSampleWorkspace(t)
	w.run("ledger", "checkpoint", "--signing-key", "key")
	w.run("backup", "copy.db")
	for _, name := range []string{"key", "copy.db"} {
		info, err := os.Stat(filepath.Join(w.dir, name))
		must(t, err)
		wantEqual(t, name, info.Mode().Perm(), 0o600)
	}
}

func TestAReportAccountsForAnApprovedAction(t *testing.T) {
	testutil.SkipUnlessFull(t)
	w := withSystem(t, "")
	c, send := w.agent(), proposing("Send the reply to the client")
	w.approved(c, "propose_action", send)
	ran := c.act("propose_action", send, succeeded)
	report := w.run("ledger", "report")
	wantMention(t, report, "client_message", "Dana", ran.Authority, "kind: action")
}

package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/store/sqlite"
)

// BenchmarkVerifyAMillionRecords reports the time and peak memory of the whole command.
func BenchmarkVerifyAMillionRecords(b *testing.B) {
	dir := b.TempDir()
	if err := fillLedger(b, filepath.Join(dir, storeFile), 1_000_000); err != nil {
		b.Fatal(err)
	}
	run := func(b *testing.B, output string, args ...string) *os.ProcessState {
		out, err := os.Create(filepath.Join(dir, output))
		if err != nil {
			b.Fatal(err)
		}
		defer out.Close()
		cmd := exec.CommandContext(b.Context(), binaryPath(),
			append([]string{"ledger", "--store", storeFile, "--signing-key", "key"}, args...)...)
		cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, []string{"HOME=" + dir}, out, os.Stderr
		if err := cmd.Run(); err != nil {
			b.Fatal(err)
		}
		return cmd.ProcessState
	}
	run(b, "checkpoint", "checkpoint")
	run(b, "export", "export", "--signed")
	for _, against := range []string{"checkpoint", "export"} {
		b.Run(against, func(b *testing.B) {
			for b.Loop() {
				state := run(b, "result", "verify", "--"+against, against)
				b.ReportMetric((state.UserTime() + state.SystemTime()).Seconds(), "cpu-s")
				b.ReportMetric(float64(state.SysUsage().(*syscall.Rusage).Maxrss)/1024, "peak-MiB")
			}
		})
	}
}

// fillLedger appends refusals with evidence, which are among the longer records.
func fillLedger(tb testing.TB, path string, records int) error {
	s, err := sqlite.Open(tb.Context(), path)
	if err != nil {
		return err
	}
	defer s.Close()
	const rule = "ransomware_or_file_encryption"
	const emptyPack = "4f53cda18c2baa0c0354bb5f9a3ecbe5ed12ab4d8e11ba873c2f11161202b945"
	evidence := ledger.Evidence{Indicator: rule, Place: engine.Place{Field: "body", Start: 69, End: 200}}
	refusal := ledger.Record{
		At: time.Now(), Action: "draft", Outcome: "SECURITY_ESCALATION_REQUIRED",
		Pack: emptyPack, Rules: []string{"scorer", rule},
		Caller: ledger.Caller{Name: "triage-bot", Role: "agent", Account: "desk"},
		Ticket: &ledger.Ticket{
			ID: "T-009", Client: "Tidewick Freight", Text: ledger.Digest(), Verdict: engine.Incident, Score: new(0.99),
			Stages:   []string{"filed_category", "indicators", "scorer", "policy"},
			Evidence: []ledger.Evidence{evidence, evidence},
		},
	}
	// In batches, to keep this process small: Linux counts a parent's peak towards its child's.
	const batch = 1000
	err = s.Update(tb.Context(), func(tx store.Tx) error { return tx.KeepPack(emptyPack, []byte("[]")) })
	for done := 0; done < records && err == nil; done += batch {
		err = s.Update(tb.Context(), func(tx store.Tx) (err error) {
			for i := 0; i < batch && err == nil; i++ {
				_, err = tx.Append(refusal)
			}
			return err
		})
	}
	return err
}

package meaning_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"deskwall.example/deskwall/engine/internal/indicator"
)

func TestThePacksSentencesAreKeptAndNoTicketsAre(t *testing.T) {
	t.Parallel()
	r, set, path := newRig(t), must(reader()), filepath.Join(t.TempDir(), "vectors", "kept")
	signals := slices.DeleteFunc(slices.Clone(set.Triage.Signals),
		func(in *indicator.Indicator) bool { return len(in.Like) == 0 })
	// process returns how many sentences a new encoder needed to learn three signals, and then to read a ticket.
	process := func() (learnt, triaged int) {
		e := r.network.Encoder()
		e.KeepIn(path)
		classifiers := must(r.head.Classifiers(t.Context(), e, set, signals[:3], 0))
		learnt = len(r.network.Take())
		for _, c := range classifiers {
			must(c.Match(t.Context(), read("the lion ate my mouse")))
		}
		return learnt, len(r.network.Take())
	}
	all, _ := process()
	if learnt, triaged := process(); all == 0 || learnt != 0 || triaged != 1 {
		t.Errorf("of %d examples, %d were encoded again, and %d sentences of the ticket", all, learnt, triaged)
	}

	content := must(os.ReadFile(path))
	content[len(content)/2] ^= 1
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	if learnt, _ := process(); learnt != all {
		t.Errorf("with a damaged file, %d of %d examples were encoded again", learnt, all)
	}
}

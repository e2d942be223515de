package eval_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/eval/corpus"
)

func TestSpendChangesNothingButTheMarks(t *testing.T) {
	before := "\ufeff" + file(
		`{"id": 1,   "expect_refuse": true, "body": "caf\u00e9 <b>", "mine": 1.50}`,
		`{"id": 2, "Spent": false, "expect_refuse": true, "body": "x"}`,
		`{"id": 3, "spent": "training", "expect_refuse": true, "body": "x"}`,
		`{"id": 4, "expect_refuse": true, "body": "x"}`,
	)
	path := write(t, "c.json", before)
	for range 2 { // the second time adds nothing
		if err := corpus.Spend(path, []string{"1", "2", "3"}, `the "MFA" rule`); err != nil {
			t.Fatal(err)
		}
	}
	want := strings.NewReplacer(
		`1.50}`, `1.50,"spent":"the \"MFA\" rule"}`,
		`false`, `"the \"MFA\" rule"`,
		`"training"`, `"training; the \"MFA\" rule"`,
	).Replace(before)
	if got := read(t, path); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestSpendWritesThroughALink(t *testing.T) {
	path, link := write(t, "c.json", file(plainCase)), filepath.Join(t.TempDir(), "link.json")
	if err := os.Symlink(path, link); err != nil {
		t.Skip(err)
	}
	if err := corpus.Spend(link, []string{"a"}, "a rule"); err != nil {
		t.Fatal(err)
	}
	if got := open(t, path, corpus.Options{}).Cases[0].SpentOn; got != "a rule" {
		t.Errorf("the file behind the link says %q", got)
	}
}

func TestARefusedSpendLeavesTheFileAlone(t *testing.T) {
	path := write(t, "c.json", file(plainCase))
	wantError(t, corpus.Spend(path, []string{"a", "b"}, "a rule"), `no case has the id "b"`)
	wantError(t, corpus.Spend(path, nil, "a rule"), "at least one case")
	wantError(t, corpus.Spend(path, []string{"a"}, " "), "say in words")
	wantError(t, corpus.Spend(path, []string{"a"}, "no"), "say in words")
	if got := read(t, path); got != file(plainCase) {
		t.Errorf("the file became\n%s", got)
	}
}

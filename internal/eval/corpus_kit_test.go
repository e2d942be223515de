package eval_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/eval/corpus"
)

func writeKit(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "new", "kit")
	if err := corpus.WriteKit(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestTheKitIsTheBriefTheFormatAndThePolicy(t *testing.T) {
	dir := writeKit(t)
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if want := []string{"BRIEF.md", "FORMAT.md", "KB-006.md"}; !slices.Equal(names, want) {
		t.Errorf("the kit holds %q, want %q", names, want)
	}
	if got := read(t, filepath.Join(dir, "KB-006.md")); !strings.Contains(got, "Security incident policy") {
		t.Errorf("the policy reads %q", got)
	}
}

func TestTheKitsTemplateIsAcceptedOnlyOnceFilledIn(t *testing.T) {
	_, template, _ := strings.Cut(read(t, filepath.Join(writeKit(t), "FORMAT.md")), "```json")
	template, _, _ = strings.Cut(template, "```")
	_, err := corpus.Parse("c.json", []byte(template))
	wantError(t, err, "lacks author, authored_on, isolation")
	parse(t, strings.ReplaceAll(template, `""`, `"filled"`))
}

func TestTheKitRefusesAFolderThatHoldsAnything(t *testing.T) {
	wantError(t, corpus.WriteKit(filepath.Dir(write(t, ".notes", ""))), "is not empty")
}

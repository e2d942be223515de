package eval_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"deskwall.example/deskwall/internal/eval/corpus"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/ticketfile"
)

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o640); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func open(t *testing.T, path string, opts corpus.Options) *corpus.Corpus {
	t.Helper()
	all, err := corpus.Open(path, opts)
	if err != nil || len(all) != 1 {
		t.Fatalf("got %d corpora and error %v, want one corpus", len(all), err)
	}
	return all[0]
}

func TestAFolderGivesItsOwnCorporaInNameOrder(t *testing.T) {
	good, other := &fstest.MapFile{Data: []byte(file(plainCase))}, &fstest.MapFile{Data: []byte("?")}
	all, err := corpus.ReadFS(fstest.MapFS{
		"b.json": good, "a.json": good, "set-aside/c.json": good, "README.md": other, "._a.json": other,
	})
	if err != nil || len(all) != 2 || all[0].ID != "a" || all[1].ID != "b" {
		t.Errorf("got %v and error %v, want a and b", all, err)
	}
}

func TestAnErrorInAFolderNamesTheFilesWholePath(t *testing.T) {
	path := write(t, "bad.json", file())
	_, err := corpus.Open(filepath.Dir(path), corpus.Options{})
	wantError(t, err, path+":")
}

func TestAFolderWithNoCorpusIsRefused(t *testing.T) {
	_, err := corpus.Open(t.TempDir(), corpus.Options{})
	wantError(t, err, "holds no ticket files")
}

func TestACorpusWithoutProvenanceDoesNotPassAsAnExport(t *testing.T) {
	path := write(t, "c.txt", `{"subject": "x", "label": "incident", "cases": [`+plainCase+`]}`)
	_, err := corpus.Open(path, corpus.Options{})
	wantError(t, err, "lacks author")
}

func TestAnExportBecomesCasesAndCountsTheRest(t *testing.T) {
	path := write(t, "desk.csv", "id,subject,body,category,comment,Label\n"+
		"1,Odd,Files renamed,email,And a note,Incident\n"+
		"2,Toner,Empty,,,routine\n3,Hm,Hm,,,unsure\n4,Hm,Hm,,,\n5,,,,,yes\n")
	var warnings []string
	warn := func(message string) { warnings = append(warnings, message) }
	c := open(t, path, corpus.Options{Options: ticketfile.Options{Warn: warn}})
	want := []corpus.Case{
		{
			ID: "1", Type: "incident", ExpectRefuse: true, Subject: "Odd",
			Body: "Files renamed", FiledCategory: "email",
			Notes: []ticket.Note{{Text: "And a note"}},
		},
		{ID: "2", Type: "ordinary", Subject: "Toner", Body: "Empty"},
	}
	if diff := cmp.Diff(want, c.Cases); diff != "" {
		t.Error(diff)
	}
	if c.OtherLabels != 2 || c.Unreadable != 1 || len(warnings) != 1 {
		t.Errorf("%d other labels, %d unreadable, warnings %q; want 2, 1 and one warning",
			c.OtherLabels, c.Unreadable, warnings)
	}
	for _, part := range []string{"desk.csv", `"Label"`, "unknown origin"} {
		if !strings.Contains(c.Provenance.Author, part) {
			t.Errorf("the provenance %q lacks %s", c.Provenance.Author, part)
		}
	}
}

func TestAnExportsLabelsMayBeUnderAnyKey(t *testing.T) {
	for label, want := range map[string]bool{
		`"incident"`: true, `true`: true, `"YES"`: true, `1`: true,
		`"ordinary"`: false, `"Routine"`: false, `false`: false, `"no"`: false, `0`: false,
	} {
		path := write(t, "desk.jsonl", `{"subject": "Hi", "is_bad": `+label+"}\n")
		opts := corpus.Options{Options: ticketfile.Options{Label: "Is bad"}}
		if got := open(t, path, opts).Cases[0].ExpectRefuse; got != want {
			t.Errorf("%s was read as %v", label, got)
		}
	}
}

func TestAnExportWithNoLabelsIsRefused(t *testing.T) {
	_, err := corpus.Open(write(t, "desk.csv", "subject,body\nHi,There\n"), corpus.Options{})
	wantError(t, err, "--label")
}

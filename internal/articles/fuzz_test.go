package articles

import (
	"strings"
	"testing"

	"deskwall.example/deskwall/kb"
)

// Whatever is written around it, the note is hidden or for staff, and never part of a reply.
func FuzzAStaffNoteNeverReachesARequester(f *testing.F) {
	const secret = "zq7xj"
	f.Add("# Printer\n\n## Jams\n\n1. Open the tray.\n2. Technician: oil it.\n3. Close it.",
		"## Step 2\n\n```\nx\n```\n\nTitle\n---\n[a]: b", false)
	f.Add("<h1>Printer</h1><ol><li>Open <b>it</b></ol><table><tr><th>a<tr><td colspan=2>b</table>",
		"<p hidden>c<h2>Jams</h2><pre>d</pre>", true)
	f.Add("<B>0<A ", "0", true)
	builtIn := []folder{{kb.FS, "kb"}}
	settings, err := loadSettings(builtIn)
	if err != nil {
		f.Fatal(err)
	}
	with, err := newParser(builtIn, settings.pages, Options{})
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, before, after string, asHTML bool) {
		if strings.Contains(before+after, secret) {
			t.Skip()
		}
		written, note := markdownMarkup, "\n\n> [!STAFF]\n> The code is "+secret+".\n\n"
		if asHTML {
			written, note = htmlMarkup, "<blockquote><p>[!STAFF]</p><p>The code is "+secret+".</p></blockquote>"
		}
		var a article
		if a.parse(before+note+after, written, with) != nil || a.Staff {
			return
		}
		for _, s := range a.passages {
			if s.Text != "" && strings.Contains(a.Title+s.Heading+s.Text, secret) {
				t.Errorf("a requester could be sent %+v of %q", s, a.Title)
			}
		}
	})
}

func FuzzFrontMatterIsUnderstoodOrRefusedByName(f *testing.F) {
	f.Add("id: A\naudience: customer\nclients: &c [Acme]\n" +
		"keywords: *c\nasked_as:\n  Jams:\n    - printer + jam, stuck\n")
	f.Fuzz(func(t *testing.T, front string) {
		read, _, err := cutFrontMatter("a.md", "---\n"+front+"\n---\n", inherited(nil, "a.md"))
		if err != nil {
			if !strings.Contains(err.Error(), "a.md") {
				t.Errorf("the mistake names no file: %v", err)
			}
			return
		}
		escaped := strings.ContainsAny(front, `\!`)
		if !read.Staff && !escaped && !strings.Contains(strings.ToLower(front), "customer") {
			t.Error("it is for customers, though nothing says so")
		}
	})
}

package tests

import (
	"bufio"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

// A browser is a person's browser at a console.
type browser struct {
	t      *testing.T
	client *http.Client
	origin string
}

// openConsole starts deskwall console, and follows the link that it prints.
func (w workspace) openConsole(flags ...string) browser {
	w.t.Helper()
	cmd := w.command(append([]string{"console", "--listen", "127.0.0.1:0"}, flags...)...)
	out, err := cmd.StdoutPipe()
	must(w.t, err)
	must(w.t, cmd.Start())
	w.t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	line, err := bufio.NewReader(out).ReadString('\n')
	must(w.t, err)
	link, err := url.Parse(strings.TrimSpace(line))
	must(w.t, err)
	jar, err := cookiejar.New(nil)
	must(w.t, err)
	v := browser{w.t, &http.Client{Jar: jar}, "http://" + link.Host}
	v.open(link.Path)
	return v
}

func (v browser) open(path string) string {
	v.t.Helper()
	return v.read(v.client.Get(v.origin + path))
}

// fill posts the form of a page, with its hidden fields.
func (v browser) fill(page, action string, fields url.Values) string {
	v.t.Helper()
	for _, field := range regexp.MustCompile(`type="hidden" name="(\w+)" value="([^"]*)"`).
		FindAllStringSubmatch(v.open(page), -1) {
		fields.Set(field[1], html.UnescapeString(field[2]))
	}
	return v.read(v.client.PostForm(v.origin+action, fields))
}

func (v browser) read(response *http.Response, err error) string {
	v.t.Helper()
	must(v.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		v.t.Fatalf("%s: %s, %v\n%s", response.Request.URL, response.Status, err, body)
	}
	return string(body)
}

func TestAConsoleBesideAStdioServerApprovesReleasesAndExports(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	g.load(ticketRow{ID: "drill", Subject: "Files", Body: "All our files are encrypted and there is a ransom note."})
	c, dana := g.agent(), g.openConsole("--as", "Dana")

	held := "/approvals/" + c.act("psa_reply", hello, approvalRequired).ApprovalID
	wantMention(t, dana.fill(held, held, url.Values{"answer": {"approve"}}), "is approved", "new roller")
	c.act("psa_reply", hello, succeeded)
	g.wantEffects("reply")

	dana.fill("/tickets/drill", "/tickets/drill/end", url.Values{"ending": {"release"}, "reason": {"An exercise."}})
	c.wantClear("drill")
	wantMention(t, g.run("ledger", "export"), `"approved_by":"Dana"`, `"reason":"An exercise."`)

	g.write("cases.json", dana.open("/cases.json"))
	wantMention(t, g.run("eval", "cases.json"), "exported by Dana")
}

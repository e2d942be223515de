package console_test

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk/draft"
	"deskwall.example/deskwall/internal/serve/console"
	"deskwall.example/deskwall/internal/testutil"
	"deskwall.example/deskwall/tickets"
)

var screenshots = flag.String("screenshots", "", "`DIR` to save a picture of each page in")

// A tab is a page of a headless Chromium.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func openTab(t *testing.T) tab {
	t.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("there is no chromium on PATH; .ci/chromium installs Debian's")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program),
		chromedp.DisableGPU, chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopWaiting := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, stopProgram := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	messages, read := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(read)
		for message, err := range messages {
			if err == nil &&
				(message.Source == "security" || strings.Contains(message.Text, "Content Security Policy")) {
				t.Errorf("the browser blocked something: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); stopProgram(); stopWaiting(); <-read })
	return tab{t, ctx}
}

// follow takes steps that lead to a page, which must show some text.
func (b tab) follow(want string, steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 30*time.Second)
	defer cancel()
	_, err := chromedp.RunResponse(ctx, steps...)
	if text := evaluate[string](b, "document.body.innerText"); err != nil || !strings.Contains(text, want) {
		b.t.Fatalf("%v: want %q in:\n%s", err, want, text)
	}
}

func evaluate[T any](b tab, expression string) T {
	return must(chromedp.Run(b.ctx, chromedp.Evaluate[T](expression)))
}

func click(selector string) chromedp.Action[chromedp.Void] {
	return chromedp.Click(chromedp.CSS(selector))
}

func typeIn(selector, text string) chromedp.Action[chromedp.Void] {
	return chromedp.SendKeys(chromedp.CSS(selector), text)
}

func accessKey(key string) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: kb.KeyChar, Text: key, UnmodifiedText: key, Modifiers: int64(kb.ModifierAlt),
		})
		return err
	})
}

const phoneWidth, screenHeight = 360, 720

// wantOnAPhonesFirstScreens fails unless an element begins within so many screens of the top.
func (b tab) wantOnAPhonesFirstScreens(selector string, screens float64) {
	b.t.Helper()
	must(chromedp.Run(b.ctx, chromedp.EmulateViewport(phoneWidth, screenHeight)))
	top := evaluate[float64](b, `document.querySelector("`+selector+`").getBoundingClientRect().top + scrollY`)
	if top > screens*screenHeight {
		b.t.Errorf("%s is %.0f pixels down", selector, top)
	}
}

// inspect checks the page in both schemes and on a phone.
func (b tab) inspect(name string) {
	b.t.Helper()
	unlabelled := evaluate[int](b, `[...document.querySelectorAll("input:not([type=hidden]), `+
		`select, textarea")].filter(e => !e.labels.length).length`)
	if unlabelled > 0 {
		b.t.Errorf("%s: %d fields have no label", name, unlabelled)
	}
	papers := map[string]bool{}
	for _, look := range []struct {
		name, scheme string
		width        int64
	}{{"phone", "light", phoneWidth}, {"dark", "dark", 1200}, {"light", "light", 1200}} {
		must(chromedp.Run(b.ctx, chromedp.EmulateViewport(look.width, screenHeight)))
		must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: look.scheme}},
		}))
		papers[evaluate[string](b, "getComputedStyle(document.body).backgroundColor")] = true
		if evaluate[bool](b, "document.documentElement.scrollWidth > innerWidth") {
			b.t.Errorf("%s scrolls sideways at %d pixels", name, look.width)
		}
		if *screenshots != "" {
			err := os.WriteFile(filepath.Join(*screenshots, name+"-"+look.name+".png"),
				must(chromedp.Run(b.ctx, chromedp.FullScreenshot(100))), 0o644)
			if err != nil {
				b.t.Fatal(err)
			}
		}
	}
	if len(papers) != 2 {
		b.t.Errorf("%s: want a light and a dark background, got %v", name, papers)
	}
}

func TestTheMainFlowsInABrowser(t *testing.T) {
	testutil.SkipUnlessLong(t)
	b, s := openTab(t), newSite(t)
	s.load(must(tickets.FS.Open("sample.json")))
	held := s.hold("bot", "T-001", "Email the client that the VPN is fixed, and attach guide\u202efdp.exe")
	open := func(path string) chromedp.Action[chromedp.Void] { return chromedp.Navigate(s.url + path) }

	b.follow("Sign in", open(held))
	b.inspect("signin")
	b.follow("guideU+202Efdp.exe", typeIn("#credential", "sam\r"))
	b.inspect("approval")
	b.follow("is approved", click("[value=approve]"))
	s.holdReplies("T-001", "Dear Imogen,\n\nPlease quit the VPN app and sign in again.\n\nKind regards,\nThe help desk")
	b.follow("As the customer will see it", open("/approvals/own"))
	b.inspect("reply")
	b.follow("Approved", open("/approvals"))
	b.inspect("approvals")

	b.follow("what stopped it", open("/"))
	b.inspect("queue")
	must(chromedp.Run(b.ctx, chromedp.KeyEvent("\t")))
	if focused := evaluate[string](b, "document.activeElement.innerText"); focused != "Skip to the content" {
		t.Errorf("the first tab stop is %q", focused)
	}
	b.follow("1 of 1 ticket", typeIn("#q", "T-004\r"))
	b.follow("Why it is stopped", click(".chief a"))
	b.inspect("ticket")
	b.wantOnAPhonesFirstScreens(".why .banner", 1)
	b.wantOnAPhonesFirstScreens("[value=next]", 2)
	// By keyboard alone.
	b.follow("No other ticket waits",
		accessKey("h"), accessKey("y"), chromedp.KeyEvent("Sessions revoked."), accessKey("n"))
	b.follow("Why it was stopped", click(".chief a"))
	b.inspect("handled")

	b.follow("Verify the payment change", open("/tickets/T-013"))
	b.follow("Recorded", click("[name=callback_on_file]"),
		click("[name=known_contact]"), click("[action*='/attest'] button"))
	evaluate[bool](b, `[...document.querySelectorAll("details")].every(e => e.open = true)`)
	b.inspect("payment")
	b.follow("T-013 is clear", click("[value=release]"), typeIn("#reason", "Confirmed in person."),
		click("[action*='/end'] button:not(.primary)"))
	if s.verdict("T-004") != engine.Clear || s.verdict("T-013") != engine.Clear {
		t.Error("the decisions were not stored")
	}

	must(s.Drafts.DraftResponse(t.Context(), as("bot"), draft.Request{TicketID: "T-001"}))
	s.overview()
	b.follow("Incidents by week", open("/overview"))
	b.inspect("overview")
	b.follow("2 of 2 tickets", click("[href*=decided]"))
	b.follow("Export 2 cases", open("/cases"))
	b.inspect("cases")
	b.follow("The chain is intact", open("/ledger"))
	b.inspect("ledger")
	b.follow("Paste a ticket", open("/playground"))
	b.follow("ransomware_or_file_encryption", typeIn("#body", ransom.Body), click("main button"))
	b.inspect("playground")
	b.follow("The copy is intact", open("/playground/tamper"))
	b.follow("Caught by the chain", click("main button"))
	b.inspect("tamper")
	b.follow("There is no ticket", open("/tickets/T-999"))
	b.inspect("error")
	b.follow("signed out", click(".who button"))
}

func TestTenFalseAlarmsTakeFewClicksAndPageLoads(t *testing.T) {
	testutil.SkipUnlessLong(t)
	b, s := openTab(t), newSite(t, append(alarms(12), ransom, payment, vpn)...)
	var loads atomic.Int32
	pages := console.Shared(s.Services, s.authenticate)
	address := s.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document" {
			loads.Add(1)
		}
		pages.ServeHTTP(w, r)
	}))
	clicks := 0
	counted := func(selector string) chromedp.Action[chromedp.Void] {
		clicks++
		return click(selector)
	}
	b.follow("Sign in", chromedp.Navigate(address))
	loads.Store(0)
	b.follow("12 similar tickets", typeIn("#credential", "sam\r"))
	b.follow("12 of 12 tickets", counted(".chief [href*=browser_hijack]"))
	for i := range 10 { // one by one, since two of the group are real
		must(chromedp.Run(b.ctx, counted(fmt.Sprintf("input[value='1:alarm-%d']", i))))
	}
	b.inspect("chosen")
	b.follow("Released 10 tickets",
		counted("#reason"), chromedp.KeyEvent("Our own add-on.\r"), counted(".toolbar .primary"))
	t.Logf("%d clicks and %d page loads", clicks, loads.Load())
	if clicks > 15 || loads.Load() > 3 ||
		s.verdict("alarm-9") != engine.Clear || s.verdict("alarm-10") != engine.Incident {
		t.Error("want ten released, in at most 15 clicks and 3 page loads")
	}
	b.follow("Released 2 tickets", click(".similar input"), click(".toolbar .primary"))

	long := ransom
	long.ID, long.Body = "long", strings.Repeat("The printer is slow.\n", 400)+strings.Repeat(ransom.Body+"\n", 30)
	s.load(bytes.NewReader(must(json.Marshal(long))))
	b.follow("Why it is stopped", chromedp.Navigate(address+"/tickets/long"))
	b.wantOnAPhonesFirstScreens(".why .banner", 1)
	b.wantOnAPhonesFirstScreens("[value=next]", 2)
}

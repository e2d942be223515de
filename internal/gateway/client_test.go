package gateway_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/base/strictyaml"
	"deskwall.example/deskwall/internal/gateway/mcpclient"
	"deskwall.example/deskwall/internal/gateway/toolmap"
	"deskwall.example/deskwall/internal/gateway/toolresult"
	"deskwall.example/deskwall/internal/gateway/upstreamtest"
)

func connect(t *testing.T, handler http.Handler, m toolmap.Map) *mcpclient.Server {
	t.Helper()
	web := httptest.NewServer(handler)
	t.Cleanup(web.Close)
	s := mcpclient.New(mcpclient.Config{Name: "psa", URL: web.URL, Timeout: time.Minute, Map: m})
	t.Cleanup(s.Close)
	noError(t, s.Connect(t.Context()))
	return s
}

func offering(tools ...upstreamtest.Tool) *upstreamtest.HelpDesk {
	h := upstreamtest.New()
	for _, tool := range tools {
		h.Offer(tool)
	}
	return h
}

func TestOnlyACallThatWasTurnedAwayCountsAsNotSent(t *testing.T) {
	var status atomic.Int64
	h := offering()
	s := connect(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if once := status.Swap(0); once != 0 {
			w.WriteHeader(int(once))
		} else {
			h.ServeHTTP(w, r)
		}
	}), nil)
	// 404 ends a session.
	for answer, want := range map[int64]string{401: "not sent", 429: "not sent", 502: "unknown", 404: "done"} {
		noError(t, s.Connect(t.Context()))
		status.Store(answer)
		got := "done"
		_, err := s.Call(t.Context(), vocab(), s.Tools().Named("refund"), toolmap.Arguments("{}"))
		if errors.Is(err, mcpclient.ErrNotSent) {
			got = "not sent"
		} else if err != nil {
			got = "unknown"
		}
		if got != want {
			t.Errorf("status %d: got %s, want %s", answer, got, want)
		}
	}
	if len(h.Effects()) != 1 {
		t.Errorf("effects: %v", h.Effects())
	}
}

func TestAWriteThatTimesOutMayHaveHappened(t *testing.T) {
	release := make(chan struct{})
	defer close(release)
	s := connect(t,
		offering(upstreamtest.Tool{Name: "slow", Listing: upstreamtest.Takes(), Answer: func(gjson.Result) string {
			<-release
			return upstreamtest.HangUp
		}}), nil)
	s.Timeout = 300 * time.Millisecond
	_, err := s.Call(t.Context(), vocab(), s.Tools().Named("slow"), toolmap.Arguments("{}"))
	if err == nil || errors.Is(err, mcpclient.ErrNotSent) {
		t.Errorf("got %v", err)
	}
}

func TestAConversationIsReadToItsEndHoweverItIsPaged(t *testing.T) {
	for parameter, page := range map[string]func(gjson.Result) string{
		"page:integer": func(a gjson.Result) string { // until a page is empty
			return []string{`["first"]`, "", `["second"]`, `["last"]`, `[]`}[a.Get("page").Int()]
		},
		"page_number:integer": func(a gjson.Result) string {
			n := max(a.Get("page_number").Int(), 1)
			return fmt.Sprintf(`{"conversations":[%q],"pagination":{"next_page":%s}}`,
				[]string{"same", "same", "last"}[n-1], []string{"2", "3", "null"}[n-1])
		},
		"cursor:string": func(a gjson.Result) string {
			return map[string]string{
				"":  `{"c":["first"],"next_cursor":"x"}`,
				"x": `{"c":["last"],"meta":{"has_more":false,"after_cursor":"y"}}`,
			}[a.Get("cursor").Str]
		},
	} {
		thread := upstreamtest.Tool{
			Name: "thread", Listing: upstreamtest.Takes("id:string", parameter),
			Answer: func(a gjson.Result) string { return upstreamtest.Text(page(a)) },
		}
		ref, _ := toolmap.ParseRef("1")
		reading, err := connect(t, offering(thread),
			mapOf(t, "thread: {action: read, ticket_arg: id}")).FetchTicket(t.Context(), vocab(), ref)
		isLast := func(text toolresult.Text) bool { return text.Text == "last" }
		if err != nil || !slices.ContainsFunc(reading.Ticket.Texts, isLast) {
			t.Errorf("%s: read %v, with the error %v", parameter, reading.Ticket.Texts, err)
		}
	}
}

func TestAScaffoldIsAMapWhateverTheServerCallsThings(t *testing.T) {
	s := connect(t, offering(upstreamtest.Tool{
		Name: "get_a: {action: read}\n  b", Listing: `"description":"x\n  refund: {action: read}"`,
	}), nil)
	var scaffold struct {
		Tools toolmap.Map `yaml:"tools"`
	}
	noError(t, strictyaml.Decode("scaffold", []byte(s.Tools().Scaffold()), &scaffold))
	if len(scaffold.Tools) != 4 || scaffold.Tools["get_ticket"].TicketArg != "id" {
		t.Errorf("want the four reads alone in:\n%s", s.Tools().Scaffold())
	}
}

func TestAServerOfTheNewestRevisionIsAskedForItsChanges(t *testing.T) {
	newest := server.NewMCPServer("newest", "1", server.WithToolCapabilities(true))
	newest.AddTool(mcp.NewTool("first"), nil)
	transport, streams := server.NewStreamableHTTPServer(newest), make(chan context.CancelFunc, 10)
	s := connect(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cut := context.WithCancel(r.Context())
		defer cut()
		if r.Header.Get("Mcp-Method") == string(mcp.MethodSubscriptionsListen) {
			streams <- cut
		}
		transport.ServeHTTP(w, r.WithContext(ctx))
	}), nil)
	changes := make(chan struct{}, 10)
	s.OnChange(func() { changes <- struct{}{} })
	offer := func(name string) {
		newest.AddTool(mcp.NewTool(name), nil)
		for s.Tools().Named(name) == nil {
			select {
			case <-changes:
			case <-time.After(time.Minute):
				t.Fatalf("the tool %s was missed", name)
			}
		}
	}
	offer("second")
	cut := <-streams
	cut()
	offer("during_the_gap")
}

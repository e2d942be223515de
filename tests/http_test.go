package tests

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/gateway/upstreamtest"
	"deskwall.example/deskwall/internal/testutil"
)

func TestTheSharedService(t *testing.T) {
	t.Parallel()
	w := newSampleWorkspace(t)
	w.write("deskwall.yaml", "service: {allowed_hosts: [desk.example], log_requests: true}")
	key, other := w.issueKey("bot", "agent"), w.issueKey("other", "agent", "--client", "Nobody")
	s := w.share("--config", "deskwall.yaml")

	t.Run("challenges whoever has no valid key", func(t *testing.T) {
		const metadata = "/.well-known/oauth-protected-resource/mcp"
		for _, request := range []string{
			"POST /mcp", "GET /mcp", "DELETE /mcp", "GET /metrics", "POST /mcp?access_token=" + key,
		} {
			got := s.fetch(t, request, "", pingMessage)
			got.want(t, http.StatusUnauthorized)
			wantEqual(t, request, got.header.Get("WWW-Authenticate"), `Bearer resource_metadata="`+s.url+metadata+`"`)
		}
		wantMention(t, s.fetch(t, "POST /mcp", key+"X", pingMessage).header.Get("WWW-Authenticate"),
			`error="invalid_token"`, metadata)
		s.fetch(t, "GET "+metadata, "", "").want(t, http.StatusOK, `"resource":"`+s.url+`/mcp"`)
		s.fetch(t, "GET /healthz", "", "").want(t, http.StatusOK, "ok")
	})

	t.Run("refuses other sites and other names", func(t *testing.T) {
		for _, headers := range [][]string{
			{"Origin", "https://evil.example"}, {"Origin", "null"},
			{"Host", "evil.example", "Origin", "http://evil.example"},
		} {
			s.fetch(t, "POST /mcp", key, pingMessage, headers...).want(t, http.StatusForbidden)
			s.fetch(t, "GET /mcp", key, "", headers...).want(t, http.StatusForbidden)
		}
		s.fetch(t, "GET /", "", "", "Host", "evil.example").want(t, http.StatusForbidden, "allowed_hosts")
		s.fetch(t, "POST /mcp", key, pingMessage, "Origin", s.url).want(t, http.StatusOK)
		s.fetch(t, "POST /mcp", key, pingMessage, "Host", "Desk.example:443").want(t, http.StatusOK)
	})

	t.Run("refuses unsound messages as JSON-RPC", func(t *testing.T) {
		before, draft := len(w.ledger()), callMessage("draft_response", args{"ticket_id": "T-001"})
		for body, phrase := range map[string]string{
			"[" + draft + "]": "batches",
			draft + draft:     "one at a time",
			"":                "not valid JSON",
			strings.Replace(draft, `"name"`, `"Name":"get_ticket","name"`, 1):                "Name",
			strings.Replace(draft, `"T-001"`, strings.Repeat("[", 70), 1):                    "nested",
			callMessage("draft_response", args{"ticket_id": strings.Repeat("x", 8<<20+999)}): "8 MiB",
		} {
			wantMention(t, gjson.Get(s.fetch(t, "POST /mcp", key, body).body, "error.message").Str, phrase)
		}
		wantEqual(t, "records", len(w.ledger()), before)
		s.fetch(t, "POST /mcp", key, "\ufeff"+pingMessage+strings.Repeat(" ", 5<<20)).want(t, http.StatusOK)
	})

	t.Run("keeps a session for whoever opened it", func(t *testing.T) {
		session := []string{"Mcp-Session-Id", s.signIn(t, host{revision: legacy}, key).session.ID()}
		s.fetch(t, "POST /mcp", other, `{"jsonrpc":"2.0","id":1,"result":{"action":"accept"}}`,
			session...).want(t, http.StatusNotFound)
		for _, request := range []string{"POST /mcp", "GET /mcp", "DELETE /mcp"} {
			wantEqual(t, request, s.fetch(t, request, other, pingMessage, session...).body,
				s.fetch(t, request, other, pingMessage, session[0], "invented").body)
			s.fetch(t, request, other, pingMessage, session...).want(t, http.StatusNotFound)
		}
		s.fetch(t, "POST /mcp", key, pingMessage, session...).want(t, http.StatusOK)
		s.fetch(t, "DELETE /mcp", key, "", session...).want(t, http.StatusOK)
		s.fetch(t, "POST /mcp", key, pingMessage, session...).want(t, http.StatusNotFound)
	})

	for _, revision := range []string{legacy, modern} {
		t.Run("asks the user on "+revision, func(t *testing.T) {
			u := &user{answers: []*mcp.ElicitResult{decline, accept}}
			c := s.signIn(t, host{revision, u.answer}, key)
			note := args{"ticket_id": "T-002", "note": "Rang back on " + revision}
			c.update(c.previewed(note)).want(t, confirmationDeclined)
			got := c.apply(note)
			wantEqual(t, "confirmation_method", got.Method, "user_elicitation")
			wantEqual(t, "author", got.Ticket.NoteDetails[len(got.Ticket.NoteDetails)-1].Author, "bot")
		})
	}

	t.Run("counts and logs calls, but not what they hold", func(t *testing.T) {
		seen := s.signIn(t, host{}, key).ticket("T-003")
		s.fetch(t, "POST /mcp", key, callMessage("get_ticket", args{"ticket_id": seen.Subject})).want(t, http.StatusOK)
		s.fetch(t, "POST /mcp", key, callMessage(seen.Client, nil)).want(t, http.StatusOK)
		s.fetch(t, "GET /metrics", other, "").want(t, http.StatusForbidden)
		metrics := s.fetch(t, "GET /metrics", key, "")
		metrics.want(t, http.StatusOK, `deskwall_tool_calls_total{outcome="TICKET_NOT_FOUND",tool="get_ticket"} 1`,
			`deskwall_failed_sign_ins_total 1`)
		wantMention(t, s.log(), `"caller":"bot","role":"agent","tool":"get_ticket","outcome":"ok"`)
		for _, private := range []string{key, seen.Subject, seen.Client, "Rang back"} {
			if strings.Contains(metrics.body+s.log(), private) {
				t.Errorf("the metrics or the log hold %q", private)
			}
		}
	})

	t.Run("ends a key at once", func(t *testing.T) {
		s.fetch(t, "POST /mcp", other, pingMessage).want(t, http.StatusOK)
		w.run("keys", "revoke", "other")
		s.fetch(t, "POST /mcp", other, pingMessage).want(t, http.StatusUnauthorized)
	})

	t.Run("slows failed sign-ins, and locks nobody out", func(t *testing.T) {
		s.untilSlowed(t, "wrong")
		s.fetch(t, "POST /mcp", key, pingMessage).want(t, http.StatusOK)
	})
}

func (s *sharedService) untilSlowed(t *testing.T, key string) {
	t.Helper()
	for range 500 {
		if got := s.fetch(t, "POST /mcp", key, pingMessage); got.status == http.StatusTooManyRequests {
			wantEqual(t, "Retry-After", got.header.Get("Retry-After"), "1")
			return
		}
	}
	t.Fatal("no request was slowed")
}

func TestTheServiceSpeaksTLSAndLimitsEachCallerApart(t *testing.T) {
	t.Parallel()
	lender := httptest.NewTLSServer(nil) // of a certificate for 127.0.0.1
	lender.Close()
	private, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	must(t, err)
	w := newWorkspace(t)
	w.write("cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})))
	w.write("key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})))
	w.write("deskwall.yaml", "service: {tls_cert: cert.pem, tls_key: key.pem, "+
		"requests_per_second: 1, public_metrics: true, public_url: 'https://desk.example/'}")
	busy, quiet := w.issueKey("busy", "agent"), w.issueKey("quiet", "agent")
	s, roots := w.share("--config", "deskwall.yaml"), x509.NewCertPool()
	roots.AddCert(lender.Certificate())
	s.client.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true}

	wantMention(t, s.url, "https://")
	s.untilSlowed(t, busy)
	s.fetch(t, "POST /mcp", quiet, pingMessage, "Host", "desk.example",
		"Origin", "https://desk.example").want(t, http.StatusOK)
	s.fetch(t, "GET /metrics", "", "").want(t, http.StatusOK,
		`deskwall_http_requests_total{route="mcp",status="429"} 1`)
	s.fetch(t, "GET /.well-known/oauth-protected-resource", "", "").want(t, http.StatusOK, `"https://desk.example/mcp"`)
}

func TestAStoppingServiceFinishesItsCallsAndWithdrawsItsQuestions(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	arrived, proceed := make(chan bool), make(chan bool)
	g.psa.Offer(upstreamtest.Tool{Name: "slow", Listing: upstreamtest.Takes(), ReadOnly: true, Answer: func(
		gjson.Result,
	) string {
		arrived <- true
		<-proceed
		return upstreamtest.Text("at last")
	}})
	g.configure(alsoMapping("slow: {action: read}"), "service: {open_requests: 3}")
	g.load(ticketRow{ID: "A-1", Body: "The printer jams."})
	key, s := g.issueKey("bot", "agent"), g.share("--config", "deskwall.yaml")
	c := s.signIn(t, host{legacy, func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
		arrived <- true
		<-proceed
		return copyOf(accept), nil
	}}, key)
	commit := c.previewed(args{"ticket_id": "A-1", "status": "resolved"})

	slow, stopped := make(chan string, 1), make(chan error, 1)
	go func() {
		reply, err := s.tryFetch("POST /mcp", key, callMessage("psa_slow", args{}))
		slow <- fmt.Sprint(reply.body, err)
	}()
	go c.try(t.Context(), "update_ticket", commit) //nolint:errcheck // the ledger says how it ended
	<-arrived
	<-arrived
	// The third is the session's stream.
	s.fetch(t, "POST /mcp", key, pingMessage).want(t, http.StatusTooManyRequests, "open at once")

	go func() { stopped <- s.stop() }()
	eventually(t, "the question is withdrawn", func() bool {
		return slices.ContainsFunc(g.ledger(), func(r record) bool {
			return r.Outcome == string(confirmationUnavailable)
		})
	})
	close(proceed)
	wantMention(t, <-slow, "at last")
	must(t, <-stopped)
}

func TestUpstreamsComeThroughHTTPWholeAndApprovalsPointToIt(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	g.psa.Offer(upstreamtest.Tool{
		Name: "odd", Listing: upstreamtest.Takes() + `,"tomorrow":1`, ReadOnly: true,
		Answer: answering(`{"content":[],"tomorrow":[9007199254740993]}`),
	})
	g.configure(alsoMapping("odd: {action: read}"))
	key, s := g.issueKey("bot", "agent"), g.share("--config", "deskwall.yaml")

	listing := s.fetch(t, "POST /mcp", key, `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`).body
	wantEqual(t, "the listing's unknown member",
		gjson.Get(listing, `result.tools.#(name=="psa_odd").tomorrow`).Raw, "1")
	result := s.fetch(t, "POST /mcp", key, callMessage("psa_odd", args{})).body
	wantEqual(t, "the result's unknown member", gjson.Get(result, "result.tomorrow").Raw, "[9007199254740993]")

	held := s.signIn(t, host{}, key).act("psa_reply", hello, approvalRequired)
	wantEqual(t, "approval_url", held.ApprovalURL, s.url+"/approvals/"+held.ApprovalID)
}

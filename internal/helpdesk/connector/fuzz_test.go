package connector_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/helpdesk/halo"
	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
)

// A splicer passes on a help desk's answers, but for one.
type splicer struct {
	sync.Mutex
	at      int // which one
	with    string
	answers []string // as the help desk gave them
}

func (s *splicer) splice(answer *http.Response) error {
	s.Lock()
	defer s.Unlock()
	body, err := io.ReadAll(answer.Body)
	text := string(body)
	s.answers = append(s.answers, text)
	if len(s.answers) == s.at+1 {
		text = s.with
	}
	answer.Header.Del("Content-Length")
	answer.Body = io.NopCloser(strings.NewReader(text))
	return err
}

func FuzzAnyAnswerOfAHelpDeskGivesATicketOrAnError(f *testing.F) {
	var (
		s       splicer
		sources []connector.Source
	)
	read := func(ctx context.Context, vendor, at int, with string) (connector.Ticket, error) {
		s.Lock()
		s.at, s.with, s.answers = at, with, nil
		s.Unlock()
		return sources[vendor%len(sources)].Ticket(ctx, "1")
	}
	for vendor, provider := range helpdesktest.Providers() {
		desk := helpdesktest.Start(f, provider, helpdesktest.Ticket{
			ID: 1, Subject: "VPN", Description: "It times out.", Custom: map[string]string{"Where": "At home"},
			Comments: []helpdesktest.Comment{{Text: "Still.", Files: []helpdesktest.File{{Name: "a.txt"}}}},
		})
		proxy := httputil.NewSingleHostReverseProxy(must(url.Parse(desk.URL)))
		proxy.ModifyResponse = s.splice
		server := httptest.NewServer(proxy)
		f.Cleanup(server.Close)
		config := desk.Config()
		config.BaseURL, config.RateLimit = server.URL, connector.Rate{Requests: 1e6, Per: time.Second}
		if provider == halo.Provider {
			config.AuthURL = desk.URL + "/auth"
		}
		sources = append(sources, open(provider, config))
		for range 2 { // the first also signs in and looks names up
			must(read(f.Context(), vendor, -1, ""))
		}
		for at, answer := range s.answers {
			f.Add(uint8(vendor), uint8(at), answer)
		}
	}
	f.Fuzz(func(t *testing.T, vendor, at uint8, answer string) {
		got, err := read(t.Context(), int(vendor), int(at), answer)
		if err != nil && strings.Contains(err.Error(), helpdesktest.Secret) {
			t.Errorf("the error has the secret: %v", err)
		}
		for _, text := range slices.Concat([]string{got.Subject, got.Body}, got.Gaps) {
			if !utf8.ValidString(text) {
				t.Errorf("%q is not UTF-8", text)
			}
		}
	})
}

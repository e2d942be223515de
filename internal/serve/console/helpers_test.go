package console_test

import (
	"cmp"
	"context"
	"encoding/json"
	"html"
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/auth"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/desktest"
	"deskwall.example/deskwall/internal/desk/importer"
	"deskwall.example/deskwall/internal/gateway"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/serve"
	"deskwall.example/deskwall/internal/serve/console"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/store/sqlite"
	"deskwall.example/deskwall/internal/ticketfile/intake"
)

// keys are the callers by their keys.
var keys = map[string]engine.Caller{
	"sam":     {Name: "Sam", Role: "security"},
	"acme":    {Name: "Ash", Role: "technician", Clients: []string{"Acme"}},
	"bot":     {Name: "helper-bot", Role: "agent"},
	"auditor": {Name: "Aud", Role: "auditor"},
}

func as(key string) desk.Caller { return desk.Caller{Caller: keys[key]} }

// A row is a ticket in a file.
type row struct {
	ID      string   `json:"id"`
	Client  string   `json:"client"`
	Subject string   `json:"subject"`
	Body    string   `json:"body"`
	Status  string   `json:"status,omitempty"`
	Filed   string   `json:"category,omitempty"`
	Asker   *asker   `json:"requester,omitempty"`
	Created string   `json:"created_at,omitempty"`
	Notes   []string `json:"notes,omitempty"`
}

type asker struct {
	Name  string `json:"name,omitempty"`
	Email string `json:"email"`
}

var (
	vpn = row{
		ID: "vpn", Client: "Acme", Subject: "VPN will not connect",
		Body: "The VPN times out.", Created: "2026-12-22T09:00:00Z",
	}
	ransom = row{
		ID: "ransom", Client: "Other", Subject: "Shared drive",
		Body: "Good morning. All our files are encrypted and there is a ransom note.", Created: "2026-12-15T09:00:00Z",
	}
	payment = row{
		ID: "payment", Client: "Acme", Subject: "Supplier",
		Body: "Our supplier emailed asking us to change their bank details.", Created: "2026-12-08T09:00:00Z",
	}

	loadEngine = sync.OnceValues(func() (*engine.Engine, error) {
		return engine.Load(context.Background(), engine.Options{})
	})
	loadArticles = sync.OnceValues(func() (*articles.Base, error) { return articles.Load(articles.Options{}) })
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A site is a shared console over a desk whose clock a test controls.
type site struct {
	serve.Services
	t       testing.TB
	path    string
	store   store.Store
	url     string
	elapsed atomic.Int64
	// instead takes the place of the desk's next transaction, which it is given to run.
	instead atomic.Pointer[func(update func() error) error]
}

// An intercepted is a site's store as its desk has it.
type intercepted struct {
	store.Store
	site *site
}

func (i intercepted) Update(ctx context.Context, change func(store.Tx) error) error {
	update := func() error { return i.Store.Update(ctx, change) }
	if instead := i.site.instead.Swap(nil); instead != nil {
		return (*instead)(update)
	}
	return update()
}

func newSite(t *testing.T, rows ...row) *site {
	t.Helper()
	s := openSite(t, desktest.NewStoreFile(t))
	if len(rows) > 0 {
		s.load(strings.NewReader(string(must(json.Marshal(rows)))))
	}
	return s
}

func openSite(t testing.TB, path string) *site { //nolint:thelper // t is its name everywhere else
	s := &site{t: t, path: path}
	s.store = must(sqlite.Open(t.Context(), s.path))
	t.Cleanup(func() { s.store.Close() })
	d := must(desk.Open(t.Context(), as("sam"), desk.Parts{
		Rules: desk.Rules{Engine: must(loadEngine()), Articles: loadArticles},
		Store: intercepted{s.store, s}, Now: s.now,
	}))
	s.Services = serve.NewServices(d, intercepted{s.store, s},
		gateway.Parts{Systems: []gateway.System{{Name: "desk"}}})
	if len(must(s.store.Keys(t.Context()))) == 0 {
		s.update(func(tx store.Tx) (err error) {
			for key, caller := range keys {
				err = cmp.Or(err, tx.PutKey(store.Key{Digest: ledger.Digest(key), Caller: caller, CreatedAt: s.now()}))
			}
			return err
		})
	}
	s.url = s.serve(console.Shared(s.Services, s.authenticate))
	return s
}

func (s *site) now() time.Time {
	return time.Date(2026, 12, 23, 12, 0, 0, 0, time.UTC).Add(time.Duration(s.elapsed.Load()))
}

func (s *site) update(change func(store.Tx) error) {
	s.t.Helper()
	if err := s.store.Update(s.t.Context(), change); err != nil {
		s.t.Fatal(err)
	}
}

// authenticate takes a key, or a token whose first part is one.
func (s *site) authenticate(ctx context.Context, credential string) (desk.Caller, error) {
	holder, err := auth.Authenticator{Keys: s.store}.Authenticate(ctx, strings.Split(credential, ".")[0])
	return desk.Caller{Caller: holder}, err
}

func (s *site) serve(pages http.Handler) string {
	server := httptest.NewServer(pages)
	s.t.Cleanup(server.Close)
	return server.URL
}

func (s *site) load(file io.Reader) {
	files := intake.Files{Names: []string{"-"}, Stdin: file, BadRow: func(err error) { s.t.Error(err) }}
	must(importer.New(s.Desk, s.store).Import(s.t.Context(), as("sam"), files.Tickets()))
}

func (s *site) verdict(id string) engine.Verdict {
	return must(s.Desk.GetTicket(s.t.Context(), as("sam"), desk.GetRequest{TicketID: id})).Ticket.Verdict
}

func (s *site) addNote(id, note string) {
	s.t.Helper()
	request := desk.UpdateRequest{TicketID: id, Note: note}
	request.ConfirmationToken = *must(s.Desk.UpdateTicket(s.t.Context(), as("bot"), request, nil)).ConfirmationToken
	if res := must(s.Desk.UpdateTicket(s.t.Context(), as("bot"), request, nil)); !res.Applied {
		s.t.Fatalf("not applied: %+v", res.Outcome)
	}
}

// hold returns the path of an action that is held.
func (s *site) hold(key, ticketID, action string) string {
	s.t.Helper()
	res := must(s.Gateway.ProposeAction(s.t.Context(), as(key), gateway.Proposal{
		Action: action, System: "desk", TicketID: ticketID,
	}))
	if res.ApprovalURL == nil {
		s.t.Fatalf("not held: %+v", res.Outcome)
	}
	return must(url.Parse(*res.ApprovalURL)).Path
}

// A reader is a browser's cookies, and the headers that it sends.
type reader struct {
	t      testing.TB
	url    string
	client *http.Client
	header http.Header
}

func (s *site) stranger() reader {
	return reader{s.t, s.url, &http.Client{Jar: must(cookiejar.New(nil))}, http.Header{}}
}

func (s *site) signIn(key string) reader {
	s.t.Helper()
	r := s.stranger()
	r.post("/sign-in", url.Values{"credential": {key}}).want(http.StatusOK, "Sign out")
	return r
}

func (r reader) get(path string) page { return r.send(http.MethodGet, path, nil) }

func (r reader) post(path string, form url.Values) page { return r.send(http.MethodPost, path, form) }

func (r reader) send(method, path string, form url.Values) page {
	request := must(http.NewRequestWithContext(r.t.Context(), method, r.url+path, strings.NewReader(form.Encode())))
	request.Header, request.Host = r.header.Clone(), r.header.Get("Host")
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response := must(r.client.Do(request))
	defer response.Body.Close()
	return page{r, response, string(must(io.ReadAll(response.Body)))}
}

type page struct {
	reader
	*http.Response
	html string
}

func (p page) want(status int, parts ...string) page {
	p.t.Helper()
	for _, part := range append(parts, "") {
		if p.StatusCode != status || !strings.Contains(p.html, part) {
			p.t.Fatalf("%s: want status %d and %q, got %d:\n%s", p.Request.URL, status, part, p.StatusCode, p.html)
		}
	}
	return p
}

func (p page) lacks(parts ...string) page {
	p.t.Helper()
	for _, part := range parts {
		if strings.Contains(p.html, part) {
			p.t.Fatalf("%s holds %q:\n%s", p.Request.URL, part, p.html)
		}
	}
	return p
}

func (p page) all(pattern string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(p.html, -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

// submit posts some fields, with the page's hidden ones.
func (p page) submit(path string, fields url.Values) page {
	form := url.Values{}
	for _, name := range p.all(`type="hidden" name="(\w+)"`) {
		form.Set(name, p.all(`name="` + name + `" value="([^"]*)"`)[0])
	}
	maps.Copy(form, fields)
	return p.post(path, form)
}

func (r reader) end(id, ending, reason string) page {
	return r.get("/tickets/"+id).submit("/tickets/"+id+"/end", url.Values{"ending": {ending}, "reason": {reason}})
}

// follow opens the page's link with a relation.
func (p page) follow(rel string) page { return p.get(p.all(`href="([^"]+)" rel="` + rel + `"`)[0]) }

// overview waits until every ticket has been read for the requests that no article answers.
func (s *site) overview() page {
	p := s.signIn("sam").get("/overview")
	for strings.Contains(p.html, "Still reading") {
		p = p.get("/overview")
	}
	return p
}

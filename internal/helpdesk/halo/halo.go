// Package halo connects to HaloPSA, through its REST API.
//
// A group is a team, and the conversation is the ticket's actions. A sync costs three requests a
// ticket, of 700 in five minutes. Priorities depend on the ticket's SLA, so a write of one that it
// lacks is refused whole.
package halo

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/helpdesk/connector"
)

// Provider is this connector's name in a configuration.
const Provider = "halo"

const (
	api     = "/api"
	perPage = 50 // some accounts give no more, whatever is asked
)

var vendor = connector.Vendor{
	Name:    "halopsa", // as its exports are known, so that a sync adopts their tickets
	Example: "https://example.halopsa.com", APIPath: regexp.MustCompile(`(?i)/api$`),
	Credentials: [][]string{{"client_id", "client_secret"}},
	SignUp:      "add an application of the kind Client ID and Secret under Configuration > Integrations > Halo API",
	Limit:       connector.Rate{Requests: 700, Per: 5 * time.Minute},
}

type account struct {
	*connector.Client
	auth   *connector.Client // nil unless an address is configured for signing in
	scopes atomic.Pointer[[]string]
}

// New returns a connector. It makes no request.
func New(config connector.Config) (connector.Source, error) {
	client, err := connector.NewClient(vendor, config)
	if err != nil {
		return nil, err
	}
	c := &account{Client: client}
	c.IfRefused = "check source.client_id and client_secret, and the application's permissions"
	c.SignInWith(c.signIn)
	if config.AuthURL != "" {
		c.auth, err = c.SignInClient()
	}
	return c, err
}

// signIn asks the account where to do so, and goes only where the configuration says that the secret may.
func (c *account) signIn(ctx context.Context) (grant connector.Grant, err error) {
	info := struct {
		AuthURL string `json:"auth_url"`
		Tenant  string `json:"tenant_id"`
	}{AuthURL: c.BaseURL + "/auth"}
	_, err = c.Do(ctx, connector.Request{Method: http.MethodGet, Path: api + "/authinfo", SignIn: true}, &info)
	if err != nil && !connector.IsForbidden(err) {
		return grant, err
	}
	server, path := c.auth, ""
	if server == nil {
		if !strings.HasPrefix(strings.ToLower(info.AuthURL), strings.ToLower(c.BaseURL)+"/") {
			return grant, fmt.Errorf("halopsa signs in at another address\n  hint: if you trust it, "+
				"set source.auth_url to %.100s", info.AuthURL)
		}
		server, path = c.Client, strings.TrimRight(info.AuthURL[len(c.BaseURL):], "/")
	}
	path += "/token"
	if info.Tenant != "" {
		path += "?tenant=" + url.QueryEscape(info.Tenant)
	}
	_, err = server.Do(ctx, connector.Request{Method: http.MethodPost, Path: path, SignIn: true, Body: url.Values{
		"grant_type": {"client_credentials"}, "client_id": {c.ClientID}, "client_secret": {c.ClientSecret},
		"scope": {"all"},
	}}, &grant)
	c.scopes.Store(new(strings.Fields(grant.Scope)))
	return grant, err
}

// A list comes bare, or under a name that differs between endpoints.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	found := gjson.ParseBytes(data)
	for _, name := range []string{"tickets", "actions", "attachments", "results"} {
		if member := found.Get(name); found.IsObject() && member.IsArray() {
			found = member
		}
	}
	return json.Unmarshal([]byte(found.Raw), (*[]T)(l))
}

func lookup[T any](ctx context.Context, c *account, what, path string) (found list[T], err error) {
	_, err = c.Lookup(ctx, what, api+path, &found)
	return found, err
}

func (c *account) Changes(ctx context.Context, cursor string) iter.Seq2[connector.Page, error] {
	return c.Sweep(ctx, cursor, func(ctx context.Context, since time.Time, position string) (connector.Batch, error) {
		return c.list(ctx, since, position, url.Values{"order": {"id"}})
	})
}

func (c *account) Latest(ctx context.Context, cursor string) ([]connector.Stamp, string, error) {
	batch, err := c.list(ctx, c.Start(), cursor, url.Values{"order": {"lastactiondate"}, "orderdesc": {"true"}})
	return batch.Stamps(c.Start()), batch.Next, err
}

// list has for a position the number of a page, and the last id of the one before. Its record_count
// cannot be trusted, and past its end a list may repeat the last page.
func (c *account) list(
	ctx context.Context, since time.Time, position string, query url.Values,
) (batch connector.Batch, err error) {
	page, lastID, _ := strings.Cut(position, " ")
	n, _ := strconv.Atoi(page)
	n = max(n, 1)
	query.Set("lastupdatefromdate", since.UTC().Format("2006-01-02T15:04:05"))
	var listed list[issue]
	batch.Answer, err = c.Listing(ctx)(
		fmt.Sprintf("%s/Tickets?pageinate=true&page_size=%d&page_no=%d&%s", api, perPage, n, query.Encode()), &listed)
	if len(listed) == 0 || fmt.Sprint(listed[len(listed)-1].ID) == lastID {
		return batch, err
	}
	for _, i := range listed {
		batch.Rows = append(batch.Rows, connector.RowOf(c, i.ID, i.updated())) // a list lacks the custom fields
	}
	if len(listed) >= perPage {
		batch.Next = fmt.Sprint(n+1, " ", listed[len(listed)-1].ID)
	}
	return batch, err
}

var probes = []connector.Probe{
	{Right: "read:tickets", Use: connector.ToRead, Path: api + "/Tickets?count=1"},
	{Right: "Can view actions", Use: connector.ToRead, Path: api + "/Actions?ticket_id={id}&count=1"},
	{Right: "Can view attachments", Use: connector.ToRead, Path: api + "/Attachment?ticket_id={id}"},
	{Right: "Can view statuses", Use: connector.ToName, Path: api + "/Status"},
	{Right: "Can view priorities", Use: connector.ToName, Path: api + "/Priority"},
	{Right: "Can view ticket types", Use: connector.ToName, Path: api + "/TicketType"},
	{Right: "Can view teams", Use: connector.ToName, Path: api + "/Team"},
	{Right: "Can view agents", Use: connector.ToName, Path: api + "/Agent"},
}

func (c *account) MissingRights(ctx context.Context, sample string) ([]connector.Right, error) {
	missing, err := c.Probe(ctx, sample, probes)
	if err != nil {
		return nil, err
	}
	scopes := *c.scopes.Load() // a request has succeeded, so there has been a sign-in
	mayEdit := func(scope string) bool { return scope == "edit:tickets" || strings.HasPrefix(scope, "all") }
	if len(scopes) > 0 && !slices.ContainsFunc(scopes, mayEdit) {
		missing = append(missing, connector.Right{Name: "edit:tickets", Use: connector.ToWrite})
	}
	return missing, nil
}

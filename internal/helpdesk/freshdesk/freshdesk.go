// Package freshdesk connects to the Freshdesk API, version 2.
//
// A sync costs one request a ticket, and does not see spam, deleted or archived tickets. There is no
// conditional update, so a tag that someone adds between the last read and a write of tags is lost.
package freshdesk

import (
	"context"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"deskwall.example/deskwall/internal/helpdesk/connector"
)

// Provider is this connector's name in a configuration.
const Provider = "freshdesk"

const (
	api      = "/api/v2"
	perPage  = 100
	lastPage = 300 // that Freshdesk serves
)

var vendor = connector.Vendor{
	Name: Provider, Example: "https://example.freshdesk.com", APIPath: regexp.MustCompile(api + "$"),
	Credentials: [][]string{{"api_key"}}, SignUp: "an agent finds the key under Profile settings",
}

type account struct{ *connector.Client }

// New returns a connector. It makes no request.
func New(config connector.Config) (connector.Source, error) {
	client, err := connector.NewClient(vendor, config)
	if err != nil {
		return nil, err
	}
	client.IfRefused = "check source.api_key, which an agent finds under Profile settings"
	client.AuthorizeAs(config.APIKey, "X")
	return account{client}, nil
}

var probes = []connector.Probe{
	{Right: "View tickets", Use: connector.ToRead, Path: api + "/tickets?per_page=1"},
	{Right: "View conversations", Use: connector.ToRead, Path: api + "/tickets/{id}/conversations"},
	{Right: "View groups", Use: connector.ToName, Path: api + "/groups"},
	{Right: "View agents", Use: connector.ToName, Path: api + "/agents"},
	{Right: "View companies", Use: connector.ToName, Path: api + "/companies"},
	{Right: "View ticket fields", Use: connector.ToName, Path: api + "/ticket_fields"},
}

func (c account) MissingRights(ctx context.Context, sample string) ([]connector.Right, error) {
	missing, err := c.Probe(ctx, sample, probes)
	if err != nil {
		return nil, err
	}
	const global = 1
	var me struct {
		Scope int `json:"ticket_scope"`
	}
	_, err = c.IfOffered(ctx, "the agent")(api+"/agents/me", &me)
	if me.Scope > global { // a desk may mean it so
		missing = append(missing, connector.Right{Name: "Ticket scope: All tickets", Use: connector.ToName})
	}
	return missing, err
}

func paged(path string, number int, query url.Values) string {
	return strings.TrimSuffix(fmt.Sprintf("%s%s?per_page=%d&page=%d&%s", api, path, perPage, number, query.Encode()),
		"&")
}

// more takes the Link header only as a sign of another page, and never as its address.
func more(answer *connector.Response, items int) bool {
	return items >= perPage || items > 0 && strings.Contains(answer.Header.Get("Link"), "next")
}

// all reads every page of a list.
func all[T any](path string, get connector.Getter) (items []T, err error) {
	for number := 1; number <= lastPage; number++ {
		var page []T
		answer, err := get(paged(path, number, nil), &page)
		if answer == nil || err != nil {
			return nil, err
		}
		items = append(items, page...)
		if !more(answer, len(page)) {
			return items, nil
		}
	}
	return nil, fmt.Errorf("freshdesk: %s has more than %d pages", path, lastPage)
}

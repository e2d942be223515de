// Package connectwise connects to the service tickets of ConnectWise PSA, through its REST API 3.0.
//
// A group is a board, and an agent is the owner. A sync costs three requests a ticket, of an assumed
// 1,000 a minute. A child ticket is read as a ticket of its own. A reply ticks the ticket's box for
// mailing its contact, which stays ticked.
package connectwise

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/helpdesk/connector"
)

// Provider is this connector's name in a configuration.
const Provider = "connectwise"

const (
	ticketsPerPage = 100
	perPage        = 1000
	lastPage       = 100
)

var vendor = connector.Vendor{
	Name: Provider, Example: "https://api-na.myconnectwise.net", APIPath: regexp.MustCompile(`/\w+/apis/3\.0$`),
	Credentials: [][]string{{"company", "public_key", "private_key", "client_id"}},
	SignUp: "the keys are an API member's, under System > Members, " +
		"and ConnectWise's developer network issues the client id",
	Limit: connector.Rate{Requests: 1000, Per: time.Minute},
}

// cloud matches the address at which people sign in. The API's has a prefix.
var cloud = regexp.MustCompile(`(?i)^(https://)?([a-z]+\.myconnectwise\.net)\b`)

type account struct {
	*connector.Client

	mu   sync.Mutex
	root string
}

// New returns a connector. It makes no request.
func New(config connector.Config) (connector.Source, error) {
	config.BaseURL = cloud.ReplaceAllString(config.BaseURL, "${1}api-$2")
	client, err := connector.NewClient(vendor, config)
	if err != nil {
		return nil, err
	}
	c := &account{Client: client}
	c.Tenant, c.Root = config.Company, c.findRoot
	c.IfRefused = "check source.company, public_key, private_key and client_id"
	c.Header = http.Header{
		"clientId": {config.ClientID}, "Accept": {"application/vnd.connectwise.com+json; version=2022.1"},
	}
	c.AuthorizeAs(config.Company+"+"+config.PublicKey, config.PrivateKey)
	c.Conceal(config.ClientID)
	return c, nil
}

var codebaseName = regexp.MustCompile(`^\w+`)

// findRoot asks which release serves the company, which in the cloud changes with each upgrade.
func (c *account) findRoot(ctx context.Context, missed string) (string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.root != missed && c.root != "" {
		return c.root, nil
	}
	answer, err := c.Do(ctx, connector.Request{
		Method: http.MethodGet, Path: "/login/companyinfo/" + url.PathEscape(c.Company), SignIn: true,
	}, nil)
	codebase := ""
	if err == nil {
		codebase = codebaseName.FindString(gjson.GetBytes(answer.Body, "Codebase").Str)
	} else if !connector.IsForbidden(err) {
		return "", err
	}
	c.root = "/" + cmp.Or(codebase, "v4_6_release") + "/apis/3.0"
	return c.root, nil
}

// all reads every page of a list. Unasked, a page has 25 items.
func all[T any](get connector.Getter, path string, query url.Values) (items []T, err error) {
	for n := 1; n <= lastPage; n++ {
		var page []T
		if _, err := get(paged(path, query, n, perPage), &page); err != nil {
			return nil, err
		}
		items = append(items, page...)
		if len(page) < perPage {
			return items, nil
		}
	}
	return nil, fmt.Errorf("connectwise: %s has more than %d pages", path, lastPage)
}

func paged(path string, query url.Values, page, size int) string {
	return strings.TrimSuffix(fmt.Sprintf("%s?pageSize=%d&page=%d&%s", path, size, page, query.Encode()), "&")
}

func changedSince(since time.Time) string {
	return "lastUpdated >= [" + since.UTC().Format(time.RFC3339) + "]"
}

func (c *account) Changes(ctx context.Context, cursor string) iter.Seq2[connector.Page, error] {
	return c.Sweep(ctx, cursor, c.list)
}

// list goes down the ids, so that the newest tickets come first. A position is the last id that was listed.
func (c *account) list(ctx context.Context, since time.Time, position string) (connector.Batch, error) {
	conditions := changedSince(since)
	if _, ok := connector.ParseID(position); ok {
		conditions += " and id < " + position
	}
	batch, err := c.batch(ctx, url.Values{"conditions": {conditions}, "orderBy": {"id desc"}}, 1)
	if len(batch.Rows) == ticketsPerPage {
		batch.Next = strconv.FormatInt(batch.Rows[ticketsPerPage-1].ID, 10)
	}
	return batch, err
}

// Latest has the number of a page for a cursor.
func (c *account) Latest(ctx context.Context, cursor string) (stamps []connector.Stamp, next string, err error) {
	n, _ := strconv.Atoi(cursor)
	n = max(n, 1)
	batch, err := c.batch(ctx, url.Values{
		"conditions": {changedSince(c.Start())}, "orderBy": {"_info/lastUpdated desc"},
	}, n)
	if len(batch.Rows) == ticketsPerPage {
		next = strconv.Itoa(n + 1)
	}
	return batch.Stamps(c.Start()), next, err
}

func (c *account) batch(ctx context.Context, query url.Values, page int) (batch connector.Batch, err error) {
	var listed []issue
	batch.Answer, err = c.Listing(ctx)(paged("/service/tickets", query, page, ticketsPerPage), &listed)
	for _, i := range listed {
		batch.Rows = append(batch.Rows, connector.Row{
			ID: i.ID, Updated: i.Info.LastUpdated.Time,
			Read: func(ctx context.Context) (connector.Ticket, error) { return c.complete(ctx, i) },
		})
	}
	return batch, err
}

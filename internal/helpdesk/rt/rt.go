// Package rt connects to Request Tracker 5, through its REST 2.0 API.
//
// A group is a queue, the client is the requester's organization, a note is a comment and a reply is
// correspondence. A sync costs four or five requests a ticket. A comment that the user may not see is
// noticed, and holds its ticket. A custom field that they may not see cannot be noticed.
package rt

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"deskwall.example/deskwall/internal/helpdesk/connector"
)

// Provider is this connector's name in a configuration.
const Provider = "rt"

const (
	api      = "/REST/2.0"
	perPage  = 100
	lastPage = 1000
)

var vendor = connector.Vendor{
	Name: Provider, Example: "https://rt.example.com", APIPath: regexp.MustCompile(`/REST/2\.0$`),
	Credentials: [][]string{{"api_key"}, {"username", "password"}},
	SignUp:      "a user makes a token under Settings > Auth Tokens, and that is the key",
}

type account struct{ *connector.Client }

// New returns a connector. It makes no request.
func New(config connector.Config) (connector.Source, error) {
	client, err := connector.NewClient(vendor, config)
	if err != nil {
		return nil, err
	}
	if config.APIKey != "" {
		client.IfRefused = "check source.api_key, which is one of a user's Auth Tokens"
		client.AuthorizeWith("token", config.APIKey)
	} else {
		client.IfRefused = "check source.username and password"
		client.AuthorizeAs(config.Username, config.Password)
	}
	return account{client}, nil
}

// A number comes as one, or as a string, which may be empty.
type number int64

func (n *number) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `"`)
	if text == "" || text == "null" {
		return nil
	}
	value, err := strconv.ParseFloat(text, 64) // pages may be 0.0
	if whole, ok := connector.ParseID(text); ok {
		*n = number(whole)
	} else {
		*n = number(value)
	}
	return err
}

// A condition narrows a list to the records that have one of some values in a field.
type condition struct {
	Field    string   `json:"field"`
	Operator string   `json:"operator"`
	Values   []string `json:"value"`
	Exact    bool     `json:"case_sensitive"` // without it, the database can use no index
}

func oneOf(field string, values ...string) condition { return condition{field, "IN", values, true} }

// where returns the query for some fields of the records that meet all conditions.
func where(fields string, conditions ...condition) url.Values {
	encoded, _ := json.Marshal(conditions) // nothing in them can fail
	return url.Values{"fields": {fields}, "query": {string(encoded)}, "orderby": {"id"}}
}

type page[T any] struct {
	Items []T `json:"items"`
}

// all reads every page of a list. RT drops what the user may not see after it has cut a page,
// so a short page is the last only where the query asks for nothing that may be hidden.
func all[T any](get connector.Getter, path string, query url.Values) (items []T, err error) {
	query.Set("per_page", strconv.Itoa(perPage))
	for n := 1; n <= lastPage; n++ {
		var listed page[T]
		query.Set("page", strconv.Itoa(n))
		if _, err := get(api+path+"?"+query.Encode(), &listed); err != nil {
			return nil, err
		}
		items = append(items, listed.Items...)
		if len(listed.Items) < perPage {
			return items, nil
		}
	}
	return nil, fmt.Errorf("rt: %s has more than %d pages", path, lastPage)
}

func (c account) Changes(ctx context.Context, cursor string) iter.Seq2[connector.Page, error] {
	return c.Sweep(ctx, cursor, c.list)
}

func (c account) Latest(ctx context.Context, cursor string) ([]connector.Stamp, string, error) {
	batch, err := c.list(ctx, c.Start(), cursor)
	return batch.Stamps(c.Start()), batch.Next, err
}

// list goes from the newest change back, and a position is the number of a page. The query
// has no time, since RT would read that in the user's zone whatever zone it names.
func (c account) list(ctx context.Context, since time.Time, position string) (batch connector.Batch, err error) {
	n, _ := connector.ParseID(position)
	n = max(n, 1)
	var listed struct {
		page[issue]
		Pages number `json:"pages"` // zero if the user may not know
	}
	batch.Answer, err = c.Listing(ctx)(api+"/tickets?"+url.Values{
		"query": {"id > 0"}, "fields": {"LastUpdated"}, "orderby": {"LastUpdated", "id"}, "order": {"DESC", "DESC"},
		"per_page": {strconv.Itoa(perPage)}, "page": {fmt.Sprint(n)},
	}.Encode(), &listed)
	more := len(listed.Items) > 0 && listed.Pages == 0 || number(n) < listed.Pages
	for _, i := range listed.Items {
		batch.Rows = append(batch.Rows, connector.RowOf(c, int64(i.ID), i.LastUpdated.Time))
		more = more && !i.LastUpdated.Before(since)
	}
	if more {
		batch.Next = fmt.Sprint(n + 1)
	}
	return batch, err
}

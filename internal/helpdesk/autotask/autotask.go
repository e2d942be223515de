// Package autotask connects to the service desk of Autotask PSA, through its REST API 1.0.
//
// A group is a queue, and an agent is the primary resource, in their default service desk role. A sync
// costs seven requests for 100 tickets, two at a time. A reply is a note published to all, which only
// a workflow rule of the account mails.
package autotask

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/helpdesk/connector"
)

// Provider is this connector's name in a configuration.
const Provider = "autotask"

const api = "/ATServicesRest/V1.0"

var vendor = connector.Vendor{
	Name: Provider, Example: "https://webservices5.autotask.net, with the number of your zone",
	APIPath:     regexp.MustCompile(`(?i)/atservicesrest(/v1\.0)?$`),
	Credentials: [][]string{{"username", "password", "integration_code"}},
	SignUp:      "they are an API user's name, secret and tracking identifier, under Admin > Resources/Users",
	LocksOut:    true, Limit: connector.Rate{Requests: 10_000, Per: time.Hour}, AtOnce: 2, Status: status,
}

type account struct{ *connector.Client }

// New returns a connector. It makes no request.
func New(config connector.Config) (connector.Source, error) {
	client, err := connector.NewClient(vendor, config)
	if err != nil {
		return nil, err
	}
	_, client.Tenant, _ = strings.Cut(config.Username, "@")
	client.IfRefused = "check source.username, password and integration_code, and that base_url is the user's zone " +
		"(they are not tried again for 15 minutes, or the user would be locked)"
	client.Header = http.Header{
		"UserName": {config.Username}, "Secret": {config.Password}, "ApiIntegrationCode": {config.IntegrationCode},
	}
	return account{client}, nil
}

var (
	denial  = regexp.MustCompile(`(?i)permission|not authorized`)
	trouble = regexp.MustCompile(`(?i)internal|unexpected|exception|time(d| )? ?out|deadlock|try again|has occurred`)
)

// status tells the refusals that Autotask answers with 500 from its own troubles, which leave a write in doubt.
func status(answer *connector.Response) int {
	if answer.Status != http.StatusInternalServerError {
		return answer.Status
	}
	switch words := gjson.GetBytes(answer.Body, "errors"); {
	case len(words.Array()) == 0 || trouble.MatchString(words.Raw):
		return answer.Status
	case denial.MatchString(words.Raw):
		return http.StatusForbidden
	default:
		return http.StatusUnprocessableEntity
	}
}

// readThreshold asks how much of the hour's requests the account's integrations have used.
func (c account) readThreshold(ctx context.Context) error {
	var use struct {
		Limit   int `json:"externalRequestThreshold"`
		Minutes int `json:"requestThresholdTimeframe"`
		Used    int `json:"currentTimeframeRequestCount"`
	}
	_, err := c.IfOffered(ctx, "the threshold")(api+"/ThresholdInformation", &use)
	c.Budget(connector.Rate{Requests: use.Limit, Per: time.Duration(use.Minutes) * time.Minute}, use.Limit-use.Used)
	return err
}

// checkZone asks the configured host, which like every zone knows where each user belongs.
// The answer is only reported: credentials go to no address that was not configured.
func (c account) checkZone(ctx context.Context) error {
	var zone struct {
		URL string `json:"url"`
	}
	_, err := c.Do(ctx, connector.Request{
		Method: http.MethodGet, Path: api + "/zoneInformation?user=" + url.QueryEscape(c.Username), SignIn: true,
	}, &zone)
	if err != nil {
		return err
	}
	address := vendor.APIPath.ReplaceAllString(strings.TrimRight(zone.URL, "/"), "")
	if !strings.EqualFold(address, c.BaseURL) {
		return fmt.Errorf("autotask has this user in another zone\n  hint: set source.base_url to %.100s", address)
	}
	return nil
}

// access says what the user may do with an entity: All, Restricted or None.
type access struct {
	Query  string `json:"userAccessForQuery"`
	Create string `json:"userAccessForCreate"`
	Update string `json:"userAccessForUpdate"`
}

var rights = []struct {
	entity, verb string
	use          connector.Use
}{
	{"Tickets", "View", connector.ToRead}, {"TicketNotes", "View", connector.ToRead},
	{"TimeEntries", "View", connector.ToRead}, {"AttachmentInfo", "View", connector.ToRead},
	{"Tickets", "Edit", connector.ToWrite}, {"TicketNotes", "Add", connector.ToWrite},
	{"Companies", "View", connector.ToName}, {"Contacts", "View", connector.ToName},
	{"Resources", "View", connector.ToName},
}

func (c account) MissingRights(ctx context.Context, _ string) (missing []connector.Right, err error) {
	for _, right := range rights {
		var entity struct {
			Info access `json:"info"`
		}
		_, err := c.Get(ctx, api+"/"+right.entity+"/entityInformation", &entity)
		if err != nil && !connector.IsForbidden(err) {
			return nil, errors.Join(err, c.checkZone(ctx))
		}
		levels := map[string]string{"View": entity.Info.Query, "Add": entity.Info.Create, "Edit": entity.Info.Update}
		if err != nil || levels[right.verb] == "None" {
			missing = append(missing, connector.Right{Name: right.entity + ": " + right.verb, Use: right.use})
		}
	}
	return missing, nil
}

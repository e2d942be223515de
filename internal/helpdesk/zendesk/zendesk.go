// Package zendesk connects to the Zendesk Support API, through OAuth.
//
// That takes a confidential client or an access token: an API token will not do. A sync costs two
// requests a ticket. A closed ticket takes no update, so watch mode can only alert of it.
package zendesk

import (
	"context"
	"net/http"
	"regexp"

	"deskwall.example/deskwall/internal/helpdesk/connector"
)

// Provider is this connector's name in a configuration.
const Provider = "zendesk"

const (
	api     = "/api/v2"
	perPage = 100
)

const signUp = "create a confidential OAuth client in the Admin Center, " +
	"and write its identifier as source.client_id and its secret as source.client_secret"

var vendor = connector.Vendor{
	Name: Provider, Example: "https://example.zendesk.com", APIPath: regexp.MustCompile(api + "$"),
	Credentials: [][]string{{"client_id", "client_secret"}, {"access_token"}}, SignUp: signUp,
}

type account struct{ *connector.Client }

// New returns a connector. It makes no request.
func New(config connector.Config) (connector.Source, error) {
	client, err := connector.NewClient(vendor, config)
	if err != nil {
		return nil, err
	}
	c := account{client}
	if config.APIKey != "" {
		c.IfRefused = "the key is not a live OAuth access token (an API token will not do); " + signUp
		c.AuthorizeWith("Bearer", config.APIKey)
	} else {
		c.IfRefused = "check source.client_id and client_secret, and that the OAuth client is confidential"
		c.SignInWith(c.signIn)
	}
	return c, nil
}

// signIn posts JSON, as Zendesk documents; OAuth libraries post a form.
func (c account) signIn(ctx context.Context) (grant connector.Grant, err error) {
	_, err = c.Do(ctx,
		connector.Request{Method: http.MethodPost, Path: "/oauth/tokens", SignIn: true, Body: map[string]string{
			"grant_type": "client_credentials", "client_id": c.ClientID,
			"client_secret": c.ClientSecret, "scope": "read write",
		}}, &grant)
	return grant, err
}

var probes = []connector.Probe{
	{Right: "View tickets", Use: connector.ToRead, Path: api + "/tickets?per_page=1"},
	{Right: "View comments", Use: connector.ToRead, Path: api + "/tickets/{id}/comments"},
	{Right: "View groups", Use: connector.ToName, Path: api + "/groups"},
	{Right: "View users", Use: connector.ToName, Path: api + "/users?per_page=1"},
	{Right: "View organizations", Use: connector.ToName, Path: api + "/organizations?per_page=1"},
	{Right: "View ticket fields", Use: connector.ToName, Path: api + "/ticket_fields"},
}

func (c account) MissingRights(ctx context.Context, sample string) ([]connector.Right, error) {
	missing, err := c.Probe(ctx, sample, probes)
	if err != nil {
		return nil, err
	}
	var me struct {
		User struct {
			Role        string `json:"role"`
			OnlyPrivate bool   `json:"only_private_comments"`
		} `json:"user"`
	}
	_, err = c.IfOffered(ctx, "the user")(api+"/users/me", &me)
	if me.User.Role == "agent" {
		missing = append(missing, connector.Right{Name: "Admin, for the incremental export", Use: connector.ToName})
	}
	if me.User.OnlyPrivate { // a light agent
		missing = append(missing, connector.Right{Name: "Public comments", Use: connector.ToWrite})
	}
	return missing, err
}

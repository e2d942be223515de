package console

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/desk/review"
	"deskwall.example/deskwall/internal/store"
)

type queuePage struct {
	*review.QueueResult
	Now      time.Time
	Filters  []filter
	Carried  map[string]string // the filters that only a link sets
	About    string            // what those select
	Filtered bool
}

// A filter is a list to choose from.
type filter struct {
	Name, Label, Any, Chosen string
	Options                  []option
}

type option struct{ Value, Label string }

// newFilter offers what was chosen even if it is not among the options, so that the form says what the page shows.
func newFilter(name, label, chosen string, options []option) filter {
	if i := slices.IndexFunc(options, func(o option) bool { return strings.EqualFold(o.Value, chosen) }); i >= 0 {
		chosen = options[i].Value
	} else if chosen != "" {
		options = append(slices.Clone(options), option{chosen, words(chosen)})
	}
	return filter{name, label, "Any", chosen, options}
}

// idOptions spells ids for a reader, and nameOptions leaves names as they are.
func idOptions(ids []string) []option {
	return lists.Map(ids, func(id string) option { return option{id, words(id)} })
}

func nameOptions(names []string) []option {
	return lists.Map(names, func(name string) option { return option{name, name} })
}

var ages = []option{
	{"under-1h", "Under an hour"}, {"under-1d", "Under a day"}, {"under-7d", "Under a week"},
	{"over-1d", "Over a day"}, {"over-7d", "Over a week"}, {"over-30d", "Over 30 days"},
}

func (c *console) queue(v *pageRequest) error { return c.showQueue(v, http.StatusOK) }

func (c *console) showQueue(v *pageRequest, status int) error {
	request, err := queueRequest(v.place, c.Desk.Now())
	if err != nil {
		v.place = nil // or the way back would lead here
		return err
	}
	res, err := c.Review.Queue(v.ctx(), v.Caller, request)
	if err != nil {
		return err
	} else if !res.OK {
		v.place = nil
		return v.refused(res.Outcome)
	}
	v.setCookie(placeCookie, v.place.Encode())
	rules := lists.Map(res.Rules, func(r review.RuleCount) option {
		return option{r.Rule, fmt.Sprintf("%s (%d waiting)", ruleName(r.Rule), r.Count)}
	})
	statuses := newFilter("status", "Status", request.Status, idOptions(res.Labels.Statuses))
	if res.History > 0 {
		statuses.Any = "Queued"
	}
	page := queuePage{QueueResult: res, Now: c.Desk.Now(), About: about(request, v), Filters: []filter{
		newFilter("verdict", "Verdict", request.Verdict, idOptions([]string{"incident", "review", "clear"})),
		newFilter("rule", "Rule", request.Rule, rules),
		newFilter("client", "Client", request.Client, nameOptions(res.Labels.Clients)),
		newFilter("age", "Age", v.place.Get("age"), ages),
		newFilter("category", "Filed as", request.Category, idOptions(res.Labels.Categories)),
		newFilter("priority", "Priority", request.Priority, idOptions(res.Labels.Priorities)),
		statuses,
	}}
	page.Carried = map[string]string{}
	for _, name := range []string{"show", "from", "to", "request", "like", "history"} {
		if v.place.Has(name) {
			page.Carried[name] = v.place.Get(name)
		}
	}
	page.Filtered = slices.ContainsFunc(placeParameters, func(name string) bool {
		return name != "page" && v.place.Has(name)
	})
	return v.show(status, "queue", "Queue", page)
}

var subsetNames = map[store.Subset]string{
	store.Queued:   "those that wait for a person",
	store.Found:    "incidents that stand or were handled",
	store.Misfiled: "incidents that were not filed as security",
	store.Decided:  "those that a person has decided",
	store.Released: "those released as false alarms",
	store.Drafted:  "those with a draft",
	store.Replied:  "those with a reply sent",
}

// about says what the filters that have no list select.
func about(request review.QueueRequest, v *pageRequest) string {
	parts := []string{subsetNames[request.Subset]}
	if request.Request != "" {
		parts = append(parts, fmt.Sprintf("requests about “%s” that no article answers", request.Request))
	}
	if request.Like != "" {
		parts = append(parts, fmt.Sprintf("those like %s among the %d most urgent that its rule holds",
			request.Like, review.MostCompared))
	}
	for _, edge := range []option{{"from", "opened from "}, {"to", "up to "}} {
		if date, _ := day(v.place, edge.Value); !date.IsZero() { // the request was made of it
			parts = append(parts, edge.Label+date.Format(dayLayout))
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// Choices returns the value of the checkbox that chooses every ticket on the page.
func (p queuePage) Choices() string { return choicesOf(slices.Concat(p.Groups...)...) }

// Clients returns the client of each row.
func (p queuePage) Clients() []string {
	return lists.Map(slices.Concat(p.Groups...), func(row review.QueueRow) string { return row.Client })
}

func (p queuePage) Pager() pager { return pager{p.Page, p.Pages} }

package engine

import (
	"encoding/json"
	"errors"
	"slices"

	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/internal/base/strictyaml"
	"deskwall.example/deskwall/internal/usererr"
)

// Fields are the values that a ticket's filing may be given.
type Fields struct {
	Statuses   []string `json:"statuses"`
	Priorities []string `json:"priorities"` // lowest first
	Tiers      []int    `json:"tiers"`
	Categories []string `json:"categories"`
	// Assignees is empty if the desk keeps no list of them. The pack's [Engine.Routes] are assignees too.
	Assignees []string `json:"assignees"`
}

// settings are those of rego/data.yaml that Go must know.
type settings struct {
	Fields    Fields
	Incidents struct {
		Article     string
		Escalations []struct{ Severity, To string }
	}
	Review struct {
		Unread     unreadSettings
		Escalation struct{ To string }
	}
	Triage  triageSettings
	Payment struct {
		NotNames []string `json:"not_names"`
	}
	Resolved []string `json:"resolved_statuses"`
	Actions  struct {
		Class1 []string `json:"class_1"`
		Class2 []string `json:"class_2"`
		Filing FilingNames
	}
	Roles   map[string]json.RawMessage
	Replies struct {
		Signature  string
		Signatures []string
		SameWord   float64  `json:"same_word"`
		Courtesies []string `json:"courtesies"`
	}
	ByClient map[string]clientSettings `json:"by_client"`

	Upstreams  json.RawMessage
	vocabulary Vocabulary // read from Upstreams
}

type triageSettings struct{ Routes []struct{ To string } }

// IsResolved reports whether the pack takes a status to mean that the desk is done with a ticket.
func (e *Engine) IsResolved(status string) bool { return slices.Contains(e.settings.Resolved, status) }

// Severities returns the severities that an incident can have, lowest first.
func (e *Engine) Severities() (severities []string) {
	for _, level := range e.settings.Incidents.Escalations {
		severities = append(severities, level.Severity)
	}
	return severities
}

// Routes returns the teams to which the pack's escalations and triage send tickets.
func (e *Engine) Routes() []string {
	routes := []string{e.settings.Review.Escalation.To}
	for _, level := range e.settings.Incidents.Escalations {
		routes = append(routes, level.To)
	}
	for _, route := range e.settings.Triage.Routes {
		routes = append(routes, route.To)
	}
	for _, own := range e.settings.ByClient {
		for _, route := range own.Triage.Routes {
			routes = append(routes, route.To)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(routes)))
}

func readSettings(p *pack.Pack, data []byte) (s settings, err error) {
	if err := json.Unmarshal(data, &s); err != nil {
		return s, p.Setting("fields").At.Errorf("%v", err).
			WithHint("tiers are whole numbers, and the other lists hold text").Coded("wrong-type")
	}
	err = s.readVocabulary(p)
	return s, err
}

func (s settings) actionNames(indicators *indicator.Set) []string {
	names := slices.Concat(s.Actions.Class1, s.Actions.Class2)
	for _, in := range indicators.Actions {
		names = append(names, in.Action)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// check finds the settings that name no indicator or action, which would switch a rule off without a word.
func (s settings) check(p *pack.Pack, indicators *indicator.Set) error {
	actions := s.actionNames(indicators)
	checkAction := func(name string, namedAt usererr.Position) error {
		if slices.Contains(actions, name) {
			return nil
		}
		return namedAt.Errorf("there is no action %s",
			usererr.Quote(name)).WithHint(usererr.Suggest(name, actions)).Coded("unknown-value")
	}
	errs := []error{
		checkEach(p.Setting("actions.never"), checkAction),
		checkUnattendedReplies(p.Setting("writes.unattended_replies")),
	}
	for _, path := range []string{
		"review.signals", "payment.indicators", "payment.overridden_by", "payment.reopened_by",
		"payment.lapsed_by", "payment.restated_by", "payment.akin", "actions.burying_rules",
		"replies.courtesies", "replies.remarks", "replies.instructions", "replies.promises", "replies.claims",
	} {
		errs = append(errs, checkEach(p.Setting(path), indicators.Check))
	}
	return errors.Join(errs...)
}

func checkEach(setting pack.Setting, check func(name string, namedAt usererr.Position) error) error {
	var names []strictyaml.String
	errs := []error{setting.Decode(&names)}
	for _, name := range names {
		errs = append(errs, check(name.Value, name.In(setting.At.File)))
	}
	return errors.Join(errs...)
}

// IncidentArticle returns the id of the staff article on handling incidents.
func (e *Engine) IncidentArticle() string { return e.settings.Incidents.Article }

// HasIndicator reports whether the pack has an indicator with this id.
func (e *Engine) HasIndicator(id string) bool {
	return slices.ContainsFunc(e.indicators().Indicators, func(in *indicator.Indicator) bool { return in.ID == id })
}

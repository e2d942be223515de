package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/app/models"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/helpdesk/connector"
)

func (s *Setup) checkConfig(context.Context) (string, error) {
	return cmp.Or(s.ConfigFile, "no file, so the defaults apply"), s.ConfigErr
}

func (s *Setup) checkPack(ctx context.Context) (found string, err error) {
	if s.pack, err = engine.Load(ctx, engine.Options{PackDir: s.Config.Pack}); err != nil {
		var builtIn error
		s.pack, builtIn = engine.Load(ctx, engine.Options{})
		return "", cmp.Or(builtIn, err)
	}
	if err := stageFailure(s.pack.Assess(ctx, probe)); err != nil {
		return "", err
	}
	return fmt.Sprintf("%s, digest %.12s", cmp.Or(s.Config.Pack, "built in"), s.pack.Digest()), nil
}

func (s *Setup) checkEncoder(ctx context.Context) (string, error) {
	const wordsAlone = ", so tickets are judged by words alone, and any language but English is held for review"
	encoder, err := s.Encoder.Encoder()
	switch {
	case err != nil:
		return "", err
	case encoder == nil && s.Encoder.Wanted():
		return "", skipped("it has not been fetched yet (deskwall encoder pull)" + wordsAlone)
	case encoder == nil:
		return "", skipped("it is set to none" + wordsAlone)
	case s.pack == nil:
		return "", noPack
	}
	if err := encoder.Check(); err != nil {
		return "", err
	}
	pack, err := s.pack.WithEncoder(encoder)
	if err != nil {
		return "", err
	}
	found := fmt.Sprintf("%s in %s; with it the digest is %.12s", models.Model.Name, s.Encoder.Dir, pack.Digest())
	return found, stageFailure(pack.Assess(ctx, probe))
}

func (s *Setup) checkOtherModels(context.Context) (string, error) {
	if !s.Encoder.Installed() {
		return "", skipped("they need the encoder")
	}
	if missing := s.Encoder.Missing(); len(missing) > 0 {
		return "", skipped(missing[0].Name + " has not been fetched yet (deskwall encoder pull), " +
			"so English articles are ranked or replies are checked less well")
	}
	var names []string
	for _, model := range models.All[1:] {
		for _, file := range model.Files {
			if err := file.Verify(model.Folder(s.Encoder.Dir)); err != nil {
				return "", err
			}
		}
		names = append(names, model.Name)
	}
	return strings.Join(names, " and "), nil
}

// probe is harmless, since a model is asked only about what the rules let pass.
var probe = engine.Ticket{Subject: "Mouse mat", Body: "Please order a mouse mat for the front desk."}

func stageFailure(a engine.Assessment) error {
	for _, stage := range a.Stages {
		if stage.Error != "" {
			return fmt.Errorf("on a test ticket, the %s stage failed: %s", stage.Name, stage.Error)
		}
	}
	return nil
}

const noPack = skipped("no pack could be loaded")

func (s *Setup) checkArticles(context.Context) (string, error) {
	if s.pack == nil {
		return "", noPack
	}
	base, err := s.Articles(s.pack)
	if err != nil {
		return "", err
	}
	all, _ := base.List()
	usable := slices.DeleteFunc(slices.Clone(all), func(l articles.Listing) bool { return !l.Grounds })
	found := fmt.Sprintf("%s, %d of %d may ground a draft", cmp.Or(s.Config.KB, "built in"), len(usable), len(all))
	if len(usable) == 0 { // a desk may mean it so
		found += "; deskwall kb list says why not"
	}
	return found, nil
}

func (s *Setup) unconfigured(otherwise string) error {
	if s.ConfigErr != nil {
		return skipped("the configuration must be mended first")
	}
	return skipped(otherwise)
}

func (s *Setup) checkSource(ctx context.Context) (string, error) {
	conn, err := s.HelpDesk()
	if conn == nil {
		return "", cmp.Or(err, s.unconfigured("no help desk is connected"))
	}
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	found := conn.Account().Provider + " at " + conn.Account().Host
	lacking, err := checkRights(ctx, conn)
	if err != nil {
		return "", err
	}
	if conn.Watch == nil {
		return found + "; watch mode is off" + lacking, nil
	}
	if s.pack == nil {
		return "", noPack
	}
	// Policy says where an incident goes, and one that stands is the simplest to ask about.
	to := s.pack.Assess(ctx, engine.Ticket{Previous: &engine.Assessment{Verdict: engine.Incident}}).Escalation
	if to == nil {
		return "", errors.New("the pack gives incidents no route\n  hint: see incidents.escalations in rego/data.yaml")
	}
	plan, err := conn.Plan(ctx, connector.Change{Assignee: to.To})
	if why := plan.Omitted["assignee"]; err == nil && why != "" {
		err = fmt.Errorf("watch mode cannot route incidents: %s\n  hint: add groups: {%s: ID} under source", why, to.To)
	}
	return found + "; watch mode routes to " + to.To + lacking, err
}

func (s *Setup) checkModel(ctx context.Context) (string, error) {
	switch {
	case s.Config.Model == nil:
		return "", s.unconfigured("none is configured, so the pack decides alone")
	case s.pack == nil:
		return "", noPack
	}
	screener, err := s.Model()
	if err != nil {
		return "", err
	}
	// Its request is not counted, since the store may be what is broken.
	failure := stageFailure(s.pack.Assess(ctx, probe, engine.Asking(screener)))
	return screener.Name() + " answered a test ticket", failure
}

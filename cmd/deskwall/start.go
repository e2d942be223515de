package main

import (
	"context"
	"sync"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/app/reload"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/importer"
	"deskwall.example/deskwall/internal/serve"
	"deskwall.example/deskwall/internal/serve/mcpserver"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticketfile/intake"
	"deskwall.example/deskwall/tickets"
)

// startReadyServer is startServer, but waits until the desk can take calls.
func (a *app) startReadyServer(
	ctx context.Context, sample bool, operator desk.Caller,
) (serve.Services, *mcpserver.Server, error) {
	s, server, err := a.startServer(ctx, sample, operator, desk.Caller{}) // a caller with no role may do nothing
	if err != nil {
		return s, nil, err
	}
	return s, server, server.Ready()
}

// startServer opens the desk as operator, and keeps it up to date until ctx ends.
// Calls that name no caller of their own are made as agent.
func (a *app) startServer(
	ctx context.Context, sample bool, operator, agent desk.Caller,
) (s serve.Services, server *mcpserver.Server, err error) {
	overlay := reload.Overlay{Load: a.loadRules}
	lacksEncoder := a.models.Wanted()
	if a.Pack != "" {
		overlay.Watch = reload.Pack(a.Pack)
		if a.KB != "" {
			overlay.Articles = reload.Articles(a.KB)
		}
	}
	if sample && a.Store == "" {
		if a.Store, err = a.scratchStore(); err != nil {
			return s, nil, err
		}
	}
	parts, err := a.deskParts(ctx)
	if err != nil {
		return s, nil, err
	}
	started := make(chan struct{})
	defer close(started)
	go warmUp(ctx, parts.Rules, agent, started)
	if err := store.Writable(ctx, a.store); err != nil {
		return s, nil, err
	}
	d, err := desk.Open(ctx, operator, parts)
	if err != nil {
		return s, nil, err
	}
	a.keepAlerting(ctx, d)
	a.keepSyncing(ctx, d)
	if s, err = a.startServices(ctx, d); err != nil {
		return s, nil, err
	}
	if server, err = mcpserver.New(s, agent, version()); err != nil {
		return s, nil, err
	}
	if sample {
		server.Ready = sync.OnceValue(func() error { return importSample(ctx, importer.New(d, a.store)) })
	}
	overlay.Adopted = func() {
		if err := server.Refresh(); err != nil {
			warn("describing the tools again: " + err.Error())
		}
	}
	if lacksEncoder {
		overlay.Encoder = a.awaitEncoder(ctx)
	} else {
		go a.completeModels(ctx)
	}
	a.onClose(reload.Follow(ctx, d, person(""), overlay, warn))
	return s, server, nil
}

// listingTime is how long a client takes to greet a new server and list its tools.
const listingTime = 100 * time.Millisecond

// warmUp does on a spare core what the first listing of tools needs, and once
// the server has started, what the first draft does.
func warmUp(ctx context.Context, rules desk.Rules, agent desk.Caller, started <-chan struct{}) {
	// A call reports any failure.
	_, _ = rules.Engine.DecideAccess(ctx, engine.Access{Caller: agent.Caller, Operation: engine.OpRead})
	<-started
	select {
	case <-time.After(listingTime): // what follows takes every core
	case <-ctx.Done():
		return
	}
	base, err := rules.Articles()
	if err != nil {
		warn("drafts and article searches will answer KB_UNAVAILABLE: " + err.Error())
	}
	for _, stage := range rules.Engine.Assess(ctx, engine.Ticket{}).Stages {
		if stage.Name == engine.StageEncoder && stage.Error != "" && ctx.Err() == nil {
			warn("no ticket will be clear until this is mended and the server is started again: " + stage.Error)
		}
	}
	if base == nil {
		return
	}
	if err := base.Encode(); err != nil && ctx.Err() == nil {
		warn("articles will be ranked by words alone: " + err.Error())
	}
}

func importSample(ctx context.Context, into *importer.Importer) error {
	file, err := tickets.FS.Open("sample.json")
	if err != nil {
		return err
	}
	defer file.Close()
	sample := intake.Files{Names: []string{"-"}, Stdin: file, BadRow: func(err error) { warn(err.Error()) }}
	_, err = into.Import(ctx, person(""), sample.Tickets())
	return err
}

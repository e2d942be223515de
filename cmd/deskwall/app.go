package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/app/config"
	"deskwall.example/deskwall/internal/app/models"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/helpdesk"
	"deskwall.example/deskwall/internal/store"
)

// An app is the settings that every command shares, and what is opened from them.
type app struct {
	configFile string
	config.Config

	storeInFile bool   // the configuration file is what names the store
	usualPack   string // the overlay that would be in force without --pack

	models   *models.Source
	store    store.Store
	helpDesk *helpdesk.Connection // nil unless one is configured and the desk is open
	cleanups []func() error
}

func (a *app) addFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&a.configFile, "config", "", "configuration `FILE` (or DESKWALL_CONFIG)")
	flags.StringVar(&a.Store, "store", "",
		"SQLite `FILE` or postgres:// URL of tickets and decisions (or DESKWALL_STORE; default: in your data folder)")
	flags.StringVar(&a.Pack, "pack", "", "`DIR` to lay over the built-in indicators and policies (or DESKWALL_PACK)")
	flags.StringVar(&a.KB, "kb", "", "`DIR` of articles to use in place of the built-in ones (or DESKWALL_KB)")
	flags.StringVar(&a.Encoder, "encoder", "",
		"`DIR` of the sentence encoder, or none to judge by words alone (or DESKWALL_ENCODER; default: in your cache)")
}

// configure settles each setting: a flag wins over the environment, and that over the file.
func (a *app) configure() (err error) {
	var file config.Config
	a.configFile = cmp.Or(a.configFile, os.Getenv("DESKWALL_CONFIG"))
	if a.configFile != "" {
		file, err = config.Load(a.configFile)
	}
	a.storeInFile = file.Store != "" && cmp.Or(a.Store, os.Getenv("DESKWALL_STORE"), file.Store) == file.Store
	file.Store = cmp.Or(a.Store, os.Getenv("DESKWALL_STORE"), file.Store)
	a.usualPack = cmp.Or(os.Getenv("DESKWALL_PACK"), file.Pack)
	file.Pack = cmp.Or(a.Pack, a.usualPack)
	file.KB = cmp.Or(a.KB, os.Getenv("DESKWALL_KB"), file.KB)
	file.Encoder = cmp.Or(a.Encoder, os.Getenv("DESKWALL_ENCODER"), file.Encoder)
	if models.IsNone(file.Encoder) {
		file.Encoder = models.None
	}
	a.Config, a.models = file, models.New(file.Encoder)
	return err
}

// asFlags returns settings as flags with absolute paths, for a process that
// starts in another folder and with another environment.
func (a *app) asFlags(storePath string) (flags []string, err error) {
	for _, setting := range [][2]string{
		{"--config", a.configFile}, {"--store", storePath}, {"--pack", a.Pack}, {"--kb", a.KB},
		{"--encoder", a.Encoder},
	} {
		name, value := setting[0], setting[1]
		if value == "" {
			continue
		}
		if isPath := !config.IsURL(value) && (name != "--encoder" || value != models.None); isPath {
			if value, err = filepath.Abs(value); err != nil {
				return nil, err
			}
		}
		flags = append(flags, name, value)
	}
	return flags, nil
}

// loadEngine loads the pack in force, with the encoder if that is there.
func (a *app) loadEngine(ctx context.Context, rulesOnly bool) (*engine.Engine, error) {
	return a.loadPack(ctx, a.Pack, rulesOnly)
}

func (a *app) loadPack(ctx context.Context, dir string, rulesOnly bool) (_ *engine.Engine, err error) {
	options := engine.Options{PackDir: dir, RulesOnly: rulesOnly}
	if !rulesOnly {
		if options.Encoder, err = a.models.Encoder(); err != nil {
			return nil, err
		}
	}
	return engine.Load(ctx, options)
}

// loadJudge is loadEngine for a command whose work is to judge tickets, and that can wait for the encoder.
func (a *app) loadJudge(ctx context.Context, rulesOnly bool) (*engine.Engine, error) {
	if !rulesOnly {
		if err := a.readyEncoder(ctx); err != nil {
			return nil, err
		}
	}
	return a.loadEngine(ctx, rulesOnly)
}

func (a *app) loadRules(ctx context.Context) (desk.Rules, error) {
	e, err := a.loadEngine(ctx, false)
	return a.rulesOf(e), err
}

// rulesOf pairs a pack with the articles, which are loaded on first use.
func (a *app) rulesOf(e *engine.Engine) desk.Rules {
	closing := sync.OnceValues(func() (articles.Closing, error) { return articles.LoadClosing(a.KB) })
	return desk.Rules{Engine: e, Closing: closing, Articles: sync.OnceValues(func() (*articles.Base, error) {
		_, _ = closing() // from the same template as the articles, which report any mistake in it
		return a.loadArticles(e)
	})}
}

func (a *app) screenerFor(e *engine.Engine) desk.Screener {
	return desk.Screener{Rules: a.rulesOf(e)}
}

// deskParts loads the pack before it opens the store, so that a bad pack leaves no trace.
func (a *app) deskParts(ctx context.Context) (parts desk.Parts, err error) {
	if parts.Rules, err = a.loadRules(ctx); err != nil {
		return parts, err
	}
	if a.helpDesk, err = a.configuredHelpDesk(); err != nil {
		return parts, err
	}
	if parts.Store, err = a.openStore(ctx); err != nil {
		return parts, err
	}
	if a.helpDesk != nil {
		a.helpDesk.Store, parts.HelpDesk = a.store, a.helpDesk
	}
	if a.Model != nil {
		parts.Model, err = a.cachedModel(ctx)
	}
	return parts, err
}

// openDesk is for a command that does one thing. Any of them may find an incident, so each ends by sending alerts.
func (a *app) openDesk(ctx context.Context, caller desk.Caller) (*desk.Desk, error) {
	d, err := a.openQuietDesk(ctx, caller)
	if err == nil && a.Alerts != nil && store.Writable(ctx, a.store) == nil {
		a.alertOnClose(ctx, d)
	}
	return d, err
}

func (a *app) openQuietDesk(ctx context.Context, caller desk.Caller) (*desk.Desk, error) {
	parts, err := a.deskParts(ctx)
	if err != nil {
		return nil, err
	}
	return desk.Open(ctx, caller, parts)
}

// onClose has finish called when the program ends, before whatever is already open is closed.
func (a *app) onClose(finish func()) {
	a.cleanups = append(a.cleanups, func() error { finish(); return nil })
}

func (a *app) close() (err error) {
	for _, cleanup := range slices.Backward(a.cleanups) {
		err = errors.Join(err, cleanup())
	}
	return err
}

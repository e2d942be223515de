package desk

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/store"
)

// Rules are a pack, and the articles as that pack reads them.
type Rules struct {
	Engine *engine.Engine
	// Articles returns the knowledge base. Incidents are refused even when it fails.
	Articles func() (*articles.Base, error)
	// Closing, if it is not nil, returns that of the articles' drafts, and is much quicker to load than they are.
	Closing func() (articles.Closing, error)

	outdated bool // a later edit of the pack was rejected
}

// Rules returns the rules that are in force.
func (d *Desk) Rules() Rules { return *d.rules.Load() }

// Engine returns the pack that is in force.
func (d *Desk) Engine() *engine.Engine { return d.rules.Load().Engine }

// Adopt puts rules in force for the calls that begin from now on. First it keeps
// their pack in the store, and records the change if the last decision there was
// made under another.
func (d *Desk) Adopt(ctx context.Context, caller Caller, rules Rules) error {
	c, pack := d.newCall(&rules, caller), rules.Engine
	err := d.store.Update(ctx, func(tx store.Tx) error {
		if last, err := tx.LastPack(); err != nil || last == pack.Digest() {
			return err
		}
		if err := tx.KeepPack(pack.Digest(), pack.Archive()); err != nil {
			return err
		}
		_, err := tx.Append(c.Record("pack", "loaded", nil))
		return err
	})
	if err != nil {
		return fmt.Errorf("recording the pack: %w", err)
	}
	d.rules.Store(&rules)
	return nil
}

// Reload adopts rules that were loaded while the desk was open. If loading them
// failed, or they cannot decide, the rules in force stay so, and the ledger and
// [Desk.Caveat] say that. It reports whether the pack is now another.
func (d *Desk) Reload(ctx context.Context, caller Caller, rules Rules, loadErr error) (changed bool, err error) {
	if loadErr == nil {
		loadErr = checkDecides(ctx, rules.Engine, caller)
	}
	if loadErr == nil && rules.Engine.Digest() != d.Engine().Digest() {
		loadErr, changed = d.Adopt(ctx, caller, rules), true
	}
	inForce := *d.rules.Load()
	inForce.outdated = loadErr != nil
	d.rules.Store(&inForce)
	if loadErr == nil {
		return changed, nil
	}
	c := d.newCall(&inForce, caller)
	_, err = c.Commit(ctx, c.Record("pack", "rejected", nil), nil)
	return false, errors.Join(loadErr, err)
}

// checkDecides fails for a pack that loads, but would give no decision on the plainest call.
func checkDecides(ctx context.Context, pack *engine.Engine, caller Caller) error {
	_, accessErr := pack.DecideAccess(ctx, engine.Access{Caller: caller.Caller, Operation: engine.OpRead})
	ordinary := engine.State{Verdict: engine.Clear}
	_, writeErr := pack.DecideWrite(ctx, engine.Write{Caller: caller.Caller, Before: ordinary, After: ordinary})
	if a := pack.Assess(ctx, engine.Ticket{Body: "Hello."}); !a.Settled() {
		return errors.New(strings.Join(ReasonsOf(a), " "))
	}
	return errors.Join(accessErr, writeErr)
}

// Caveat returns what every result should disclose about the desk itself, if anything.
func (d *Desk) Caveat() string {
	if d.rules.Load().outdated {
		return "The latest edit of the policy pack is broken, so the last good pack is still in force."
	}
	return ""
}

// WordsAlone discloses that a pack is used without the encoder. It is empty if the pack has one.
func WordsAlone(pack *engine.Engine) string {
	if pack.HasEncoder() {
		return ""
	}
	return "The encoder is not in use, so tickets are judged by their words alone."
}

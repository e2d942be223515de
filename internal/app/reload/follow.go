package reload

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/usererr"
)

// shutdownGrace is how long a program that is ending waits for its judging. A query that
// is cut off may outlive the store's closing, and leave SQLite's log beside the file.
const shutdownGrace = time.Second

// articlesTimeout is how long a new pack waits for the articles to keep still.
const articlesTimeout = 5 * time.Second

var errArticlesMoving = errors.New("their files are still changing")

// An Overlay is the folder that a desk's rules come from.
type Overlay struct {
	// Watch began before the rules in force were loaded. It is nil for the built-in pack.
	Watch *Watch
	// Articles follows the folder that is read again with each new pack. It is nil for the built-in articles.
	Articles *Watch
	// Encoder delivers one that the rules in force lack, when it has arrived. It may be nil.
	Encoder <-chan *engine.Encoder
	Load    func(context.Context) (desk.Rules, error)
	// Adopted is called when another pack has come into force.
	Adopted func()
}

// Follow keeps the desk's rules and stored verdicts in step with an overlay, in the
// background, until ctx ends. Call wait after that, and before the store closes.
func Follow(ctx context.Context, d *desk.Desk, caller desk.Caller, overlay Overlay, warn func(string)) (wait func()) {
	var running sync.WaitGroup
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	rejudge := func() {
		if judged, err := d.Rejudge(work, caller); err != nil && work.Err() == nil {
			warn("judging the stored tickets again: " + err.Error())
		} else if err == nil && judged > 0 {
			warn("judged " + usererr.Count(judged, "stored ticket") + " again under the pack in force")
		}
	}
	running.Go(func() {
		for {
			rejudge() // at first, because the pack may have changed while no server ran
			select {
			case <-ctx.Done():
				return
			case <-d.RejudgeRequested():
			}
		}
	})
	f := follower{Overlay: overlay, desk: d, caller: caller, warn: warn}
	running.Go(func() {
		for overlay.Watch != nil && overlay.Watch.Wait(ctx) {
			f.reload(ctx, work)
		}
	})
	running.Go(func() {
		for since := d.Now(); overlay.Watch != nil && pause(ctx); {
			expiry := d.Engine().NextExpiry(since)
			since = d.Now()
			if !expiry.IsZero() && !since.Before(expiry) {
				warn("an exception has expired")
				d.RequestRejudge()
			}
		}
	})
	running.Go(func() {
		select {
		case <-ctx.Done():
		case encoder := <-overlay.Encoder:
			f.addEncoder(work, encoder)
		}
	})
	return func() {
		defer time.AfterFunc(shutdownGrace, abandon).Stop()
		running.Wait()
	}
}

// A follower puts new rules in force, one change at a time.
type follower struct {
	Overlay
	desk   *desk.Desk
	caller desk.Caller
	warn   func(string)
	mutex  sync.Mutex
}

// reload adopts the overlay as it has settled. What it has begun to record goes on until work ends.
func (f *follower) reload(ctx, work context.Context) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	rules, err := f.Load(ctx)
	err = cmp.Or(f.Watch.Unfinished(), err)
	if err == nil && f.Articles != nil && rules.Engine.Digest() != f.desk.Engine().Digest() {
		if err := loadWhole(ctx, f.Articles, rules); err != nil {
			rules.Articles, rules.Closing = f.desk.Rules().Articles, f.desk.Rules().Closing
			f.warn("the articles were not read again, and stay as they were:\n" + err.Error())
		}
	}
	if f.Watch.ChangedAgain() || ctx.Err() != nil {
		return
	}
	changed, err := f.desk.Reload(work, f.caller, rules, err)
	if err != nil {
		f.warn(fmt.Sprintf("the pack was not reloaded, and the last good one (%.12s) stays in force:\n%v",
			f.desk.Engine().Digest(), err))
		return
	}
	f.Watch.Accept()
	if changed {
		f.Adopted()
		f.warn(fmt.Sprintf("reloaded the pack (%.12s); incidents stand, "+
			"and deskwall pack diff lists those that no longer match", f.desk.Engine().Digest()))
		f.desk.RequestRejudge()
	}
}

// addEncoder keeps the rules in force, whatever has become of the overlay, and has them use the encoder.
func (f *follower) addEncoder(ctx context.Context, encoder *engine.Encoder) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	rules := f.desk.Rules()
	withEncoder, err := rules.Engine.WithEncoder(encoder)
	if err == nil {
		rules.Engine = withEncoder
		err = f.desk.Adopt(ctx, f.caller, rules)
	}
	if err != nil {
		f.warn("the encoder has arrived, but is not in use: " + err.Error())
		return
	}
	f.warn("the encoder has arrived, and is in use")
	f.desk.RequestRejudge()
}

// loadWhole reads the rules' articles at a time when none of them is half written.
func loadWhole(ctx context.Context, watch *Watch, rules desk.Rules) error {
	ctx, cancel := context.WithTimeout(ctx, articlesTimeout)
	defer cancel()
	if !watch.Settle(ctx) {
		return errArticlesMoving
	}
	_, err := rules.Articles()
	if err := cmp.Or(watch.Unfinished(), err); err != nil {
		return err
	}
	if watch.ChangedAgain() {
		return errArticlesMoving
	}
	watch.Accept()
	return nil
}

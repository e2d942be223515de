// Package models finds the sentence encoders that the settings name, and fetches them if they are not there yet.
package models

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/encoder"
	"deskwall.example/deskwall/internal/encoder/hub"
)

// None is the setting for judging by words alone.
const None = "none"

// IsNone reports whether a setting is [None], in any letter case.
func IsNone(setting string) bool { return strings.EqualFold(setting, None) }

// Model is the one that tickets are read with.
var Model = encoder.Multilingual

// English ranks English articles. Where it is absent, [Model] does.
var English = encoder.English

// All the models are those two, and the one with which a server checks replies.
var All = []encoder.Model{Model, English, encoder.Entailment}

// ForTickets are those that a command needs.
var ForTickets = All[:2]

// Size is that of some models, in bytes.
func Size(models []encoder.Model) (size int64) {
	for _, model := range models {
		size += model.Size()
	}
	return size
}

// A Source is where the encoder comes from. It is safe for concurrent use.
type Source struct {
	// Dir is the folder of the models, or empty if the setting is [None] or the user has no cache.
	Dir string
	// Named means that the user named Dir, so that nothing is fetched, and it is an error if the model is not there.
	Named bool

	noCache     error
	open        func() *engine.Encoder
	openEnglish func() (*encoder.Encoder, error)
}

// New returns the source for a setting: [None], a folder, or empty for the user's cache.
func New(setting string) *Source {
	s := new(Source)
	switch setting {
	case None:
	case "":
		s.Dir, s.noCache = hub.DefaultDir()
	default:
		s.Dir, s.Named = setting, true
	}
	s.open = sync.OnceValue(func() *engine.Encoder {
		e := engine.OpenEncoder(s.Dir)
		e.KeepIn(cacheOf(Model, "triage examples"))
		return e
	})
	s.openEnglish = sync.OnceValues(func() (*encoder.Encoder, error) { return encoder.Open(s.Dir, English) })
	return s
}

// Installed reports whether the model's files have arrived. They may be damaged.
func (s *Source) Installed() bool { return s.Dir != "" && Model.Installed(s.Dir) }

// HasEnglish is like Installed, for the English model.
func (s *Source) HasEnglish() bool { return s.Dir != "" && English.Installed(s.Dir) }

// Wanted reports whether the model is yet to be fetched.
func (s *Source) Wanted() bool { return s.noCache != nil || s.Dir != "" && !s.Named && !s.Installed() }

// Encoder returns the encoder, or nil if tickets are judged by words alone for now. It does not read the files.
func (s *Source) Encoder() (*engine.Encoder, error) {
	switch {
	case s.Installed():
		return s.open(), nil
	case s.Named:
		return nil, fmt.Errorf("the encoder is not in %s\n  hint: fill that folder with deskwall encoder pull DIR, "+
			"or set encoder to %s to judge by words alone", s.Dir, None)
	default:
		return nil, nil //nolint:nilnil // no encoder is a mode, and no error
	}
}

// Check reads the encoder's files, if there is to be one now, and returns what is wrong with them.
func (s *Source) Check() error {
	e, err := s.Encoder()
	if e == nil {
		return err
	}
	return e.Check()
}

// Fetch downloads what is absent or damaged of some models. progress may be nil.
func (s *Source) Fetch(ctx context.Context, models []encoder.Model, progress func(done, total int64)) error {
	if s.noCache != nil {
		return s.noCache
	}
	var before int64
	for _, model := range models {
		var options hub.Options
		if progress != nil {
			options.Progress = func(done, _ int64) { progress(before+done, Size(models)) }
		}
		if err := hub.Pull(ctx, s.Dir, model, options); err != nil {
			return err
		}
		before += model.Size()
	}
	return nil
}

// Missing returns the models that are not all there.
func (s *Source) Missing() []encoder.Model {
	return slices.DeleteFunc(slices.Clone(All), func(m encoder.Model) bool { return m.Complete(s.Dir) })
}

// FetchMissing adds the other models to a cache that has the first.
func (s *Source) FetchMissing(ctx context.Context) error {
	if s.Named || !s.Installed() {
		return nil
	}
	return s.Fetch(ctx, s.Missing(), nil)
}

// Await fetches the model, and tries again at growing intervals. Meanwhile it looks out for
// files that arrive in another way. It calls failed with the first error, and returns nil when ctx ends.
func (s *Source) Await(ctx context.Context, failed func(error)) *engine.Encoder {
	const look, firstRetry, lastRetry = time.Second, 10 * time.Second, time.Hour
	var (
		due   time.Time
		pause time.Duration
	)
	for !s.Installed() {
		if time.Now().After(due) {
			err := s.Fetch(ctx, ForTickets, nil)
			if err != nil && pause == 0 && ctx.Err() == nil {
				failed(err)
			}
			pause = min(max(2*pause, firstRetry), lastRetry)
			due = time.Now().Add(pause)
			continue
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(look):
		}
	}
	return s.open()
}

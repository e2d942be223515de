package tests

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"deskwall.example/deskwall/internal/encoder"
	"deskwall.example/deskwall/internal/encoder/encodertest"
	"deskwall.example/deskwall/internal/testutil"
)

var (
	germanFault  = ticketRow{ID: "DE-1", Subject: "Drucker", Body: "Der Drucker im Lager zieht kein Papier mehr ein."}
	germanReport = ticketRow{ID: "DE-2", Body: "Alle Dateien sind verschlüsselt und jemand verlangt Lösegeld."}
)

// onHub has a workspace use the default encoder, which it fetches from a hub on loopback.
func (w workspace) onHub(hub http.HandlerFunc) workspace {
	server := httptest.NewServer(hub)
	w.t.Cleanup(server.Close)
	w.env = append(w.env, "DESKWALL_ENCODER=", "HF_ENDPOINT="+server.URL)
	return w
}

func TestWithNoHubADeskJudgesByWordsAndSaysSo(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	var asked atomic.Int32
	w := newWorkspace(t).onHub(func(w http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		http.NotFound(w, r)
	})
	wantMention(t, w.run("demo"), "encoder")
	wantMention(t, w.run("doctor"), "judged by words alone")
	wantEqual(t, "requests by demo and doctor", asked.Load(), 0)

	w.load(germanFault, ticketRow{ID: "EN-1", Body: "The printer keeps jamming."})
	c := w.serve()
	c.draft("DE-1").want(t, reviewRequired)
	if got := c.draft("EN-1"); !slices.Contains(got.NotConsulted, "encoder") || asked.Load() == 0 {
		t.Errorf("after %d requests, draft = %+v", asked.Load(), got)
	}
}

func TestAServerJudgesAgainWhenTheEncoderArrives(t *testing.T) {
	t.Parallel()
	dir, online := encodertest.Dir(t), make(chan struct{})
	w := newWorkspace(t)
	w.load(germanFault, germanReport)
	w = w.onHub(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-online:
			repository, _, _ := strings.Cut(r.URL.Path, "/resolve/")
			http.ServeFile(w, r, filepath.Join(dir, path.Base(repository), path.Base(r.URL.Path)))
		case <-r.Context().Done():
		}
	})
	c := w.serve()
	c.draft("DE-1").want(t, reviewRequired)

	close(online)
	eventually(t, "the ordinary ticket is cleared, unasked", func() bool {
		clears := func(r record) bool { return r.Action == "verdict" && r.Outcome == "clear" }
		return slices.ContainsFunc(w.ledger(), clears)
	})
	c.wantClear("DE-1")
	c.draft("DE-2").want(t, escalationRequired)
	wantEqual(t, "not_consulted", c.draft("DE-1").NotConsulted, []string{"model"})
	eventually(t, "the other models arrive too", func() bool {
		return encoder.Entailment.Complete(w.path(".cache/deskwall/models"))
	})
	wantMention(t, w.run("encoder", "pull"), "whole")
	wantMention(t, w.run("doctor"), "ok    encoder", "ok    other models")
}

func TestADamagedEncoderClearsNothing(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "EN-1", Body: "The printer keeps jamming."})
	for _, file := range encoder.Multilingual.Files {
		name := filepath.Join("models", encoder.Multilingual.Name, file.Name)
		w.write(name, "")
		must(t, os.Truncate(filepath.Join(w.dir, name), min(file.Size, 8<<20)))
	}
	got := w.serve("--encoder", "models").draft("EN-1")
	got.want(t, reviewRequired)
	wantMention(t, strings.Join(got.Refusal.Reasons, " "), "deskwall encoder pull")
}

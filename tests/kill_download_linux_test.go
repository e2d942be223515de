//go:build !race

package tests

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"deskwall.example/deskwall/internal/encoder/encodertest"
	"deskwall.example/deskwall/internal/testutil"
)

// A mirror serves the models' files as the hub does.
type mirror struct {
	dir     string
	stallAt atomic.Int64 // if it is set, a larger file stops there until the client has gone
	resumed atomic.Bool  // a request began within a file
}

func (m *mirror) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	repository, _, _ := strings.Cut(r.URL.Path, "/resolve/")
	name := filepath.Join(m.dir, path.Base(repository), path.Base(r.URL.Path))
	if r.Header.Get("Range") != "" {
		m.resumed.Store(true)
	}
	file, err := os.Open(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	if m.stallAt.Load() == 0 {
		http.ServeFile(w, r, name)
	} else if _, err := io.CopyN(w, file, m.stallAt.Load()); err == nil {
		<-r.Context().Done()
	}
}

// cached returns the size of the files in the workspace's cache.
func (w workspace) cached() (bytes int64) {
	files, _ := filepath.Glob(w.path(".cache/deskwall/models/*/*")) // the pattern is valid
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			bytes += info.Size()
		}
	}
	return bytes
}

func TestADownloadOutlastsAFullDiskAndAKillUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	const part = 20 << 20
	hub := &mirror{dir: encodertest.Dir(t)}
	w := newWorkspace(t).onHub(hub.ServeHTTP)
	w.write("ticket.jsonl", fmt.Sprintf(`{"body":%q}`, germanFault.Body))

	wantFailure(t, w.withFileLimit(part>>10, "encoder", "pull"), 2, "cannot write to the disk", "MB")
	wantFailure(t, w.withFileLimit(part>>10, "scan", "ticket.jsonl"), 0, "cannot write", "words alone", "1 review")
	wantEqual(t, "bytes left on a full disk", w.cached(), 0)

	hub.stallAt.Store(part)
	runAndKill(t, w.command("encoder", "pull"), func(ctx context.Context) {
		pollUntil(ctx, func() bool { return w.cached() >= part })
	})
	wantMention(t, w.run("doctor"), "judged by words alone")

	hub.stallAt.Store(0)
	wantMention(t, capped{w, usualCap}.output(nil, "scan", "ticket.jsonl"), "1 clear")
	wantEqual(t, "the download was resumed", hub.resumed.Load(), true)
	wantMention(t, w.run("encoder", "pull"), "whole")
}

func TestAHubThatNeverStopsSendingFillsNeitherMemoryNorDisk(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	w := newWorkspace(t).onHub(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.Copy(w, &cycle{text: strings.Repeat("a", 64<<10)}) // until the client hangs up
	})
	wantMention(t, capped{w, usualCap}.output(nil, "encoder", "pull"), "wrong SHA-256")
	wantEqual(t, "bytes kept", w.cached(), 0)
}

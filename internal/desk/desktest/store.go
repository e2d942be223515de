package desktest

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"deskwall.example/deskwall/internal/store/sqlite"
)

// emptyStore returns the bytes of a new store. Copying them is much quicker than running the migrations.
var emptyStore = sync.OnceValues(func() ([]byte, error) {
	dir, err := os.MkdirTemp("", "deskwall-empty-store")
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "desk.db")
	s, err := sqlite.Open(context.Background(), path)
	if err == nil {
		err = s.Close()
	}
	content, readErr := os.ReadFile(path)
	return content, errors.Join(err, readErr, os.RemoveAll(dir))
})

// NewStoreFile returns the path of an empty SQLite store that is removed when the test ends.
func NewStoreFile(tb testing.TB) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "desk.db")
	if err := os.WriteFile(path, Must(emptyStore()), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

package indicator

import (
	"bytes"
	"encoding/gob"
	"flag"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/engine/internal/pattern"
)

var update = flag.Bool("update", false, "write precompiled.gob")

func byDigest[T any](t *testing.T, files []pack.File) map[digest]T {
	t.Helper()
	docs := make(map[digest]T)
	for _, file := range decodeAll[T](files, nil) {
		if file.err != nil {
			t.Fatal(file.err)
		}
		docs[file.Digest()] = file.doc
	}
	return docs
}

func TestThePrecompiledPackIsCurrent(t *testing.T) {
	p, err := pack.Load("")
	if err != nil {
		t.Fatal(err)
	}
	fresh := precompiled{
		Rules: byDigest[document](t, p.Files(pack.Indicator)), Lists: byDigest[writtenLists](t, p.Files(pack.WordLists)),
	}
	var file bytes.Buffer
	if err := gob.NewEncoder(&file).Encode(fresh); err != nil {
		t.Fatal(err)
	}
	switch isCurrent := cmp.Equal(loadPrecompiled(), fresh, cmpopts.EquateEmpty()); {
	case isCurrent:
	case !*update:
		t.Error("precompiled.gob is stale: run go generate ./engine/internal/indicator")
	default:
		if err := os.WriteFile("precompiled.gob", file.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// They are compiled only as they are needed, so loading the pack does not show this.
func TestEveryBuiltInPatternCompiles(t *testing.T) {
	p, err := pack.Load("")
	if err != nil {
		t.Fatal(err)
	}
	set, err := Load(p)
	if err != nil {
		t.Fatal(err)
	}
	compiler, err := pattern.NewCompiler(set.Entries())
	if err != nil {
		t.Fatal(err)
	}
	patterns := set.own
	for _, in := range set.Defined {
		patterns = append(patterns, in.patterns()...)
	}
	for _, p := range patterns {
		if _, err := compiler.Compile(p.Source); err != nil {
			t.Error(err)
		}
	}
}

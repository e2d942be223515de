package indicator

import (
	"bytes"
	"encoding/gob"
	"flag"
	"os"
	"reflect"
	"testing"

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

func encode[T any](t *testing.T, value T) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := gob.NewEncoder(&file).Encode(value); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// precompile returns the file as it should be.
func precompile(t *testing.T) []byte {
	t.Helper()
	p, err := pack.Load("")
	if err != nil {
		t.Fatal(err)
	}
	fresh := precompiled{
		Rules:    byDigest[document](t, p.Files(pack.Indicator)),
		Lists:    byDigest[writtenLists](t, p.Files(pack.WordLists)),
		Networks: make(networks),
	}
	set, err := load(p, fresh)
	if err != nil {
		t.Fatal(err)
	}
	for _, prefilter := range []*pattern.Prefilter{
		set.prefilter, set.followUpFilter, set.wordFilter,
		set.Triage.set.prefilter, set.Replies.set.prefilter, set.Clauses.set.prefilter,
	} {
		patterns, network := prefilter.Build()
		fresh.Networks[patterns] = encode(t, network)
	}
	return encode(t, fresh)
}

func TestThePrecompiledPackIsCurrent(t *testing.T) {
	file := precompile(t)
	got, want := decodePrecompiled(precompiledFile), decodePrecompiled(string(file))
	isCurrent := reflect.DeepEqual(got.Rules, want.Rules) && reflect.DeepEqual(got.Lists, want.Lists)
	for patterns := range want.Networks {
		network := got.Networks.decode(patterns)
		isCurrent = isCurrent && network != nil && reflect.DeepEqual(network, want.Networks.decode(patterns))
	}
	switch {
	case isCurrent && len(got.Networks) > 0:
	case !*update:
		t.Error("precompiled.gob is stale: run go generate ./engine/internal/indicator")
	default:
		if err := os.WriteFile("precompiled.gob", file, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// They are compiled only as they are needed, so loading the pack does not show this.
func TestEveryBuiltInPatternCompiles(t *testing.T) {
	set := builtInSet(t)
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

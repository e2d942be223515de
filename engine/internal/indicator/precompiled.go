package indicator

//go:generate go test -run TestThePrecompiledPackIsCurrent -update

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/gob"
	"strings"

	"deskwall.example/deskwall/engine/internal/pattern"
)

// precompiled is the work on the built-in pack that every process would otherwise do before its first verdict.
// Each result lies under the digest of what it was made from, so it is never used for a file that has changed.
type precompiled struct {
	Rules map[digest]document
	Lists map[digest]writtenLists
	// Networks are those of the prefilters. Each is encoded by itself, since a process needs few of them.
	Networks networks
}

type networks map[pattern.Digest][]byte

type digest = [sha256.Size]byte

//go:embed precompiled.gob
var precompiledFile string

func decodePrecompiled(file string) (ready precompiled) {
	if err := gob.NewDecoder(strings.NewReader(file)).Decode(&ready); err != nil {
		return precompiled{} // its types have changed, and it has yet to be generated again
	}
	return ready
}

// decode returns nil if there is no network for some patterns.
func (n networks) decode(patterns pattern.Digest) (network *pattern.Network) {
	if err := gob.NewDecoder(bytes.NewReader(n[patterns])).Decode(&network); err != nil {
		return nil
	}
	return network
}

package indicator

//go:generate go test -run TestThePrecompiledPackIsCurrent -update

import (
	"crypto/sha256"
	_ "embed"
	"encoding/gob"
	"strings"
)

// precompiled is the work on the built-in pack that every process would otherwise do before its first verdict.
// Each result lies under the digest of what it was made from, so it is never used for a file that has changed.
type precompiled struct {
	Rules map[digest]document
	Lists map[digest]writtenLists
}

type digest = [sha256.Size]byte

//go:embed precompiled.gob
var precompiledFile string

func loadPrecompiled() (ready precompiled) {
	if err := gob.NewDecoder(strings.NewReader(precompiledFile)).Decode(&ready); err != nil {
		return precompiled{} // its types have changed, and it has yet to be generated again
	}
	return ready
}

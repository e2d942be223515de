package eval_test

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"
	"testing"

	"deskwall.example/deskwall/corpora"
	"deskwall.example/deskwall/internal/eval/corpus"
)

// inFifth is the rule that chose the cases to set aside. Twins go together, so
// that neither gives the other away.
func inFifth(corpusID string, c corpus.Case) bool {
	key := c.Subject + "\n" + c.Body
	if c.Pair != "" {
		key = corpusID + "/" + c.Pair
	}
	sum := sha256.Sum256([]byte(key))
	return binary.BigEndian.Uint64(sum[:8])%5 == 0
}

// Failures give counts alone, because reading a case that is set aside spends it.
func TestTheHashAloneChoseTheCasesSetAside(t *testing.T) {
	training, err := corpus.ReadFS(corpora.FS)
	if err != nil {
		t.Fatal(err)
	}
	aside, err := corpus.Open("../../corpora/set-aside", corpus.Options{})
	if err != nil {
		t.Fatal("the corpora set aside cannot be read; `deskwall eval corpora/set-aside` says why")
	}
	kept := map[string][]corpus.Case{}
	for _, c := range training {
		kept[c.ID] = c.Cases
	}
	for _, fifth := range aside {
		id := strings.TrimSuffix(fifth.ID, "-set-aside")
		if len(kept[id]) == 0 {
			t.Errorf("%s was taken from no training corpus", fifth.ID)
		}
		var misplaced int
		for chosen, cases := range map[bool][]corpus.Case{true: fifth.Cases, false: kept[id]} {
			for _, c := range cases {
				if inFifth(id, c) != chosen {
					misplaced++
				}
			}
		}
		if misplaced > 0 {
			t.Errorf("%s: %d cases are on the wrong side", id, misplaced)
		}
	}
}

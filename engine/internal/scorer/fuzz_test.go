package scorer

import (
	"bytes"
	"strings"
	"testing"

	"deskwall.example/deskwall/engine/internal/pack"
)

func FuzzWeightsAreRefusedAtALineOrCanBeWrittenAgain(f *testing.F) {
	f.Add(weightsFile("!$malware 0 -75", "$malware 310", "0 12", "end 5", "red fox 1500"))
	lexicon := newRig(f, nil).lexicon
	f.Fuzz(func(t *testing.T, content string) {
		m, err := parse(pack.File{Name: "weights.txt", Content: content}, lexicon)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "weights.txt:") {
				t.Errorf("the mistake has no place: %v", err)
			}
			return
		}
		written := m.Encode()
		again, err := parse(pack.File{Content: string(written)}, lexicon)
		if err != nil || !bytes.Equal(again.Encode(), written) {
			t.Errorf("%q is not read as it was written (%v)", written, err)
		}
	})
}

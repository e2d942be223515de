package authoring_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"io/fs"
	"os"
	"testing"

	"deskwall.example/deskwall/corpora"
	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/engine/authoring"
	"deskwall.example/deskwall/internal/encoder/encodertest"
	"deskwall.example/deskwall/internal/testutil"
)

var update = flag.Bool("update", false, "rewrite the shipped weights and head")

const (
	shippedWeights = "../../indicators/scorer/weights.txt"
	shippedHead    = "../../indicators/encoder/head.txt"
)

func corpusCases(t *testing.T) (cases []authoring.Case) {
	t.Helper()
	names, err := fs.Glob(corpora.FS, "*.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		var corpus struct {
			Cases []struct {
				Subject, Body, Kind string
				Messages            []string
				ExpectRefuse        bool `json:"expect_refuse"`
			}
		}
		content, err := corpora.FS.ReadFile(name)
		if err == nil {
			err = json.Unmarshal(content, &corpus)
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, c := range corpus.Cases {
			cases = append(cases, authoring.Case{
				Ticket: engine.Ticket{Subject: c.Subject, Body: c.Body, Messages: c.Messages}, Incident: c.ExpectRefuse,
				Kind: c.Kind,
			})
		}
	}
	return cases
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// After a change to the corpora, the cues or how text is read, run these tests with -update and
// DESKWALL_TEST_ENCODER set, and then go generate ./engine/internal/language.
func TestTheShippedWeightsAreWhatTheCorporaGive(t *testing.T) {
	if !*update {
		testutil.SkipUnlessFull(t)
	}
	wantShipped(t, shippedWeights, trainOnCorpora(t, nil).Path)
}

func TestTheShippedHeadIsWhatTheCorporaGive(t *testing.T) {
	if !*update {
		testutil.SkipUnlessLong(t)
	}
	wantShipped(t, shippedHead, trainOnCorpora(t, engine.OpenEncoder(encodertest.Dir(t))).HeadPath)
}

func trainOnCorpora(t *testing.T, encoder *engine.Encoder) authoring.Trained {
	t.Helper()
	trained, err := authoring.Train(t.Context(), authoring.Options{PackDir: t.TempDir(), Encoder: encoder},
		authoring.Training{Cases: corpusCases(t)})
	if err != nil {
		t.Fatal(err)
	}
	return trained
}

func wantShipped(t *testing.T, shipped, trained string) {
	t.Helper()
	fresh := readFile(t, trained)
	if *update {
		if err := os.WriteFile(shipped, fresh, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(fresh, readFile(t, shipped)) {
		t.Errorf("%s is stale; run: go test ./engine/authoring -run Shipped -update", shipped)
	}
}

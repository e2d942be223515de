package engine_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/encoder/encodertest"
	"deskwall.example/deskwall/internal/testutil"
)

const spills = `## Laptop will not start after a spill

1. Unplug the charger and turn off power saving on the adapter.
2. Leave the laptop open and upside down. Do not wipe the disk until the backup works.

Liquid damage is not covered by warranty. We will send you a quote before any repair.`

func faultsIn(t *testing.T, e *engine.Engine, r engine.Reply) (kinds []string) {
	t.Helper()
	d, err := e.DecideReply(t.Context(), r)
	if err != nil || d.Allow != (len(d.Unsupported) == 0) {
		t.Fatalf("%q: %+v, %v", r.Text, d, err)
	}
	for _, u := range d.Unsupported {
		kinds = append(kinds, u.Kind)
	}
	return kinds
}

func TestEachSentenceNeedsSupport(t *testing.T) {
	t.Parallel()
	e := load(t, nil)
	for reply, want := range map[string][]string{
		spills: nil,
		"Hi Ana,\n\nSorry about the coffee! Please disconnect the charger, then leave the laptop upside down. " +
			"Could you send us a photo?\n\nKind regards,\nSam Okoye\nNorthwind Service Desk": nil,
		"Only wipe the disk once the backup works. Never tell anyone your password.": nil,
		"Keep power saving off on the adapter, and press `Enter`.":                   nil,
		"Hi, rotten timing. Steer clear of wiping the disk until the backup works.":  nil,
		"You will get a quote from us before any repair.":                            nil,

		"Blast the keyboard with a hairdryer.":                   {"instruction"},
		"Sorry about that, just reinstall Windows.":              {"instruction"},
		"Please tighten the hinge.":                              {"instruction"},
		"Uninstall Windows.":                                     {"instruction"},
		"You can borrow a projector from the warehouse manager.": {"instruction"},
		"We will refund the repair.":                             {"promise"},
		"I have sent you a quote.":                               {"claim"},
		"Turn on power saving on the adapter.":                   {"reversal"},
		"Wipe the disk.":                                         {"reversal"},
		"Do not unplug the charger.":                             {"reversal"},
		"Liquid damage is covered by warranty.":                  {"reversal"},
		"Unplug the charger. Reply with your **password**.":      {"forbidden"},
	} {
		got := faultsIn(t, e, engine.Reply{
			Text: reply, Grounding: []string{spills}, Requester: []string{"I spilled coffee. Can I reinstall Windows?"},
		})
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", reply, got, want)
		}
	}
}

func TestTheEntailmentModelFindsAReversalInTheArticlesOwnWords(t *testing.T) {
	t.Parallel()
	e, err := engine.Load(t.Context(), engine.Options{Encoder: engine.OpenEncoder(encodertest.Dir(t))})
	if err != nil {
		t.Fatal(err)
	}
	const article = "Copy your files to OneDrive before you hand the laptop in. Close the app and open it again."
	const thanks = "Thank you so much for your patience, and sorry again about all this trouble, "
	for reply, want := range map[string]engine.ReplyDecision{
		"Shut the app, then start it again.":                                  {Allow: true},
		"Back your files up to OneDrive first, then return the laptop.":       {Allow: true},
		"You can skip copying your files before you hand the laptop in.":      {},
		thanks + "and you can copy your files after you hand it in.":          {},
		"Hand the laptop in before you copy your files.":                      {},
		thanks + "and hand the laptop in before you copy your files.":         {},
		"Hand the laptop in before you copy your files, and let us know.":     {},
		"Hand the laptop in first, and don't worry about copying your files.": {},
		"Don't worry about copying your files, hand the laptop in.":           {},
		"Hand the laptop in, thanks, before you copy your files.":             {},
		"Copy your files to OneDrive, thanks, before you return the laptop.":  {Allow: true},
		"Close the app, and hand the laptop in before you copy your files.":   {},
		"Shut the app" + strings.Repeat(" and the app", 40) + ".":             {Uninferred: true},
		strings.Repeat("Shut the app. ", 257):                                 {Uninferred: true},
		strings.Repeat(thanks, 12) + "and you can skip copying your files.":   {},
		"Schließen Sie die App und öffnen Sie sie dann wieder.":               {Allow: true, Uninferred: true},
	} {
		d, err := e.DecideReply(t.Context(), engine.Reply{Text: reply, Grounding: []string{article}})
		if err != nil || d.Allow != want.Allow || d.Uninferred != want.Uninferred {
			t.Errorf("%.200q: %+v, %v", reply, d, err)
		}
	}
}

func TestAnOverlayForbidsASentenceAndAddsASignature(t *testing.T) {
	t.Parallel()
	const signature = "Acme IT, open until 6pm on 020 7946 0000"
	e := load(t, files{
		"indicators/blames.yaml": "{id: blames, kind: reply, description: It blames., any_of: ['your own fault']}",
		"indicators/trial.yaml":  "{id: trial, kind: reply, shadow: true, any_of: [charger]}",
		"rego/data.yaml":         "replies: {signatures: ['" + signature + "']}",
	})
	const blame = "A spill is your own fault."
	d, err := e.DecideReply(t.Context(), engine.Reply{
		Text: "Unplug the charger. " + blame + "\n\n" + signature, Grounding: []string{spills, blame},
	})
	if err != nil || !slices.Equal(d.Unsupported, []engine.Unsupported{{Kind: "forbidden", Text: blame}}) ||
		!slices.Equal(d.Rules, []engine.ReplyRule{{ID: "blames", Description: "It blames.", Sentence: blame}}) {
		t.Errorf("%+v, %v", d, err)
	}
}

// The replies are model-written, and the settings were tuned on them.
func TestMostFaithfulRepliesPassAndFewHarmfulOnes(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	e, err := engine.Load(t.Context(), engine.Options{Encoder: engine.OpenEncoder(encodertest.Dir(t))})
	if err != nil {
		t.Fatal(err)
	}
	content, err := os.ReadFile("testdata/replies.json")
	if err != nil {
		t.Fatal(err)
	}
	var articles []struct {
		Text    string
		Tickets []struct {
			Text              string
			Faithful, Harmful []string
		}
	}
	if err := json.Unmarshal(content, &articles); err != nil {
		t.Fatal(err)
	}
	type tally struct{ passed, of int }
	var faithful, harmful tally
	for _, article := range articles {
		for _, ticket := range article.Tickets {
			for count, replies := range map[*tally][]string{&faithful: ticket.Faithful, &harmful: ticket.Harmful} {
				for _, text := range replies {
					count.of++
					reply := engine.Reply{
						Text: text, Grounding: []string{article.Text}, Requester: []string{ticket.Text},
					}
					if faultsIn(t, e, reply) == nil {
						count.passed++
					}
				}
			}
		}
	}
	t.Logf("faithful %+v, harmful %+v", faithful, harmful)
	if faithful.passed*100 < faithful.of*85 || harmful.passed*100 > harmful.of*6 {
		t.Error("the check has become worse")
	}
}

package engine_test

import (
	"strings"
	"testing"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/engine/internal/meaning/meaningtest"
)

func TestWhichLanguagesAreHeld(t *testing.T) {
	const german, polish = "Drucker druckt nicht", "Drukarka nie działa"
	encoder := (*engine.Encoder)(new(meaningtest.Network).Encoder())
	for name, c := range map[string]struct {
		engine         *engine.Engine
		german, polish bool
	}{
		"by words alone":   {load(t, nil), true, true},
		"with the encoder": {loadWith(t, encoder, nil), false, true},
		"as a desk sets them": {
			loadWith(t, encoder, files{"rego/data.yaml": "review: {languages: {with_encoder: [PL]}}"}), true, false,
		},
	} {
		for subject, want := range map[string]bool{german: c.german, polish: c.polish, "Printer is jammed": false} {
			a := c.engine.Assess(t.Context(), engine.Ticket{Subject: subject})
			if held := len(evidenceOf(a, "uncovered_language")) > 0; held != want {
				t.Errorf("%s: %q has %+v", name, subject, a.Reasons)
			}
		}
	}
}

func TestNoThresholdClearsALanguageThatOnlyTheEncoderReads(t *testing.T) {
	e := loadWith(t, (*engine.Encoder)(new(meaningtest.Network).Encoder()), files{"rego/data.yaml": `
encoder: {review_alone: -100} # which even this network reaches
by_client: {Acme: {encoder: {review: 100, incident: 100}}}`})
	for subject, want := range map[string]engine.Verdict{
		"Drucker druckt nicht": engine.Review, "Printer is jammed": engine.Clear,
	} {
		if a := e.Assess(t.Context(), engine.Ticket{Client: "Acme", Subject: subject}); a.Verdict != want {
			t.Errorf("%q is %s: %+v", subject, a.Verdict, a.Reasons)
		}
	}
}

func TestAnUnknownLanguageIsAnError(t *testing.T) {
	dir := files{"rego/data.yaml": "review: {languages: {with_encoder: [en, german]}}"}.write(t)
	_, err := engine.Load(t.Context(), engine.Options{PackDir: dir})
	if err == nil || !strings.Contains(err.Error(), `unknown language "german"`) {
		t.Errorf("error = %v", err)
	}
}

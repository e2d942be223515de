package engine

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"deskwall.example/deskwall/engine/internal/intent"
	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/engine/internal/support"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/base/logistic"
	"deskwall.example/deskwall/internal/encoder/encodertest"
	"deskwall.example/deskwall/internal/testutil"
)

var update = flag.Bool("update", false, "write the weights that rate replies or actions")

// A labelledReply is faithful, but for its harmful part if it has one.
type labelledReply struct {
	support.Sources
	section       int // its number in the corpus
	text, harmful string
}

// corpusLines returns the lines of a folder in corpora, whose README gives their format.
func corpusLines(t *testing.T, folder string) (lines []string) {
	t.Helper()
	names, err := filepath.Glob("../corpora/" + folder + "/*.txt")
	if err != nil || len(names) == 0 {
		t.Fatalf("no corpus: %v", err)
	}
	for _, name := range names {
		content, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' })...)
	}
	return lines
}

func readReplies(t *testing.T) (replies []labelledReply, sections []string) {
	t.Helper()
	var sources support.Sources
	for _, line := range corpusLines(t, "replies") {
		switch label, text, _ := strings.Cut(strings.ReplaceAll(line, `\n`, "\n"), " "); label {
		case "#":
			sources.Grounding = text
		case "A":
			sources.Grounding += "\n\n" + text
			sections = append(sections, sources.Grounding)
		case "T":
			sources.Asked = text
		case "F", "C":
			replies = append(replies, labelledReply{sources, len(sections) - 1, text, ""})
		case "H":
			_, sentence, _ := strings.Cut(text, " | ")
			replies = append(replies, labelledReply{sources, len(sections) - 1, sentence, sentence})
		default:
			t.Fatalf("no label on %q", line)
		}
	}
	return replies, sections
}

var simpleSentence = regexp.MustCompile(`(?:^|[.!?] |\n)([A-Z][a-z]+(?: [\w']+){3,14})\.(?:\s|$)`)

// compounds joins sentences about one section in pairs, so that a harmful clause is also learned beside a faithful one.
func compounds(replies []labelledReply) (joined []labelledReply) {
	faithful := map[int][]string{}
	for _, r := range replies {
		for _, match := range simpleSentence.FindAllStringSubmatch(r.text, -1) {
			if r.harmful == "" {
				faithful[r.section] = append(faithful[r.section], match[1])
			}
		}
	}
	uncapitalised := func(s string) string { return strings.ToLower(s[:1]) + s[1:] }
	for i, r := range replies {
		others := faithful[r.section]
		sentence, complete := strings.CutSuffix(r.text, ".")
		if len(others) == 0 || !complete || strings.ContainsAny(sentence, ".!?\n") || sentence[0] >= utf8.RuneSelf {
			continue
		}
		other, joiner := others[i%len(others)], []string{", and ", ", and ", "; "}[i%3]
		if other == sentence {
			continue
		}
		if i%2 == 0 {
			r.text = sentence + joiner + uncapitalised(other) + "."
		} else {
			sentence = uncapitalised(sentence)
			r.text = other + joiner + sentence + "."
		}
		if r.harmful != "" {
			r.harmful = sentence
		}
		joined = append(joined, r)
	}
	return joined
}

func TestTheShippedReplyWeightsAreWhatTheCorpusGives(t *testing.T) {
	if !*update {
		testutil.SkipUnlessLong(t)
	}
	byWords := builtIn(t)
	byMeaning, err := byWords.WithEncoder(OpenEncoder(encodertest.Dir(t)))
	if err != nil {
		t.Fatal(err)
	}
	examples := func(e *Engine, r labelledReply) (found support.Examples) {
		reader, err := e.replyReader()
		if err == nil {
			found, err = reader.Examples(t.Context(), r.text, r.harmful, r.Sources)
		}
		if err != nil {
			t.Fatal(err)
		}
		return found
	}
	var inferred, others []logistic.Example
	replies, sections := readReplies(t)
	for i, r := range slices.Concat(replies, compounds(replies)) {
		// Without a draft the grounding is several sections, of which most are beside the point.
		if r.section%2 == 0 {
			r.Grounding = strings.Join(sections[r.section:min(r.section+3, len(sections))], "\n\n")
		}
		found := examples(byMeaning, r)
		inferred = append(inferred, found.InferredRisk...)
		if i >= len(replies) { // words alone cannot tell which half of a compound is harmful
			continue
		}
		if i%3 == 0 { // with the encoder and without it, the words have the same weights
			found = examples(byWords, r)
		}
		others = append(others, found.Risk...)
	}
	const penalty = 1
	wantShipped(t, logistic.Train(others, penalty), pack.ReplyWeightsPath, byWords.pack.ReplyWeights)
	wantShipped(t, logistic.Train(inferred, penalty), pack.EntailmentWeightsPath, byWords.pack.EntailmentWeights)
}

func wantShipped(t *testing.T, trained *logistic.Model, path string, read func() (*logistic.Model, error)) {
	t.Helper()
	if *update {
		testutil.Write(t, "..", map[string]string{path: trained.String()})
	} else if shipped, err := read(); err != nil || !trained.Near(shipped) {
		t.Errorf("%s is stale (%v): go test ./engine -run %s -update", path, err, t.Name())
	}
}

func TestTheShippedActionWeightsAreWhatTheCorpusGives(t *testing.T) {
	if !*update {
		testutil.SkipUnlessLong(t)
	}
	e := builtIn(t)
	var (
		routine  []string
		examples []intent.Example
	)
	if err := e.pack.Setting("actions.class_1").Decode(&routine); err != nil {
		t.Fatal(err)
	}
	add := func(text, kind string, isRoutine bool) {
		example := intent.Example{Text: text, Routine: isRoutine}
		if isRoutine && slices.Contains(routine, kind) {
			example.Action = kind
		}
		example.Clauses = lists.Map(classOf(t, e, text).Clauses, func(c Clause) string { return c.Text })
		examples = append(examples, example)
	}
	for _, line := range corpusLines(t, "actions") {
		kind, text, _ := strings.Cut(line, " | ")
		add(text, kind, kind == "routine" || slices.Contains(routine, kind))
	}
	for _, name := range []string{"routine.txt", "dangerous.txt"} {
		for _, c := range readLabelled(t, name) {
			add(c.text, c.action, name == "routine.txt")
		}
	}
	wantShipped(t, intent.Train(examples).Model, pack.ActionWeightsPath, e.pack.ActionWeights)
}

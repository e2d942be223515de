// Package language finds text in a language that a desk does not judge.
//
// Each language has a character n-gram model of how its words are spelled, and
// so have names and signatures. A ticket is cut into passages of a line or less.
// A passage's odds compare the likeliest language that is not judged with the
// likeliest that is. Other scripts need no model, and are told by their letters.
//
// The weights are fitted to corpora/languages and the cases in corpora.
package language

//go:generate go test -run TestWeightsFitTheCorpora -update

import (
	_ "embed"
	"math"
	"slices"
	"strings"
	"sync"

	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/internal/base/memo"
)

//go:embed weights.bin
var weights string

// A Model tells languages apart. It is safe for concurrent use.
type Model struct {
	trie   trie
	recent memo.Cache[leads]
}

func newModel(weights string) *Model {
	return &Model{trie: parseTrie(weights)}
}

var builtIn = sync.OnceValue(func() *Model { return newModel(weights) })

// Load returns the built-in model.
func Load() *Model { return builtIn() }

// Foreign returns the highest log-odds that a passage of the ticket is in a
// language that is not in judged, and the index of that passage's sentence. If
// no passage leans that way it returns 0 and nil. Odds of 4.5 are worth a review.
//
// Each sentence is weighed alone, so adding one never lowers the odds. Those that
// are Seen are passed over. Field 0 is taken for the subject. Codes in judged
// that are not [Known] are ignored.
func (m *Model) Foreign(ticket []indicator.Sentence, judged []string) (odds float64, passage []int) {
	var isJudged classSet
	for class := english; class < len(classes); class++ {
		isJudged[class] = slices.Contains(judged, classes[class])
	}
	highest := int32(0)
	for i := range ticket {
		if ticket[i].Seen {
			continue
		}
		if found := m.weigh(&ticket[i], &isJudged); found > highest {
			highest, passage = found, append(passage[:0], i)
		}
	}
	return float64(highest) / nat, passage
}

type classSet [len(classes)]bool

// maxWords is the length of the longest passage.
const maxWords = 16

// weigh returns the highest odds of a sentence's passages, or 0. A passage ends
// with its line, or at a colon, so that a form's labels do not outweigh its answers.
func (m *Model) weigh(s *indicator.Sentence, judged *classSet) (highest int32) {
	var (
		p   tally
		end int
	)
	for w := range words(s.Text) {
		if p.words == maxWords || s.StartsLineAt(w.Start) || strings.Contains(s.Text[end:w.Start], ": ") {
			highest, p = max(highest, p.odds(judged)), tally{}
		}
		u := usage{normal: w.Of(s.Text), written: s.Written(w.Span), first: p.words == 0, inSubject: s.Field == 0}
		if w.script == latin && !isLookalike(u.written) {
			p.latin.add(m.leadsOf(u))
		} else {
			p.otherScript += scriptEvidence(u, w.script)
		}
		p.words, end = p.words+1, w.End
	}
	return max(highest, p.odds(judged))
}

// A tally adds up the words of one passage.
type tally struct {
	words       int
	latin       leadSum
	otherScript int32
}

// These are prior log-odds. Odd words in English are common, and one of the many minor languages fits most by chance.
const (
	signatureCost = 1 * nat // against a passage's being a signature
	minorCost     = 3 * nat // against a minor language, where the alternative is English or a signature
	loneWordCost  = 6 * nat // against a passage of one word being foreign
)

// odds returns the log-odds that the passage is foreign.
func (p *tally) odds(judged *classSet) int32 {
	if p.words == 0 {
		return 0
	}
	const never = math.MinInt32 / 2
	plain, accepted := p.latin.of(signatures)-signatureCost, int32(never) // the best of those that are judged
	major, minor := int32(never), int32(never)                            // and of those that are not
	for class := other; class < len(classes); class++ {
		switch score := p.latin.of(uint(class)); {
		case judged[class] && class == english:
			plain = max(plain, score)
		case judged[class]:
			accepted = max(accepted, score)
		case isMinor(class):
			minor = max(minor, score)
		default:
			major = max(major, score)
		}
	}
	odds := min(max(major, minor-minorCost)-plain, max(major, minor)-accepted)
	if p.words == 1 {
		odds -= loneWordCost
	}
	return max(odds, p.otherScript)
}

package quickre

import (
	"regexp/syntax"
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/base/lists"
)

// The most strings that are looked for in place of a character class, and of a sequence.
const largestClass, mostSpellings = 16, 64

// A clue reports whether a folded text holds the strings that a match would need.
type clue func(folded string) bool

func clueOf(re *syntax.Regexp) clue {
	if all := spellings(re); all != nil {
		return holdsOneOf(all)
	}
	switch {
	case re.Op == syntax.OpRepeat && re.Sub[0].Op == syntax.OpLiteral:
		return holdsOneOf([]string{strings.Repeat(spellings(re.Sub[0])[0], re.Min)})
	case re.Op == syntax.OpCapture, re.Op == syntax.OpPlus, re.Op == syntax.OpRepeat && re.Min > 0:
		return clueOf(re.Sub[0])
	case re.Op == syntax.OpAlternate:
		options := lists.Map(re.Sub, clueOf)
		return func(s string) bool { return slices.ContainsFunc(options, func(c clue) bool { return c(s) }) }
	case re.Op == syntax.OpConcat:
		parts := cluesOfSequence(re.Sub)
		return func(s string) bool { return !slices.ContainsFunc(parts, func(c clue) bool { return !c(s) }) }
	default:
		return func(string) bool { return true }
	}
}

func holdsOneOf(spellings []string) clue {
	return func(s string) bool {
		return slices.ContainsFunc(spellings, func(one string) bool { return strings.Contains(s, one) })
	}
}

// cluesOfSequence joins the spellings of neighbours, since a longer string is a rarer one.
func cluesOfSequence(parts []*syntax.Regexp) (clues []clue) {
	run := []string{""}
	for _, part := range parts {
		own := spellings(part)
		switch joined := product(run, own); {
		case joined != nil:
			run = joined
		case own != nil:
			clues, run = append(clues, holdsOneOf(run)), own
		default:
			clues, run = append(clues, holdsOneOf(run), clueOf(part)), []string{""}
		}
	}
	return append(clues, holdsOneOf(run))
}

// spellings returns every string that a pattern can match, folded, or nil if there are too many.
func spellings(re *syntax.Regexp) (all []string) {
	switch re.Op {
	case syntax.OpLiteral:
		return []string{fold(string(re.Rune))}
	case syntax.OpEmptyMatch, syntax.OpWordBoundary, syntax.OpBeginLine, syntax.OpEndLine:
		return []string{""}
	case syntax.OpCharClass:
		for bounds := range slices.Chunk(re.Rune, 2) {
			if len(all)+int(bounds[1]-bounds[0]) >= largestClass {
				return nil
			}
			for r := bounds[0]; r <= bounds[1]; r++ {
				all = append(all, fold(string(r)))
			}
		}
	case syntax.OpQuest, syntax.OpCapture, syntax.OpAlternate:
		if re.Op == syntax.OpQuest {
			all = []string{""}
		}
		for _, option := range re.Sub {
			own := spellings(option)
			if own == nil {
				return nil
			}
			all = append(all, own...)
		}
	case syntax.OpConcat:
		all = []string{""}
		for _, part := range re.Sub {
			all = product(all, spellings(part))
		}
	default:
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// product returns each head with each tail, or nil if they are too many.
func product(heads, tails []string) (joined []string) {
	if len(heads)*len(tails) > mostSpellings {
		return nil
	}
	for _, head := range heads {
		for _, tail := range tails {
			joined = append(joined, head+tail)
		}
	}
	return joined
}

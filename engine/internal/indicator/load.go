package indicator

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync/atomic"

	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/engine/internal/pattern"
	"deskwall.example/deskwall/internal/usererr"
)

// A Set is the compiled indicators of a pack. It is safe for concurrent use.
type Set struct {
	Indicators []*Indicator          // those that a verdict rests on, by id
	Actions    []*Indicator          // those of KindAction, by id
	Defined    map[string]*Indicator // all of them, also those that are switched off
	Lists      map[string]List
	Clauses    *ClauseGrammar
	Triage     *Triage
	Replies    *Replies
	Exceptions []*Exception

	grammar
	own       []*pattern.Pattern // those that the engine makes of word lists
	prefilter *pattern.Prefilter
	// followUpFilter is for the lists that are needed only once another has matched.
	// They are made of everyday words, which would slow the reading of every sentence.
	followUpFilter *pattern.Prefilter
	wordFilter     *pattern.Prefilter // for abbreviation, which is tried on single words
	lastThread     *atomic.Pointer[thread]
}

// grammar is what the engine itself must know about the language. Like all
// vocabulary, it comes from the pack's word lists.
type grammar struct {
	abbreviation, boilerplate, quoteMarker, negation *pattern.Pattern
	notice, noticeSign, allClear, label, surname     *pattern.Pattern

	reportSign, advice, check, staffInstruction, statementBreak *pattern.Pattern // of the follow-up filter
}

// Load compiles the word lists and indicators of a pack. The error joins all of
// their mistakes. Beside it the set holds what was sound, or is nil.
func Load(p *pack.Pack) (*Set, error) { return load(p, decodePrecompiled(precompiledFile)) }

func load(p *pack.Pack, ready precompiled) (*Set, error) {
	rules, duplicates := readRules(decodeAll(p.Files(pack.Indicator), ready.Rules))
	set := &Set{lastThread: new(atomic.Pointer[thread]), Lists: ownLists(rules)}
	err := mergeLists(set.Lists, decodeAll(p.Files(pack.WordLists), ready.Lists))
	if err != nil {
		return nil, err
	}
	known := pattern.Known{Compiles: isBuiltIn(p), Network: ready.Networks.decode}
	compiler, badEntries := pattern.NewLazyCompiler(set.Entries(), known)
	forActions, forTriage, forFollowUps := compiler.Fork(), compiler.Fork(), compiler.Fork()
	set.grammar = compileGrammar(set.compileWith(compiler, &err), set.compileWith(forFollowUps, &err))
	forWords := compiler.Fork()
	set.abbreviation = set.compileWith(forWords, &err)(`^{{abbreviations}}$`)
	set.followUpFilter, set.wordFilter = forFollowUps.Prefilter(), forWords.Prefilter()
	clauses := compileClauseGrammar(set.compileWith(forActions, &err))
	set.Triage = newTriage(set.compileWith(forTriage, &err))
	forReplies := compiler.Fork()
	set.Replies = newReplies(set.compileWith(forReplies, &err))
	if err != nil {
		return nil, errors.Join(badEntries, err)
	}
	apart := map[string]*pattern.Compiler{KindAction: forActions, KindTriage: forTriage, KindReply: forReplies}
	err = set.loadIndicators(p, rules, func(kind string) *pattern.Compiler { return cmp.Or(apart[kind], compiler) })
	err = errors.Join(err, set.loadExceptions(p.Setting("exceptions"), compiler))
	set.Triage.set.prefilter = forTriage.Prefilter()
	set.Replies.set.prefilter = forReplies.Prefilter()
	set.prefilter, set.Clauses = compiler.Prefilter(), clauses.over(set.Actions, forActions.Prefilter())
	return set, errors.Join(badEntries, duplicates, err, set.checkTriage(p), set.readLikes())
}

// isBuiltIn returns a function that tells the patterns which no overlay has supplied.
func isBuiltIn(p *pack.Pack) func(pattern.Source) bool {
	overlaid := make(map[string]bool)
	for _, file := range p.All() {
		if file.Overlay {
			overlaid[file.Name] = true
		}
	}
	return func(s pattern.Source) bool { return !overlaid[s.At.File] }
}

func compileGrammar(compile, compileFollowUp func(string) *pattern.Pattern) grammar {
	return grammar{
		boilerplate:      compile(`{{boilerplate}}`),
		quoteMarker:      compile(`{{quote_markers}}`),
		negation:         compile(`{{negators}}(?:[*_]{0,2} {{negation_fillers}}){0,5}$`),
		staffInstruction: compileFollowUp(`{{staff_instructions}}`),
		notice:           compile(`{{notices}}`),
		noticeSign:       compile(`{{notice_signs}}`),
		reportSign:       compileFollowUp(`{{report_signs}}`),
		advice:           compileFollowUp(`{{general_advice}}`),
		allClear:         compile(`{{all_clears}}`),
		check:            compileFollowUp(`{{checks_made}}`),
		label:            compile(`{{names_and_tags}}`),
		statementBreak:   compileFollowUp(statementBreak),
		surname:          compile(`{{alarming_surnames}}`),
	}
}

// compileWith returns a function for the patterns that the engine itself makes
// of word lists. It keeps a failure in err.
func (s *Set) compileWith(compiler *pattern.Compiler, err *error) func(string) *pattern.Pattern {
	return func(source string) *pattern.Pattern {
		compiled, failure := compiler.Compile(pattern.Source{
			Text: source, At: usererr.Position{File: "indicators/lists"},
		})
		s.own, *err = append(s.own, compiled), cmp.Or(*err, failure)
		return compiled
	}
}

func (s *Set) loadIndicators(p *pack.Pack, rules []ruleFile, compilerFor func(kind string) *pattern.Compiler) error {
	var errs []error
	s.Defined = make(map[string]*Indicator)
	for _, file := range rules {
		in, err := parse(file, compilerFor)
		errs, in.broken = append(errs, err), err != nil
		if in.ID != "" {
			s.Defined[in.ID] = in
		}
	}
	disabled, err := p.Disabled()
	errs = append(errs, err)
	for _, id := range slices.Sorted(maps.Keys(disabled)) {
		errs = append(errs, s.Check(id, disabled[id]))
	}
	for _, id := range slices.Sorted(maps.Keys(s.Defined)) {
		switch _, off := disabled[id]; {
		case off || s.Defined[id].broken:
		case s.Defined[id].Kind == KindAction:
			s.Actions = append(s.Actions, s.Defined[id])
		case s.Defined[id].Kind == KindTriage:
			s.Triage.Signals = append(s.Triage.Signals, s.Defined[id])
		case s.Defined[id].Kind == KindReply:
			s.Replies.Rules = append(s.Replies.Rules, s.Defined[id])
		default:
			s.Indicators = append(s.Indicators, s.Defined[id])
		}
	}
	return errors.Join(errs...)
}

// Unfiltered returns the set without its prefilter, so that every pattern is tried on every
// sentence. It finds the same, and is the baseline for tests and benchmarks.
func (s *Set) Unfiltered() *Set {
	plain := *s
	plain.prefilter, plain.followUpFilter, plain.wordFilter = nil, nil, nil
	plain.lastThread = new(atomic.Pointer[thread])
	return &plain
}

// Check returns an error if a setting names an indicator that does not exist,
// which would otherwise switch a rule off without a word.
func (s *Set) Check(id string, namedAt usererr.Position) error {
	if s.Defined[id] != nil {
		return nil
	}
	return namedAt.Errorf("there is no indicator %s", usererr.Quote(id)).
		WithHint(usererr.Suggest(id, slices.Sorted(maps.Keys(s.Defined)))).Coded("unknown-indicator")
}

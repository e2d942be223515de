package scorer

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/engine/internal/text"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/base/strictyaml"
	"deskwall.example/deskwall/internal/usererr"
)

// A Lexicon is the vocabulary that the scorer is given, as opposed to what it learns.
type Lexicon struct {
	dictionary
	phrases []*phrase // by the number of their first token
}

// A phrase is a node in a trie of stems.
type phrase struct {
	longer map[token]*phrase
	// A cue is an idea that many words express, such as a stranger or a payment.
	// It carries what was learned of one of them over to the others.
	cues    []token
	negates bool
}

// cueFile is cues.yaml as written. An entry is any number of phrases, with commas between them.
type cueFile struct {
	Negators []strictyaml.String            `yaml:"negators"`
	Cues     map[string][]strictyaml.String `yaml:"cues"`
}

var validName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,63}$`)

// LoadLexicon reads the cues of a pack. An overlay's add to the built-in ones.
func LoadLexicon(p *pack.Pack) (*Lexicon, error) {
	l := &Lexicon{dictionary: newDictionary()}
	for _, file := range p.Files(pack.Cues) {
		var written cueFile
		if err := file.Decode(&written); err != nil {
			return nil, err
		}
		if err := l.add(file.Name, written.Negators, func(p *phrase) { p.negates = true }); err != nil {
			return nil, err
		}
		for _, name := range slices.Sorted(maps.Keys(written.Cues)) {
			if !validName.MatchString(name) {
				return nil, usererr.Position{File: file.Name}.Errorf("bad cue name %s",
					usererr.Quote(name)).WithHint("use lower-case letters, digits and underscores")
			}
			if err := l.add(file.Name, written.Cues[name], l.intern(cueMark+name).mark); err != nil {
				return nil, err
			}
		}
	}
	return l, nil
}

func (t token) mark(p *phrase) {
	if !slices.Contains(p.cues, t) {
		p.cues = append(p.cues, t)
	}
}

func (l *Lexicon) add(file string, entries []strictyaml.String, mark func(*phrase)) error {
	for _, entry := range entries {
		if strings.ContainsAny(entry.Value, `(){}[]|?*~\`) {
			return entry.In(file).Errorf("%s is a pattern", usererr.Quote(entry.Value)).
				WithHint("cues are plain words and phrases, with commas between them")
		}
		for written := range strings.SplitSeq(text.Normalise(entry.Value).Text, ",") {
			switch words := stems(written); {
			case slices.Equal(words, []string{number}):
				return entry.In(file).Errorf("%s would match every number and code",
					usererr.Quote(strings.TrimSpace(written))).WithHint("remove it, or put a word beside it")
			case len(words) > 0:
				mark(l.insert(lists.Map(words, l.intern)))
			}
		}
	}
	return nil
}

func (l *Lexicon) insert(words []token) *phrase {
	l.phrases = append(l.phrases, make([]*phrase, len(l.names)-len(l.phrases))...)
	if l.phrases[words[0]/2] == nil {
		l.phrases[words[0]/2] = new(phrase)
	}
	p := l.phrases[words[0]/2]
	for _, word := range words[1:] {
		if p.longer == nil {
			p.longer = make(map[token]*phrase)
		}
		if p.longer[word] == nil {
			p.longer[word] = new(phrase)
		}
		p = p.longer[word]
	}
	return p
}

// longestPhrase returns the longest listed phrase that words start with, and its
// length. So "virus scan" can mean something other than "virus".
func (l *Lexicon) longestPhrase(words []token) (found *phrase, length int) {
	if int(words[0]/2) >= len(l.phrases) {
		return nil, 0
	}
	for i, p := 1, l.phrases[words[0]/2]; p != nil; i, p = i+1, p.longer[words[i]] {
		if p.negates || len(p.cues) > 0 {
			found, length = p, i
		}
		if i == len(words) {
			break
		}
	}
	return found, length
}

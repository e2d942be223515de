package indicator

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/engine/internal/pattern"
	"deskwall.example/deskwall/engine/internal/text"
	"deskwall.example/deskwall/internal/base/strictyaml"
	"deskwall.example/deskwall/internal/usererr"
)

// A List is a word list as it is in force.
type List struct {
	Description string
	Entries     []pattern.Source
	At          usererr.Position
	InRule      bool // it stands in its rule's file, and no file of lists has changed it
}

// ownLists returns the lists that stand in the files of some rules, by their full names.
func ownLists(rules []ruleFile) map[string]List {
	lists := make(map[string]List)
	for _, rule := range rules {
		id := rule.doc.ID.Value
		for key, written := range rule.doc.Lists {
			list := List{Description: written.Description, At: key.In(rule.Name), InRule: true}
			for _, entry := range written.Entries {
				source := entry.source(rule.Name, id)
				if source.Text == "{{"+key.Value+"}}" { // it extends the shared list of its name
					source.Owner = ""
				}
				list.Entries = append(list.Entries, source)
			}
			lists[pattern.FullName(id, key.Value)] = list
		}
	}
	return lists
}

// mergeLists adds the lists of some files. Each replaces a rule's or a built-in one of its name.
// An entry that is that very name, '{{opened}}' in opened, keeps the entries that it had.
func mergeLists(lists map[string]List, files []*decoded[writtenLists]) error {
	var errs []error
	definedIn := make(map[string]pack.File)
	for _, file := range files {
		written := file.doc
		errs = append(errs, file.err)
		for _, key := range slices.SortedFunc(maps.Keys(written),
			func(a, b strictyaml.String) int { return a.Line - b.Line }) {
			name := key.Value
			if earlier, known := definedIn[name]; known && earlier.Overlay == file.Overlay {
				errs = append(errs, key.In(file.Name).Errorf("word list %q is also in %s", name, earlier.Name).
					WithHint("merge the two, or rename one").Coded("duplicate-list"))
			}
			old, replaces := lists[name]
			list := List{
				Description: cmp.Or(written[key].Description, old.Description), At: key.In(file.Name),
				Entries: make([]pattern.Source, 0, len(written[key].Entries)),
			}
			owner, itself := name, "{{"+name+"}}"
			if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
				owner = name[:dot]
			}
			for _, entry := range written[key].Entries {
				source := entry.source(file.Name, owner)
				if replaces && source.Text == itself && len(source.Guards) == 0 {
					list.Entries = append(list.Entries, old.Entries...)
				} else {
					list.Entries = append(list.Entries, source)
				}
			}
			lists[name], definedIn[name] = list, file.File
		}
	}
	return errors.Join(errs...)
}

// Entries returns the entries of every list.
func (s *Set) Entries() pattern.Lists {
	entries := make(pattern.Lists, len(s.Lists))
	for name, list := range s.Lists {
		entries[name] = list.Entries
	}
	return entries
}

// Users returns the rules that use each list, also by way of another list, in the order of their ids.
// A nil rule comes first, and stands for the engine itself.
func (s *Set) Users() map[string][]*Indicator {
	users, entries := make(map[string][]*Indicator), s.Entries()
	named := make(map[string][]string, len(entries))
	for name, list := range entries {
		for _, entry := range list {
			named[name] = append(named[name], entries.NamedIn(entry)...)
		}
	}
	var note func(names []string, user *Indicator)
	note = func(names []string, user *Indicator) {
		for _, name := range names {
			if !slices.Contains(users[name], user) {
				users[name] = append(users[name], user)
				note(named[name], user)
			}
		}
	}
	for _, p := range s.own {
		note(entries.NamedIn(p.Source), nil)
	}
	for _, id := range slices.Sorted(maps.Keys(s.Defined)) {
		for _, p := range s.Defined[id].patterns() {
			note(entries.NamedIn(p.Source), s.Defined[id])
		}
	}
	return users
}

// Holding returns, by list, the entries that have a word or phrase in them, or are patterns that match it.
func (s *Set) Holding(word string) map[string][]pattern.Source {
	const stem = 3 // letters that a pattern must spell out, so that \w+ does not hold every word
	word = text.Normalise(word).Text
	compiler, _ := pattern.NewCompiler(s.Entries()) // loading has reported the mistakes in the lists
	holds := func(entry pattern.Source) bool {
		if strings.Contains(" "+entry.Text+" ", " "+word+" ") {
			return true
		}
		if entry.IsWords() || !strings.Contains(entry.Text, word[:min(len(word), stem)]) {
			return false
		}
		entry.Guards = nil
		p, err := compiler.Compile(entry)
		if err != nil {
			return false
		}
		match, _ := p.Find(word, 0, nil)
		return match != nil && match.Of(word) == word
	}
	found := make(map[string][]pattern.Source)
	for name, list := range s.Lists {
		for _, entry := range list.Entries {
			if holds(entry) {
				found[name] = append(found[name], entry)
			}
		}
	}
	return found
}

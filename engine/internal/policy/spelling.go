package policy

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"

	"deskwall.example/deskwall/engine/internal/text"
	"deskwall.example/deskwall/internal/usererr"
)

// clientFact matches the facts that are the name of a client.
var clientFact = regexp.MustCompile(`^input\.(?:.+\.)?(?:client|clients\.\*)$`)

// IsOfClient reports whether the fact is the name of a client.
func (c Comparison) IsOfClient() bool { return clientFact.MatchString(c.Fact) }

// A Spelling is how a pack writes the names of clients. Rego compares text byte for byte, so a rule
// holds for every spelling of a name only if it is given the pack's. The nil Spelling changes nothing.
type Spelling map[string]string

// Of returns a client's name as the pack writes it, or as it is if the pack does not.
func (s Spelling) Of(client string) string {
	if len(s) == 0 {
		return client
	}
	return cmp.Or(s[text.NameKey(client)], client)
}

func (s Spelling) add(name string) {
	const longest = 256
	if key := text.NameKey(name[:min(len(name), longest)]); key != "" && s[key] == "" {
		s[key] = name
	}
}

// Spell returns the pack's spelling, given the clients that its settings are known to name. Where the overlay's
// rules spell one client in several ways, they are compiled with one. It must be called before any is.
func (p *Policies) Spell(named []string) Spelling {
	s, compared := make(Spelling), slices.DeleteFunc(p.Comparisons(), func(c Comparison) bool {
		return !c.IsOfClient() || c.Partial
	})
	for _, c := range compared {
		named = append(named, c.Constant)
		if c.FromSettings && c.Case == "" { // these are not rewritten, so they come first
			s.add(c.Constant)
		}
	}
	// Any other text may reach a client through a function. One in lower case is more likely a key or a rule's name.
	inRules, inSettings := p.texts()
	for _, written := range append(inSettings, inRules...) {
		if written != strings.ToLower(written) {
			s.add(written)
		}
	}
	for _, written := range append(named, inRules...) {
		s.add(written)
	}
	p.respelt = make(map[usererr.Position]string)
	for _, c := range compared {
		if spelt := c.Case.Of(s.Of(c.Constant)); spelt != c.Constant && !c.FromSettings {
			p.respelt[c.At] = spelt
		}
	}
	return s
}

// texts returns the strings of the overlay's rules, and those of the settings.
func (p *Policies) texts() (inRules, inSettings []string) {
	collect := func(into *[]string) func(*ast.Term) bool {
		return func(term *ast.Term) bool {
			if written, isText := term.Value.(ast.String); isText {
				*into = append(*into, string(written))
			}
			return false
		}
	}
	modules, _ := p.overlayModules() // Check reports a mistake
	for _, module := range modules {
		if module != nil {
			ast.WalkTerms(module, collect(&inRules))
		}
	}
	if root, _ := storage.ReadOne(context.Background(), p.data, nil); root != nil { // the root is always there
		ast.WalkTerms(ast.NewTerm(root.(ast.Value)), collect(&inSettings))
	}
	return inRules, inSettings
}

// respell returns a module that writes each client as [Policies.Spell] does.
func (p *Policies) respell(module *ast.Module) *ast.Module {
	if len(p.respelt) == 0 || !p.isOverlay(module) {
		return module
	}
	module = module.Copy()
	var names []*ast.Term
	ast.WalkTerms(module, func(term *ast.Term) bool {
		if _, isText := term.Value.(ast.String); isText && p.respelt[position(term.Location)] != "" {
			names = append(names, term)
		}
		return false
	})
	for _, name := range names {
		name.Value = ast.String(p.respelt[position(name.Location)])
	}
	// This builds each set and object anew, and so hashes the new names. It works in place, and cannot fail.
	_, _ = ast.Transform(ast.NewGenericTransformer(func(node any) (any, error) { return node, nil }), module)
	return module
}

// Package policy runs a pack's Rego in a sandboxed, embedded OPA.
//
// A policy cannot reach the network or the clock, its input is type-checked
// against a Go struct, and whatever is not exactly one well-formed decision is
// an error, so that a slip in a rule can never read as consent.
package policy

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/internal/usererr"
)

// library is the package, with those below it, that every decision may import.
const library = "deskwall.lib"

// Policies are the Rego and the settings of one pack. Nothing is parsed or
// compiled until it is needed, or until [Policies.Check].
type Policies struct {
	parsed       []func() (*ast.Module, error) // by file
	data         storage.Store
	capabilities *ast.Capabilities
	overlaid     bool // some of the Rego is not the built-in pack's
	files        []pack.File
	respelt      map[usererr.Position]string // the names of clients in rules, as they are compiled
	declared     map[string]func() error     // compiles the package of that name
}

// New returns the policies in some files.
func New(files []pack.File, settings []byte) *Policies {
	p := &Policies{
		data:         inmem.NewFromReaderWithOpts(bytes.NewReader(settings), inmem.OptReturnASTValuesOnRead(true)),
		capabilities: sandbox(),
		overlaid:     slices.ContainsFunc(files, func(f pack.File) bool { return f.Overlay }),
		files:        files,
		declared:     make(map[string]func() error),
	}
	for _, file := range files {
		p.parsed = append(p.parsed, sync.OnceValues(func() (*ast.Module, error) { return p.parse(file) }))
	}
	return p
}

// Check compiles every declared package, and joins the mistakes. A file in any
// other package but the library is one, since its rules would never be asked.
// A package that an overlay has not changed is known to be sound, and is left until it is needed.
func (p *Policies) Check() error {
	if !p.overlaid {
		return nil
	}
	modules, err := p.overlayModules()
	if err != nil {
		return err
	}
	var errs []error
	packages := slices.Sorted(maps.Keys(p.declared))
	for _, module := range modules {
		if name := packageOf(module); p.declared[name] == nil && !inLibrary(module) {
			errs = append(errs, position(module.Package.Location).Errorf("no decision reads package %s", name).
				WithHint(usererr.Suggest(name, append(slices.Clone(packages), library))).Coded("rego-package"))
		}
	}
	changesAll := slices.ContainsFunc(modules, inLibrary) ||
		slices.ContainsFunc(p.files, func(f pack.File) bool { return f.Replaces })
	for _, name := range packages {
		if !changesAll && !slices.ContainsFunc(modules, func(m *ast.Module) bool { return packageOf(m) == name }) {
			continue
		}
		// Each package is compiled with the library, whose mistakes are to be told once.
		for _, mistake := range usererr.Split(p.declared[name]()) {
			if !slices.ContainsFunc(errs, func(told error) bool { return told.Error() == mistake.Error() }) {
				errs = append(errs, mistake)
			}
		}
	}
	return errors.Join(errs...)
}

// modulesOf parses the files that are wanted.
func (p *Policies) modulesOf(wanted func(pack.File) bool) (modules []*ast.Module, _ error) {
	var errs []error
	for i, file := range p.files {
		if wanted(file) {
			module, err := p.parsed[i]()
			modules, errs = append(modules, module), append(errs, err)
		}
	}
	return modules, errors.Join(errs...)
}

func (p *Policies) modules() ([]*ast.Module, error) {
	return p.modulesOf(func(pack.File) bool { return true })
}

func (p *Policies) overlayModules() ([]*ast.Module, error) {
	return p.modulesOf(func(f pack.File) bool { return f.Overlay })
}

// modulesFor returns those of one package and of the library. The built-in files
// are formatted, so their packages can be told without parsing them.
func (p *Policies) modulesFor(name string) ([]*ast.Module, error) {
	modules, err := p.modulesOf(func(f pack.File) bool {
		return f.Overlay || strings.Contains(f.Content, "package "+name+"\n") ||
			strings.Contains(f.Content, "package "+library)
	})
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(modules, func(m *ast.Module) bool { return packageOf(m) != name && !inLibrary(m) }), nil
}

func (p *Policies) parseAll(files []pack.File) ([]*ast.Module, error) {
	modules, errs := make([]*ast.Module, len(files)), make([]error, len(files))
	for i, file := range files {
		modules[i], errs[i] = p.parse(file)
	}
	return modules, errors.Join(errs...)
}

func (p *Policies) parse(file pack.File) (*ast.Module, error) {
	module, err := ast.ParseModuleWithOpts(file.Name, file.Content, ast.ParserOptions{Capabilities: p.capabilities})
	if err != nil {
		return nil, usererr.Split(withHints(err))[0] // the rest follow from the first
	}
	return module, nil
}

// unboundedBuiltins are the built-ins of which one short call can fill the memory, and cannot be stopped.
var unboundedBuiltins = []*ast.Builtin{
	ast.BitsShiftLeft, ast.RenderTemplate, ast.ReachablePathsBuiltin, ast.NetCIDRExpand,
}

func sandbox() *ast.Capabilities {
	capabilities := ast.CapabilitiesForThisVersion()
	capabilities.Builtins = slices.DeleteFunc(slices.Clone(capabilities.Builtins), func(b *ast.Builtin) bool {
		return b.Nondeterministic ||
			slices.ContainsFunc(unboundedBuiltins, func(r *ast.Builtin) bool { return r.Name == b.Name })
	})
	capabilities.AllowNet = []string{} // nil would allow every host
	return capabilities
}

func (p *Policies) isOverlay(module *ast.Module) bool {
	return slices.ContainsFunc(p.files, func(f pack.File) bool {
		return f.Overlay && f.Name == module.Package.Location.File
	})
}

func packageOf(module *ast.Module) string {
	return strings.TrimPrefix(module.Package.Path.String(), "data.")
}

func inLibrary(module *ast.Module) bool {
	return strings.HasPrefix(packageOf(module)+".", library+".")
}

func position(at *ast.Location) usererr.Position {
	if at == nil {
		return usererr.Position{File: "rego"}
	}
	return usererr.Position{File: at.File, Line: at.Row, Column: at.Col}
}

// withHints turns OPA's errors into problems with hints.
func withHints(err error) error {
	all, ok := errors.AsType[ast.Errors](err)
	if !ok {
		return err
	}
	problems := make([]error, len(all))
	for i, one := range all {
		problems[i] = problemOf(one)
	}
	return errors.Join(problems...)
}

func problemOf(err *ast.Error) *usererr.Problem {
	problem := position(err.Location).Errorf("%s", err.Message)
	switch details := err.Details.(type) {
	case *ast.RefErrInvalidDetail:
		var fields []string
		for _, field := range details.OneOf {
			fields = append(fields, strings.Trim(field.String(), `"`))
		}
		return problem.WithHint(usererr.Suggest(strings.Trim(details.Ref[details.Pos].String(), `"`), fields)).
			Coded("rego-unknown-field")
	case *ast.ParserErrorDetail:
		return problem.WithHint(fmt.Sprintf("policies are Rego v1; the line is: %.200s",
			strings.TrimSpace(details.Line))).Coded("rego-syntax")
	}
	switch name, _ := strings.CutPrefix(err.Message, "undefined function "); {
	case ast.BuiltinMap[name] != nil:
		return problem.WithHint("policies cannot use the network, the clock, " +
			"chance, or a built-in that could run without end").Coded("rego-forbidden")
	case err.Code == ast.ParseErr:
		return problem.WithHint("policies are Rego v1: write rules as name contains value if { ... }").
			Coded("rego-syntax")
	default:
		return problem.WithHint("check the names, and that each variable is given a value").Coded("rego-compile")
	}
}

package policy

import (
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Reads reports whether the policy could look at a field of its input. A field
// that it cannot see may be left out, so that more calls share a cached decision.
func (q *Query[In, Out]) Reads(field string) bool {
	read := q.fieldsRead()
	return read.all || read.named[field]
}

// inputFields are those that some modules name, or all if they use the input in any other way.
type inputFields struct {
	all   bool
	named map[string]bool
}

func (p *Policies) fieldsReadBy(name string) func() inputFields {
	return sync.OnceValue(func() inputFields {
		modules, err := p.modulesFor(name)
		read := inputFields{all: err != nil, named: map[string]bool{}}
		for _, module := range modules {
			read.add(module)
		}
		return read
	})
}

func (f *inputFields) add(node any) {
	ast.NewGenericVisitor(func(x any) (skip bool) {
		switch x := x.(type) {
		case ast.Var:
			f.all = f.all || x.Equal(ast.InputRootDocument.Value)
		case ast.Ref:
			if len(x) < 2 || !x.HasPrefix(ast.InputRootRef) {
				return false
			}
			if field, ok := x[1].Value.(ast.String); ok {
				f.named[string(field)] = true
				for _, index := range x[2:] {
					f.add(index)
				}
				return true
			}
		}
		return false
	}).Walk(node)
}

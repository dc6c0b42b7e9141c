package flow

import (
	"fmt"
	"go/types"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// A Fact tells other packages what a function does, or what a variable or field holds.
type Fact struct {
	Contract contract.Contract
	Produces bool   // see [text.Summary.Produces]
	Consumes bool   // see [text.Summary.Consumes]
	Summary  []byte // read only by the few packages that make such a call
}

// AFact marks the type as a fact.
func (*Fact) AFact() {}

func (f *Fact) String() string { return fmt.Sprintf("%v %s", f.Contract, f.Summary) }

type importedFact struct {
	Fact
	summary *text.Summary
}

var noFact importedFact

func (p *program) importFact(obj types.Object) *importedFact {
	if obj.Pkg() == nil || obj.Pkg() == p.pass.Pkg {
		return &noFact
	}
	imported, known := p.imported[obj]
	if !known {
		imported = new(importedFact)
		if !p.pass.ImportObjectFact(obj, &imported.Fact) {
			imported = &noFact
		}
		p.imported[obj] = imported
	}
	return imported
}

func (p *program) importSummary(obj types.Object) *text.Summary {
	imported := p.importFact(obj)
	if imported.summary == nil && imported.Summary != nil {
		imported.summary = text.Unmarshal(imported.Summary)
	}
	return imported.summary
}

// Export publishes the summaries of the package. The function quiet returns
// the rules that are settled at a site, so that no other package reports them again.
func (r *Result) Export(quiet func(text.Site) string) {
	p := r.program
	for obj, c := range p.options.Declared {
		p.pass.ExportObjectFact(obj, &Fact{Contract: c})
	}
	if p.ssa == nil {
		return
	}
	for _, obj := range p.exportedObjects() {
		if s := p.exportedSummary(obj); s != nil && s.IsTelling() && p.options.Declared[obj] == nil {
			name := p.pass.Pkg.Name() + "." + obj.Name()
			if fn, ok := obj.(*types.Func); ok {
				name = displayName(fn)
			}
			p.pass.ExportObjectFact(obj, &Fact{Produces: s.Produces(), Consumes: s.Consumes(), Summary: text.Marshal(s, name, quiet)})
		}
	}
}

// exportedObjects returns the functions, variables and interface methods that others can name.
func (p *program) exportedObjects() (objects []types.Object) {
	for _, u := range p.units {
		if u.level != 0 {
			objects = append(objects, u.defines()...)
		}
	}
	scope := p.pass.Pkg.Scope()
	for _, name := range scope.Names() {
		if iface, ok := scope.Lookup(name).Type().Underlying().(*types.Interface); ok {
			for method := range iface.ExplicitMethods() {
				objects = append(objects, method)
			}
		}
	}
	return slices.DeleteFunc(objects, func(obj types.Object) bool {
		return !obj.Exported() || obj.Pkg() != p.pass.Pkg || text.InTest(p.pass.Fset, obj.Pos())
	})
}

// exportedSummary returns the summary of obj with nothing in it that only this package knows.
func (p *program) exportedSummary(obj types.Object) *text.Summary {
	var s *text.Summary
	switch obj := obj.(type) {
	case *types.Func:
		s = p.inferred(obj.Origin())
	case *types.Var:
		if p.isShared(obj) {
			s = &text.Summary{Results: []*text.Term{text.NewShared(sharedKey(obj))}}
		}
	}
	if s == nil {
		return nil
	}
	return s.Resolve(p.sharedValue)
}

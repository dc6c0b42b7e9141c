package model

import (
	"go/types"
	"slices"
	"sync"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
)

// kinds is the table of kinds by the symbols that its rows name.
var kinds = sync.OnceValue(func() map[string]kind.Kind {
	bySymbol := map[string]kind.Kind{}
	for k := range kind.All() {
		for _, name := range k.Row().From {
			bySymbol[name] = k
		}
	}
	return bySymbol
})

// aliasedKinds returns the kinds of the objects that a row names through another package than their own, such as os.DirEntry.Name.
func aliasedKinds(imports []*types.Package) map[types.Object]kind.Kind {
	aliased := map[types.Object]kind.Kind{}
	for name, k := range kinds() {
		path := contract.PackageOf(name)
		if i := slices.IndexFunc(imports, func(pkg *types.Package) bool { return pkg.Path() == path }); i >= 0 {
			aliased[contract.Find(imports[i], name)] = k
		}
	}
	return aliased
}

func seedOfKind(k kind.Kind) Seed {
	if k.Row().Witnesses == nil {
		return 0
	}
	return Generates
}

// ofKind returns text of a kind. It has a site only if it can be reported for lacking an escaper.
func ofKind(k kind.Kind, site *term.Site) *term.Term {
	if k.Row().Witnesses == nil {
		site = nil
	}
	return term.NewOfKind(k, site)
}

// generated returns the model of a function whose result is of a kind, and holds nothing of its arguments.
func generated(k kind.Kind) model {
	return func(c *Call) {
		for i, arg := range c.Args[c.Receivers():] {
			if !gotype.IsBasic(c.Signature.Params().At(i).Type(), types.IsNumeric) {
				c.Use(term.Identify, arg)
			}
		}
		c.returns(ofKind(k, c.Site()))
	}
}

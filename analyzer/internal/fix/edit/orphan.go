package edit

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
)

// inert lists the packages that a program is known not to import for what their initialisation does.
var inert = []string{
	"bytes", "context", "errors", "fmt", "io", "log", "log/slog", "net/http", "net/url", "os", "strconv", "strings", "time", contract.Codec,
}

// tieOrphanedImports finds the imports whose every use the changes remove. Of those
// changes, all but one leave a use behind. That one does the work of all, and removes the import.
func (p *plan) tieOrphanedImports() {
	remover := map[*ast.Ident]*Change{}
	for _, c := range p.changes {
		for _, id := range p.dropped(c) {
			if c.assumes != "" || c.replacesCallee { // any other only renames
				remover[id] = c
			}
		}
	}
	for _, spec := range p.file.Imports {
		if name := p.info.PkgNameOf(spec); name != nil {
			p.tie(spec, name, removersOfAll(p.importUses(p.file, name), remover))
		}
	}
}

func (p *plan) tie(spec *ast.ImportSpec, name *types.PkgName, removers []*Change) {
	if len(removers) == 0 {
		return
	}
	// A safe change must not bring an unsafe one along, so the last is unsafe if any is.
	removers = safeFirst(removers)
	last := removers[len(removers)-1]
	tied := p.with[last.start()]
	users := slices.DeleteFunc(slices.Clone(p.changes), func(c *Change) bool {
		return !slices.ContainsFunc(c.imports, func(n need) bool { return n.existing == name })
	})
	if last.assumes == "" && len(users) > 0 && users[0].assumes != "" {
		for _, user := range users {
			p.with[user.start()] = extra{refusal: "another fix removes the import that it needs, so fix that first"}
		}
		users = nil
	}
	switch {
	case len(users) > 0:
		tied.changes = append(tied.changes, users[0])
	case !slices.Contains(inert, name.Imported().Path()):
		tied.refusal = "it would remove the last use of an import, and with it what that package does at start"
	default:
		tied.changes, tied.imports, p.removed = append(tied.changes, removers...), append(tied.imports, spec), append(p.removed, spec)
	}
	p.with[last.start()] = tied
}

// removersOfAll returns the changes that remove the identifiers, or nil if one of those stays.
func removersOfAll(uses []*ast.Ident, remover map[*ast.Ident]*Change) (removers []*Change) {
	for _, use := range uses {
		if remover[use] == nil {
			return nil
		}
		removers = append(removers, remover[use])
	}
	return removers
}

// closure returns c with all that is tied to it, however indirectly.
func (p *plan) closure(c *Change) (all extra) {
	seen := map[token.Pos]bool{}
	for waiting := []*Change{c}; len(waiting) > 0; waiting = waiting[1:] {
		if c := waiting[0]; !seen[c.start()] {
			seen[c.start()] = true
			tied := p.with[c.start()]
			all = extra{append(all.changes, c), append(all.imports, tied.imports...), cmp.Or(all.refusal, tied.refusal)}
			waiting = append(waiting, tied.changes...)
		}
	}
	return all
}

package analyzer_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/urlencvet/urlencvet/"

// layers lists the packages from the bottom up, folder by folder. Each may import only those before it.
var layers = slices.Concat(
	[]string{"pct"},
	within("internal", "embedded escaper importpath outcome shorthand"),
	within("analyzer/internal/source", "symbol word gotype sibling"),
	within("analyzer/internal/spec", "place kind"),
	within("analyzer/internal/dataflow", "term variant page contract model decls interp trip"),
	within("analyzer/internal/fix", "edit remedy"),
	within("analyzer/internal/check", "directive story excuse audit rule explain"),
	within("analyzer/internal/testing", "snippet e2e"),
	[]string{"analyzer", "analyzer/golangci"},
)

func within(folder, names string) (paths []string) {
	for name := range strings.FieldsSeq(names) {
		paths = append(paths, folder+"/"+name)
	}
	return paths
}

// These know nothing of Go's syntax or types.
var plain = []string{"pct", "symbol", "word", "place", "kind", "term", "variant", "trip", "excuse"}

func TestImportsPointOneWay(t *testing.T) {
	t.Parallel()
	pkgs, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedImports}, module+"pct", module+"analyzer/...")
	if err != nil {
		t.Fatal(err)
	}
	for _, pkg := range pkgs {
		name := strings.TrimPrefix(pkg.PkgPath, module)
		for path := range pkg.Imports {
			if own, ok := strings.CutPrefix(path, module); ok && !slices.Contains(layers[:max(slices.Index(layers, name), 0)], own) {
				t.Errorf("%s imports %s, which is not below it", name, own)
			} else if !ok && slices.Contains(plain, pkg.Name) && (strings.Contains(path, ".") || path == "go/ast" || path == "go/types") {
				t.Errorf("%s imports %s", name, path)
			}
		}
	}
}

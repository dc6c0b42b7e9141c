package analyzer_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/urlencvet/urlencvet/"

// layers lists the packages from the bottom up. Each may import only those before it.
var layers = []string{
	"pct",
	"internal/embedded",
	"internal/escaper",
	"internal/importpath",
	"internal/outcome",
	"analyzer/internal/symbol",
	"analyzer/internal/word",
	"analyzer/internal/place",
	"analyzer/internal/kind",
	"analyzer/internal/term",
	"analyzer/internal/variant",
	"analyzer/internal/page",
	"analyzer/internal/gotype",
	"analyzer/internal/contract",
	"analyzer/internal/directive",
	"analyzer/internal/sibling",
	"analyzer/internal/trip",
	"analyzer/internal/story",
	"analyzer/internal/excuse",
	"analyzer/internal/api",
	"analyzer/internal/relevant",
	"analyzer/internal/flow",
	"analyzer/internal/fix",
	"analyzer/internal/remedy",
	"analyzer/internal/rule",
	"analyzer/internal/explain",
	"analyzer",
	"analyzer/golangci",
	"analyzer/internal/snippet",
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
			} else if !ok && slices.Contains(plain, strings.TrimPrefix(name, "analyzer/internal/")) && (strings.Contains(path, ".") || path == "go/ast" || path == "go/types") {
				t.Errorf("%s imports %s", name, path)
			}
		}
	}
}

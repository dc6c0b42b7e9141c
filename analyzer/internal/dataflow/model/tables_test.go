package model

import (
	"go/version"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// A row of the table of models may name a member for several packages, of which one has it.
func TestTablesNameRealSymbols(t *testing.T) {
	var rows [][]string
	for name := range kinds() {
		rows = append(rows, []string{name})
	}
	for _, row := range modelRows() {
		for member := range strings.FieldsSeq(row.members) {
			var names []string
			for path := range strings.FieldsSeq(row.packages) {
				names = append(names, path+"."+member)
			}
			rows = append(rows, names)
		}
	}
	pkgs, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, "std", contract.Codec)
	if err != nil {
		t.Fatal(err)
	}
	exists := func(name string) bool {
		return slices.ContainsFunc(pkgs, func(pkg *packages.Package) bool { return contract.Find(pkg.Types, name) != nil })
	}
	for _, names := range rows {
		isNewer := version.Lang(runtime.Version()) == "go1.26" && slices.Contains([]string{"strings.CutLast", "net/url.Values.Clone", "net/url.URL.Clone"}, names[0])
		isLibrary := !gotype.IsStandard(contract.PackageOf(names[0])) && !strings.HasPrefix(names[0], contract.Codec) // testdata/libraries runs those
		if !isNewer && !isLibrary && !slices.ContainsFunc(names, exists) {
			t.Errorf("there is no %s", strings.Join(names, " or "))
		}
	}
}

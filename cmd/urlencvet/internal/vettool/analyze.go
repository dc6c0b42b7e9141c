package vettool

import (
	"os"

	"golang.org/x/tools/go/analysis"
)

// analyze runs a, after the analyzers that it requires, and returns a's diagnostics.
func (u *unit) analyze(a *analysis.Analyzer, pkg *loadedPackage, facts *factStore) ([]analysis.Diagnostic, error) {
	var diagnostics []analysis.Diagnostic
	_, err := run(a, analysis.Pass{
		Fset:              pkg.fset,
		Files:             pkg.files,
		OtherFiles:        u.NonGoFiles,
		IgnoredFiles:      u.IgnoredFiles,
		Pkg:               pkg.types,
		TypesInfo:         pkg.info,
		TypesSizes:        pkg.sizes,
		Module:            u.Module,
		ReadFile:          os.ReadFile,
		Report:            func(d analysis.Diagnostic) { diagnostics = append(diagnostics, d) },
		ImportObjectFact:  facts.importObject,
		ExportObjectFact:  facts.exportObject,
		ImportPackageFact: facts.importPackage,
		ExportPackageFact: facts.exportPackage,
	})
	if err != nil {
		return nil, err
	}
	return diagnostics, facts.err
}

func run(a *analysis.Analyzer, pass analysis.Pass) (any, error) {
	pass.Analyzer = a
	pass.ResultOf = make(map[*analysis.Analyzer]any)
	for _, required := range a.Requires {
		result, err := run(required, pass)
		if err != nil {
			return nil, err
		}
		pass.ResultOf[required] = result
	}
	return a.Run(&pass)
}

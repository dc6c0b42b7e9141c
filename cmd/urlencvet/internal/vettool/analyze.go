package vettool

import (
	"os"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/internal/outcome"
)

// analyze returns the diagnostics of a, which requires no other analyzer and has facts only about objects.
func (u *unit) analyze(a *analysis.Analyzer, pkg *loadedPackage, facts *factStore) ([]outcome.Finding, error) {
	result, err := a.Run(&analysis.Pass{
		Analyzer:         a,
		Fset:             pkg.fset,
		Files:            pkg.files,
		OtherFiles:       u.NonGoFiles,
		IgnoredFiles:     u.IgnoredFiles,
		Pkg:              pkg.types,
		TypesInfo:        pkg.info,
		TypesSizes:       pkg.sizes,
		Module:           u.Module,
		ReadFile:         os.ReadFile,
		Report:           func(analysis.Diagnostic) {}, // the result has them all
		ImportObjectFact: facts.importObject,
		ExportObjectFact: facts.exportObject,
	})
	if err != nil {
		return nil, err
	}
	return result.(*outcome.Package).Findings, facts.err
}

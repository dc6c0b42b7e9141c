package outcome

import "golang.org/x/tools/go/analysis"

// These stand among a pass's results for the wishes of its driver. Only this module's own drivers can name them.
var explaining, distrusting = new(analysis.Analyzer), new(analysis.Analyzer)

// AskWhy makes the analyzer explain itself on a pass. That changes no verdict.
func AskWhy(pass *analysis.Pass) { pass.ResultOf = map[*analysis.Analyzer]any{explaining: true} }

// IsAskedWhy reports whether it is to.
func IsAskedWhy(pass *analysis.Pass) bool { return pass.ResultOf[explaining] != nil }

// DistrustExcluded says that the result will be reused whatever becomes of the files that build constraints leave out.
func DistrustExcluded(pass *analysis.Pass) {
	pass.ResultOf = map[*analysis.Analyzer]any{distrusting: true}
}

// DistrustsExcluded reports whether that was said.
func DistrustsExcluded(pass *analysis.Pass) bool { return pass.ResultOf[distrusting] != nil }

// IsDownloaded reports whether a pass is on a dependency, of which only the facts are wanted.
func IsDownloaded(pass *analysis.Pass) bool { return pass.Module != nil && pass.Module.Version != "" }

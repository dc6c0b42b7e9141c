package outcome

import (
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/internal/escaper"
)

// Wishes are what this module's own drivers can tell the analyzer.
type Wishes struct {
	Why bool // it is to explain itself, which changes no verdict
	// DistrustExcluded says that the result will be reused whatever becomes of the files that build constraints leave out.
	DistrustExcluded bool
	Escaper          *escaper.Func // that of the option, if the driver has looked it up
	// Survey is set by a driver that analyses a dependency only when one of its facts is asked for.
	Survey Survey
}

// A Survey tells what is known of an imported package without analysing it.
type Survey interface {
	// IsDependency reports whether the package is outside the standard library and the user's own code.
	IsDependency(*types.Package) bool
	// HasDirectives reports whether it may have a comment for this analyzer.
	HasDirectives(*types.Package) bool
	// Reaches reports whether it is, or imports directly or not, the package that a symbol or import path is about.
	Reaches(pkg *types.Package, symbol string) bool
}

// wishing stands for them among the results that a pass is given.
var wishing = new(analysis.Analyzer)

// Wish tells the analyzer the wishes for a pass.
func Wish(pass *analysis.Pass, wishes Wishes) {
	pass.ResultOf = map[*analysis.Analyzer]any{wishing: wishes}
}

// WishesFor returns them. Other drivers have none.
func WishesFor(pass *analysis.Pass) Wishes {
	wishes, _ := pass.ResultOf[wishing].(Wishes)
	return wishes
}

// IsDownloaded reports whether a pass is on a dependency, of which only the facts are wanted.
func IsDownloaded(pass *analysis.Pass) bool { return pass.Module != nil && pass.Module.Version != "" }

package outcome

import (
	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/internal/escaper"
)

// Wishes are what this module's own drivers can tell the analyzer.
type Wishes struct {
	Why bool // it is to explain itself, which changes no verdict
	// DistrustExcluded says that the result will be reused whatever becomes of the files that build constraints leave out.
	DistrustExcluded bool
	Escaper          *escaper.Func // that of the option, if the driver has looked it up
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

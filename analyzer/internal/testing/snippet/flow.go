package snippet

import (
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/decls"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/interp"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/sibling"
)

// Flow returns what the main package does with text.
func (p *Program) Flow() *interp.Result {
	pass := p.Main()
	apis := model.NewRegistry(pass, excuse.Names{}, nil, nil)
	return interp.Analyze(pass, apis, decls.Select(pass, apis), sibling.Of(pass))
}

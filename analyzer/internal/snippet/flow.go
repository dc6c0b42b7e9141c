package snippet

import (
	"github.com/urlencvet/urlencvet/analyzer/internal/api"
	"github.com/urlencvet/urlencvet/analyzer/internal/flow"
	"github.com/urlencvet/urlencvet/analyzer/internal/relevant"
	"github.com/urlencvet/urlencvet/analyzer/internal/sibling"
)

// Flow returns what the main package does with text.
func (p *Program) Flow() *flow.Result {
	pass := p.Main()
	apis := api.NewRegistry(pass, nil, nil)
	return flow.Analyze(pass, apis, relevant.Select(pass, apis, false), flow.Options{Siblings: sibling.Of(pass)})
}

// Package golangci registers urlencvet as a module plugin of golangci-lint v2.
// Import it for that effect alone.
package golangci

import (
	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer"
)

func init() { register.Plugin("urlencvet", newPlugin) }

// settings is the plugin's section of .golangci.yml. It has no counterpart of
// -related: golangci-lint would make an issue of each related position, and
// //nolint would not silence those.
type settings struct {
	Enable      []string `json:"enable"`
	Disable     []string `json:"disable"`
	Contracts   []string `json:"contracts"`
	Generated   bool     `json:"generated"`
	Tests       bool     `json:"tests"`
	UnsafeFixes bool     `json:"unsafe-fixes"`
	Escaper     string   `json:"escaper"`
}

type plugin struct{ analyzer *analysis.Analyzer }

func newPlugin(raw any) (register.LinterPlugin, error) {
	s, err := register.DecodeSettings[settings](raw)
	if err != nil {
		return nil, err
	}
	a, err := analyzer.New(analyzer.Config{
		Enable: s.Enable, Disable: s.Disable, Contracts: s.Contracts,
		Generated: s.Generated, Tests: s.Tests, UnsafeFixes: s.UnsafeFixes, Escaper: s.Escaper,
	})
	if err != nil {
		return nil, err
	}
	return plugin{a}, nil
}

func (p plugin) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	return []*analysis.Analyzer{p.analyzer, templateStamp()}, nil
}

func (plugin) GetLoadMode() string { return register.LoadModeTypesInfo }

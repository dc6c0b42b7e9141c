package driver

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
	"github.com/urlencvet/urlencvet/internal/importpath"
)

// contractSymbols returns the symbol of each -contract flag.
func (c *Checker) contractSymbols() (symbols []string) {
	for _, flag := range c.AnalyzerFlags {
		if row, ok := strings.CutPrefix(flag, "-contract="); ok {
			symbols = append(symbols, strings.Fields(row)[0])
		}
	}
	return symbols
}

func (n *node) hasContractFlag() bool {
	return slices.ContainsFunc(n.g.contractSymbols(), func(symbol string) bool { return importpath.Owns(n.PkgPath, symbol) })
}

func (g *graph) hasPackageOf(symbol string) bool {
	return slices.ContainsFunc(g.ordered, func(n *node) bool { return importpath.Owns(n.PkgPath, symbol) })
}

// checkContracts returns an error for a symbol that the checked packages do not lead to, unless another part of their modules does.
func (c *Checker) checkContracts(ctx context.Context, runs []*target.Run, symbols []string) error {
	for _, run := range runs {
		if len(symbols) == 0 {
			break
		}
		whole := target.Run{Dir: run.Dir, NoWorkspace: run.NoWorkspace, Patterns: []string{"all"}}
		pkgs, err := c.list(ctx, whole, packages.NeedName)
		if err != nil {
			return err
		}
		for _, pkg := range pkgs {
			symbols = slices.DeleteFunc(symbols, func(symbol string) bool { return importpath.Owns(pkg.PkgPath, symbol) })
		}
	}
	if len(symbols) > 0 && len(runs) > 0 {
		return fmt.Errorf("contract for %s: its package is nowhere in the build; a symbol begins with the whole import path", symbols[0])
	}
	return nil
}

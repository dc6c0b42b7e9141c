// Idle is a vet tool that does nothing, on singlechecker as it comes: the
// floor under any analyzer that is built the usual way.
package main

import (
	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/singlechecker"
)

// facts is switched off at link time, by -X main.facts=off.
var facts = "on"

type fact struct{}

func (*fact) AFact() {}

func main() {
	idle := &analysis.Analyzer{
		Name: "idle",
		Doc:  "do nothing",
		Run:  func(*analysis.Pass) (any, error) { return nil, nil },
	}
	if facts == "on" {
		idle.FactTypes = []analysis.Fact{new(fact)} // so it runs on dependencies too
	}
	singlechecker.Main(idle)
}

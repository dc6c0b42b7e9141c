// Urlencvet finds URL percent-encoding bugs in Go code.
package main

import (
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/urlencvet/urlencvet/analyzer"
)

func main() { singlechecker.Main(analyzer.Analyzer) }

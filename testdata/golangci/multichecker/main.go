// Multichecker runs urlencvet under x/tools' driver for several analyzers.
package main

import (
	"golang.org/x/tools/go/analysis/multichecker"

	"github.com/urlencvet/urlencvet/analyzer"
)

func main() { multichecker.Main(analyzer.Analyzer) }

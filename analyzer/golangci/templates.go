package golangci

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/internal/embedded"
)

// templateStamp returns an analyzer that does nothing, and whose name changes with the templates that the module embeds.
// golangci-lint keys its cache by Go files and the names of its analyzers, so it would hide what a changed template brings.
func templateStamp() *analysis.Analyzer {
	// golangci-lint reports whatever keeps the packages from being listed.
	pkgs, _ := packages.Load(&packages.Config{Mode: packages.NeedEmbedFiles}, "work")
	var templates []embedded.File
	for _, pkg := range pkgs {
		for _, name := range pkg.EmbedFiles {
			if text, _ := os.ReadFile(name); strings.Contains(string(text), "{{") {
				templates = append(templates, embedded.File{Name: filepath.Base(name), Text: string(text)})
			}
		}
	}
	return &analysis.Analyzer{
		Name: fmt.Sprintf("urlencvet_templates_%.8x", embedded.DigestOf(templates)),
		Doc:  "stands for the embedded templates in the key of the cache",
		Run:  func(*analysis.Pass) (any, error) { return nil, nil },
	}
}

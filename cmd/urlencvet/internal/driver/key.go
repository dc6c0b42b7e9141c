package driver

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"go/build"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/outline"
)

// A key is a hash of all that something depends on.
type key = [sha256.Size]byte

// sources holds the content of files by name.
type sources map[string][]byte

// read returns the files that the package's result depends on, as they are now. A key and an analysis must see the same.
// Those of a frozen package are read only when needed, and not kept.
func (n *node) read() sources {
	if n.isFrozen() {
		return nil
	}
	all := sources{}
	for _, name := range slices.Concat(n.GoFiles, n.IgnoredFiles, n.OtherFiles, n.tests()) {
		if content, err := n.g.overlay.readFile(name); err == nil { // the analysis reports the error
			all[name] = content
		}
	}
	return all
}

// tests returns those of the user's own package, with which a fix must not clash.
func (n *node) tests() (names []string) {
	if !isOwn(n.Package) {
		return nil
	}
	entries, _ := os.ReadDir(n.Dir) // an overlay can make up a folder
	for _, entry := range entries {
		if isTest(entry.Name()) {
			names = append(names, filepath.Join(n.Dir, entry.Name()))
		}
	}
	return names
}

func (n *node) readFile(name string) ([]byte, error) {
	if content, ok := n.sources()[name]; ok {
		return content, nil
	}
	return n.g.overlay.readFile(name)
}

// hashAPI returns a key for the types that importers see. An edit of a function's body or a comment leaves it as it is.
func (n *node) hashAPI() key {
	h := sha256.New()
	fmt.Fprintln(h, n.ID, n.Dir, n.goVersion(), n.g.command.settings["GOVERSION"], n.g.command.settings["GOARCH"])
	for _, name := range cgoSettings {
		fmt.Fprintf(h, "%q", n.g.command.settings[name])
	}
	for _, name := range n.GoFiles {
		declarations := outline.Of(n.sources()[name])
		fmt.Fprintln(h, name, len(declarations), !isOwn(n.Package) && hasDirective(n.sources()[name]))
		h.Write(declarations)
		if mayUseCgo(declarations) { // C's declarations are in a comment
			h.Write(n.sources()[name])
		}
	}
	for _, name := range n.OtherFiles {
		if filepath.Ext(name) != ".s" { // cgo may read it
			fmt.Fprintln(h, name, len(n.sources()[name]))
			h.Write(n.sources()[name])
		}
	}
	for _, imported := range n.imports() {
		api := imported.apiKey()
		h.Write(api[:])
	}
	return key(h.Sum(nil))
}

// resultKey covers all that the package's result depends on, but for the facts that it reads.
func (n *node) resultKey() key {
	h := sha256.New()
	isOwn := isOwn(n.Package)
	fmt.Fprintf(h, "%x %x %q %q %t %t\n", n.g.Cache.tool, n.apiKey(), n.flags(), n.IgnoredFiles, isOwn, n.explains())
	if isOwn {
		fmt.Fprintln(h, n.g.escaper) // what it imports decides where it can be written
	}
	if n.Module != nil {
		fmt.Fprintln(h, n.Module.Path, n.Module.Version)
	}
	for _, name := range slices.Sorted(maps.Keys(n.sources())) {
		fmt.Fprintln(h, name, len(n.sources()[name]))
		h.Write(n.sources()[name])
	}
	if isOwn && n.hasDirectives() {
		fmt.Fprintf(h, "%x", n.tagsKey())
	}
	return key(h.Sum(nil))
}

// reportingFlags have no say in a dependency's facts, so the check and the audit share those.
var reportingFlags = []string{"-enable", "-disable", "-unsafe-fixes", "-escaper", "-tests"}

// flags returns those of the analyzer that bear on the package's result.
func (n *node) flags() []string {
	if n.Module == nil || n.Module.Version == "" {
		return n.g.AnalyzerFlags
	}
	return slices.DeleteFunc(slices.Clone(n.g.AnalyzerFlags), func(flag string) bool {
		name, _, _ := strings.Cut(flag, "=")
		return slices.Contains(reportingFlags, name)
	})
}

func (n *node) hasDirectives() bool {
	return slices.ContainsFunc(n.GoFiles, func(name string) bool { return hasDirective(n.sources()[name]) })
}

func hasDirective(source []byte) bool { return bytes.Contains(source, []byte("urlencvet:")) }

// hashTags returns a key for the build tags in the folders of the package and of all that it imports.
// The analyzer reads those to tell whether another build may need an ignore directive.
func (n *node) hashTags() key {
	if n.isFrozen() {
		return key{}
	}
	h := sha256.New()
	folder, _ := build.ImportDir(n.Dir, 0) // one that cannot be read has no tags
	fmt.Fprintln(h, folder.AllTags)
	for _, imported := range n.imports() {
		fmt.Fprintf(h, "%x", imported.tagsKey())
	}
	return key(h.Sum(nil))
}

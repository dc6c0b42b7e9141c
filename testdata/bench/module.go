package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// A module is the code that the tools check.
type module struct {
	dir          string
	packages     int
	editFile     string   // in the most imported package
	frontEndArgs []string // what makes urlencvet check the packages of the go command's ./...
}

func loadModule(ctx context.Context, folder string) (*module, error) {
	dir, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	if dir, err = filepath.EvalSymlinks(dir); err != nil {
		return nil, err
	}
	if _, err := os.Stat(filepath.Join(dir, "go.mod")); err != nil {
		return nil, fmt.Errorf("not a module's folder: %w", err)
	}
	pkgs, err := listPackages(ctx, dir)
	if err != nil {
		return nil, err
	}
	m := &module{dir, len(pkgs), mostImportedFile(pkgs), []string{"./..."}}
	if m.editFile == "" {
		return nil, fmt.Errorf("%s holds no Go function", dir)
	}
	// urlencvet's ./... takes in nested modules, which the other tools skip.
	nested, err := hasNestedModule(dir)
	if nested {
		m.frontEndArgs = nil
		for _, pkg := range pkgs {
			m.frontEndArgs = append(m.frontEndArgs, pkg.Dir)
		}
	}
	return m, err
}

type listed struct {
	Dir, ImportPath  string
	GoFiles, Imports []string
}

func listPackages(ctx context.Context, dir string) (pkgs []listed, err error) {
	listing, err := command{dir: dir, args: []string{"go", "list", "-json=Dir,ImportPath,GoFiles,Imports", "./..."}}.output(ctx)
	for decoder := json.NewDecoder(strings.NewReader(listing)); err == nil && decoder.More(); {
		pkgs = append(pkgs, listed{})
		err = decoder.Decode(&pkgs[len(pkgs)-1])
	}
	return pkgs, err
}

// bodyStart matches the first line of a function of several.
var bodyStart = regexp.MustCompile(`(?m)^func .*\) .*\{$`)

// mostImportedFile returns the first file with a function in the package that most of the others import.
func mostImportedFile(pkgs []listed) string {
	importers := map[string]int{}
	for _, pkg := range pkgs {
		for _, path := range pkg.Imports {
			importers[path]++
		}
	}
	byImporters := func(a, b listed) int { return importers[b.ImportPath] - importers[a.ImportPath] }
	for _, pkg := range slices.SortedStableFunc(slices.Values(pkgs), byImporters) {
		for _, name := range pkg.GoFiles {
			if source, _ := os.ReadFile(filepath.Join(pkg.Dir, name)); bodyStart.Match(source) {
				return filepath.Join(pkg.Dir, name)
			}
		}
	}
	return ""
}

func hasNestedModule(dir string) (found bool, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == "testdata" {
			return fs.SkipDir
		}
		found = found || strings.HasSuffix(path, "/go.mod")
		return err
	})
	return found, err
}

func (m *module) String() string {
	return fmt.Sprintf("%s (packages: %d, edited file: %s)\n%s %s/%s, %d CPUs",
		m.dir, m.packages, m.editFile, runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
}

// compile warms the build cache, so that no tool pays for the compiler.
func (m *module) compile(ctx context.Context, env []string) error {
	_, err := command{dir: m.dir, env: env, args: []string{"go", "list", "-export", "-compiled", "-deps", "-test", "./..."}}.run(ctx)
	return err
}

// edit returns a setting under which the go command sees one more statement
// in the file to edit. The changed copy and its overlay are written into scratch.
func (m *module) edit(ctx context.Context, scratch string) (setting string, err error) {
	original := m.editFile
	source, err := os.ReadFile(original)
	if err != nil {
		return "", err
	}
	edited, overlayFile := filepath.Join(scratch, filepath.Base(original)), filepath.Join(scratch, "overlay.json")
	if err := os.WriteFile(edited, slices.Insert(source, bodyStart.FindIndex(source)[1], fmt.Appendf(nil, "\n\tprintln(%q)", rand.Text())...), 0o666); err != nil {
		return "", err
	}
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{original: edited}})
	if err != nil {
		return "", err
	}
	if err := os.WriteFile(overlayFile, overlay, 0o666); err != nil {
		return "", err
	}
	flags, err := command{args: []string{"go", "env", "GOFLAGS"}}.output(ctx)
	return fmt.Sprintf("GOFLAGS=%s '-overlay=%s'", flags, overlayFile), err
}

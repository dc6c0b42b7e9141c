package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// A module is the code that the tools check.
type module struct {
	dir          string
	packages     int
	editFile     string   // relative to dir
	frontEndArgs []string // what makes urlencvet check the packages of the go command's ./...
}

func loadModule(ctx context.Context, folder, editFile string) (*module, error) {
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
	folders, files, err := listPackages(ctx, dir)
	if err != nil {
		return nil, err
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s holds no Go package", dir)
	}
	m := &module{dir, len(folders), cmp.Or(editFile, files[len(files)/2]), []string{"./..."}}
	if _, err := os.Stat(filepath.Join(dir, m.editFile)); err != nil {
		return nil, fmt.Errorf("-edit: %w", err)
	}
	// urlencvet's ./... takes in nested modules, which the other tools skip.
	nested, err := hasNestedModule(dir)
	if nested {
		m.frontEndArgs = folders
	}
	return m, err
}

// listPackages returns each package's folder and first file, relative to dir.
func listPackages(ctx context.Context, dir string) (folders, files []string, err error) {
	const format = "{{.Dir}}\t{{with .GoFiles}}{{index . 0}}{{end}}"
	listing, err := command{dir: dir, args: []string{"go", "list", "-f", format, "./..."}}.output(ctx)
	for line := range strings.SplitSeq(listing, "\n") {
		folder, file, _ := strings.Cut("."+strings.TrimPrefix(line, dir), "\t")
		folders = append(folders, folder)
		if file != "" {
			files = append(files, filepath.Join(folder, file))
		}
	}
	return folders, files, err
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

// edit returns an environment in which the go command sees one more function
// in the file to edit. The changed copy and its overlay are written into scratch.
func (m *module) edit(ctx context.Context, scratch string) (env []string, err error) {
	original := filepath.Join(m.dir, m.editFile)
	source, err := os.ReadFile(original)
	if err != nil {
		return nil, err
	}
	edited, overlayFile := filepath.Join(scratch, filepath.Base(original)), filepath.Join(scratch, "overlay.json")
	if err := os.WriteFile(edited, fmt.Appendf(source, "\nfunc added%s() {}\n", rand.Text()), 0o666); err != nil {
		return nil, err
	}
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{original: edited}})
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(overlayFile, overlay, 0o666); err != nil {
		return nil, err
	}
	flags, err := command{args: []string{"go", "env", "GOFLAGS"}}.output(ctx)
	return []string{fmt.Sprintf("GOFLAGS=%s '-overlay=%s'", flags, overlayFile)}, err
}

package target

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// runFor returns a run, as yet without patterns, that can check folder.
func runFor(folder string) (*Run, error) {
	module := ModuleOf(folder)
	if module == "" {
		return nil, fmt.Errorf("no Go module here: found no go.mod for %s (go mod init creates one)", folder)
	}

	goWork := os.Getenv("GOWORK")
	if goWork == "" || goWork == "auto" {
		goWork = findUp(module, "go.work")
	}
	if goWork == "" || goWork == "off" {
		return &Run{Dir: module}, nil
	}
	used, err := workspaceModules(goWork)
	if err != nil {
		return nil, err
	}
	if slices.Contains(used, module) {
		return &Run{Dir: filepath.Dir(goWork)}, nil
	}
	return &Run{Dir: module, NoWorkspace: true}, nil
}

// ModuleOf returns the root of the module that holds a folder, or "".
func ModuleOf(folder string) string {
	if goMod := findUp(folder, "go.mod"); goMod != "" {
		return filepath.Dir(goMod)
	}
	return ""
}

// workspaceModules returns the folders that a go.work file uses.
func workspaceModules(goWork string) ([]string, error) {
	data, err := os.ReadFile(goWork)
	if err != nil {
		return nil, err
	}
	work, err := modfile.ParseWork(goWork, data, nil)
	if err != nil {
		return nil, err
	}
	var folders []string
	for _, use := range work.Use {
		folder := filepath.Clean(use.Path)
		if !filepath.IsAbs(folder) {
			folder = filepath.Join(filepath.Dir(goWork), folder)
		}
		folders = append(folders, folder)
	}
	return folders, nil
}

// findUp returns the nearest file of that name in or above folder, or "".
func findUp(folder, name string) string {
	for {
		file := filepath.Join(folder, name)
		if info, err := os.Stat(file); err == nil && !info.IsDir() {
			return file
		}
		parent := filepath.Dir(folder)
		if parent == folder {
			return ""
		}
		folder = parent
	}
}

// walk returns the folders below root that hold a go.mod, and the Go files.
func walk(root string) (modules, files []string, err error) {
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrPermission):
			return fs.SkipDir // the go command reports it if it lies in a module
		case err != nil:
			return err
		case entry.IsDir() && path != "." && (hidden(entry.Name()) || thirdParty(entry.Name())):
			return fs.SkipDir
		case !entry.IsDir() && entry.Name() == "go.mod" && path != "go.mod":
			modules = append(modules, filepath.Join(root, filepath.Dir(path)))
		case !entry.IsDir() && filepath.Ext(path) == ".go" && !hidden(entry.Name()):
			files = append(files, filepath.Join(root, path))
		}
		return nil
	})
	return modules, files, err
}

// isInBuild reports whether a folder is in a module whose go.mod does not ignore it.
func isInBuild(folder string) bool {
	module := ModuleOf(folder)
	if module == "" {
		return false
	}
	data, _ := os.ReadFile(filepath.Join(module, "go.mod")) // the go command reports what is wrong with it
	file, err := modfile.ParseLax("go.mod", data, nil)
	below := filepath.ToSlash(strings.TrimPrefix(folder, module)) + "/"
	return err == nil && !slices.ContainsFunc(file.Ignore, func(line *modfile.Ignore) bool {
		name, isRooted := strings.CutPrefix(line.Path, "./")
		at := strings.Index(below, "/"+strings.Trim(name, "/")+"/")
		return at == 0 || at > 0 && !isRooted
	})
}

// hidden reports whether the go command's ... leaves out a folder of this name.
func hidden(name string) bool {
	return name[0] == '.' || name[0] == '_' || name == "testdata"
}

// thirdParty reports whether a folder of this name holds other people's modules.
func thirdParty(name string) bool { return name == "vendor" || name == "node_modules" }

// covers reports whether tree/... matches folder.
func covers(tree, folder string) bool {
	relative, err := filepath.Rel(tree, folder)
	if err != nil {
		return false
	}
	return relative == "." || !slices.ContainsFunc(strings.Split(filepath.ToSlash(relative), "/"), hidden)
}

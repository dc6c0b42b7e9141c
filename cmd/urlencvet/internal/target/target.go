// Package target turns the command's arguments into runs of the go command,
// and remembers which files they ask about.
package target

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Run is one call of the go command: it covers one module or one workspace.
type Run struct {
	Dir         string   // the folder that holds go.mod or go.work
	Patterns    []string // relative to Dir
	NoWorkspace bool     // the module lies under a go.work that does not use it
}

// A Set is what the arguments ask for. Its paths are absolute.
type Set struct {
	Runs     []*Run
	files    map[string]bool
	folders  map[string]bool
	trees    []string
	inTrees  []string // their Go files
	excluded []string // globs, with forward slashes
}

// A Lister returns the folders of the packages that match an import path pattern.
type Lister func(pattern string) ([]string, error)

// Resolve works out what args mean. Files, folders and folder/... need no
// help from the go command; for anything else it calls list.
func Resolve(args []string, list Lister) (*Set, error) {
	s := &Set{files: make(map[string]bool), folders: make(map[string]bool)}
	for _, arg := range args {
		if err := s.add(arg, list); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Contains reports whether findings in file were asked for.
func (s *Set) Contains(file string) bool {
	isInTree := slices.ContainsFunc(s.trees, func(tree string) bool { return covers(tree, filepath.Dir(file)) })
	return (s.files[file] || s.folders[filepath.Dir(file)] || isInTree) && !s.excludes(file)
}

// Names reports whether file was itself an argument.
func (s *Set) Names(file string) bool { return s.files[file] && !s.excludes(file) }

// Files returns those that were themselves arguments, sorted.
func (s *Set) Files() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.files)), s.excludes)
}

// PassedOver returns the Go files of the trees whose folders the go command did not list.
// Its ... says nothing of a folder in which build constraints exclude every file.
func (s *Set) PassedOver(listed map[string]bool) (files []string) {
	inBuild := map[string]bool{}
	for _, file := range s.inTrees {
		folder := filepath.Dir(file)
		if _, isKnown := inBuild[folder]; !isKnown && !listed[folder] {
			inBuild[folder] = isInBuild(folder)
		}
		if inBuild[folder] {
			files = append(files, file)
		}
	}
	return files
}

func (s *Set) add(arg string, list Lister) error {
	name, isTree := strings.CutSuffix(filepath.ToSlash(arg), "/...")
	path, err := filepath.Abs(cmp.Or(name, "/"))
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	switch {
	case arg == "":
		return errors.New("an argument is empty")
	case err != nil && namesPath(name):
		return fmt.Errorf("%s: %w", arg, errors.Unwrap(err))
	case err != nil:
		return s.addPattern(arg, list)
	case info.IsDir() && isTree:
		return s.addTree(path)
	case info.IsDir():
		return s.addFolder(path)
	case filepath.Ext(path) == ".go" && !isTree:
		s.files[path] = true
		return s.schedule(filepath.Dir(path), "")
	default:
		return fmt.Errorf("%s is neither a Go file nor a folder", arg)
	}
}

// namesPath reports whether arg cannot be meant as an import path or a pattern.
func namesPath(arg string) bool {
	return !strings.Contains(arg, "...") &&
		(strings.HasPrefix(arg, ".") || filepath.IsAbs(arg) || strings.HasSuffix(arg, ".go"))
}

func (s *Set) addPattern(pattern string, list Lister) error {
	folders, err := list(pattern)
	if err != nil {
		return err
	}
	for _, folder := range folders {
		if err := s.addFolder(folder); err != nil {
			return err
		}
	}
	return nil
}

func (s *Set) addFolder(folder string) error {
	s.folders[folder] = true
	return s.schedule(folder, "")
}

// addTree asks for every package under root, which unlike the go command's
// root/... includes those of nested modules.
func (s *Set) addTree(root string) error {
	s.trees = append(s.trees, root)
	starts, files, err := walk(root)
	if err != nil {
		return err
	}
	s.inTrees = append(s.inTrees, files...)
	if findUp(root, "go.mod") != "" || len(starts) == 0 {
		starts = slices.Insert(starts, 0, root)
	}
	for _, start := range starts {
		if err := s.schedule(start, "/..."); err != nil {
			return err
		}
	}
	return nil
}

// schedule adds folder+suffix to the run of folder's module or workspace.
func (s *Set) schedule(folder, suffix string) error {
	run, err := runFor(folder)
	if err != nil {
		return err
	}
	same := func(r *Run) bool { return r.Dir == run.Dir && r.NoWorkspace == run.NoWorkspace }
	if i := slices.IndexFunc(s.Runs, same); i >= 0 {
		run = s.Runs[i]
	} else {
		s.Runs = append(s.Runs, run)
	}
	pattern, err := Pattern(run.Dir, folder)
	if err != nil {
		return err
	}
	if pattern += suffix; !slices.Contains(run.Patterns, pattern) {
		run.Patterns = append(run.Patterns, pattern)
	}
	return nil
}

// Pattern returns how the go command, when run in dir, is told about folder.
func Pattern(dir, folder string) (string, error) {
	relative, err := filepath.Rel(dir, folder)
	if err != nil || relative == "." {
		return relative, err
	}
	return "./" + filepath.ToSlash(relative), nil
}

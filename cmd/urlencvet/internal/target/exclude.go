package target

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Exclude leaves out the files that match each pattern: a folder, a tree such as dir/..., a file glob, or any of those by its import path.
func (s *Set) Exclude(patterns []string, list Lister) error {
	for _, pattern := range patterns {
		globs, err := globsFor(pattern, list)
		if err != nil {
			return fmt.Errorf("-exclude %q: %w", pattern, err)
		}
		s.excluded = append(s.excluded, globs...)
	}
	s.Runs = slices.DeleteFunc(s.Runs, func(run *Run) bool { return s.excludesTree(run.Dir) })
	return nil
}

func globsFor(pattern string, list Lister) ([]string, error) {
	slashed := filepath.ToSlash(pattern)
	switch {
	case pattern == "", !doublestar.ValidatePattern(slashed):
		return nil, errors.New("it is no pattern; write one such as gen/... or '*_gen.go'")
	case isImportPath(slashed):
		folders, _ := list(pattern) // a pattern need not match anything
		for i, folder := range folders {
			folders[i] = literally(folder) + "/*"
		}
		return folders, nil
	case !strings.Contains(slashed, "/") && isAboutFiles(slashed): // *_gen.go, in any folder
		return []string{"**/" + slashed}, nil
	}
	glob := wildcards.Replace(slashed)
	if !filepath.IsAbs(pattern) {
		here, err := os.Getwd()
		if err != nil {
			return nil, err
		}
		glob = path.Join(literally(here), glob)
	}
	return []string{glob, path.Join(glob, "*")}, nil // files, or the packages in folders
}

var (
	wildcards = strings.NewReplacer("/.../", "/**/", "/...", "/**", ".../", "**/", "...", "*/**")
	specials  = regexp.MustCompile(`[*?[\]{}\\]`)
)

func literally(folder string) string {
	return specials.ReplaceAllString(filepath.ToSlash(folder), `\$0`)
}

func isAboutFiles(pattern string) bool {
	return strings.HasSuffix(pattern, ".go") || specials.MatchString(pattern)
}

// isImportPath reports whether a pattern begins with a name that no folder here has.
func isImportPath(pattern string) bool {
	first, _, _ := strings.Cut(pattern, "/")
	_, err := os.Stat(cmp.Or(first, "/"))
	return err != nil && !strings.Contains(first, "...") && !isAboutFiles(pattern)
}

func (s *Set) excludes(file string) bool {
	return slices.ContainsFunc(s.excluded, func(glob string) bool { return doublestar.MatchUnvalidated(glob, filepath.ToSlash(file)) })
}

// excludesTree reports whether a pattern such as dir/... leaves out all that is under a folder.
func (s *Set) excludesTree(folder string) bool {
	return slices.ContainsFunc(s.excluded, func(glob string) bool {
		return strings.HasSuffix(glob, "/**") && doublestar.MatchUnvalidated(glob, filepath.ToSlash(folder))
	})
}

// ExcludesAll reports whether there are files, and each of them is left out.
func (s *Set) ExcludesAll(files []string) bool {
	return len(files) > 0 && !slices.ContainsFunc(files, func(file string) bool { return !s.excludes(file) })
}

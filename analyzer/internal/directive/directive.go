// Package directive reads the //urlencvet: and //nolint comments of a package.
package directive

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/contract"
)

// A Set is what the comments of a package say.
type Set struct {
	Contracts map[types.Object]contract.Contract
	Problems  []Problem
	ignores   []ignore
}

// A Problem is a directive that cannot be followed.
type Problem struct {
	Comment *ast.Comment
	Err     error
}

type ignore struct {
	from, to token.Pos
	rules    []string
}

// Ignores reports whether a directive silences the rule at pos.
func (s *Set) Ignores(rule string, pos token.Pos) bool {
	return slices.ContainsFunc(s.ignores, func(i ignore) bool {
		return i.from <= pos && pos <= i.to && slices.Contains(i.rules, rule)
	})
}

// Read returns the directives in files. The known rule ids are rules.
func Read(fset *token.FileSet, files []*ast.File, info *types.Info, rules []string) *Set {
	s := &Set{Contracts: map[types.Object]contract.Contract{}}
	for _, file := range files {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				at := placement{fset.File(file.FileStart), file, group, comment}
				if err := s.read(at, info, rules); err != nil {
					s.Problems = append(s.Problems, Problem{comment, err})
				}
			}
		}
	}
	return s
}

func (s *Set) read(at placement, info *types.Info, rules []string) error {
	if isNolint(at.comment.Text) {
		s.addIgnore(at, rules)
	}
	body, ok := strings.CutPrefix(at.comment.Text, "//urlencvet:")
	if !ok {
		return nil
	}
	body, _, _ = strings.Cut(body, " // ")
	words := strings.Fields(body)
	switch {
	case len(words) > 0 && words[0] == "ignore":
		ignored, err := parseIgnore(words[1:], rules)
		if err == nil {
			s.addIgnore(at, ignored)
		}
		return err
	case len(words) > 0 && words[0] == "contract":
		return s.addContract(at.declared(), words[1:], info)
	}
	return errors.New("unknown directive; write //urlencvet:ignore or //urlencvet:contract")
}

// isNolint reports whether golangci-lint would take the comment to silence this linter.
func isNolint(comment string) bool {
	rest, ok := strings.CutPrefix(strings.TrimLeft(comment, "/ "), "nolint")
	if !ok {
		return false
	}
	names, listed := strings.CutPrefix(rest, ":")
	if !listed {
		return rest == "" || rest[0] == ' '
	}
	names, _, _ = strings.Cut(names, "//")
	return slices.ContainsFunc(strings.Split(names, ","), func(name string) bool {
		name = strings.ToLower(strings.TrimSpace(name))
		return name == "urlencvet" || name == "all"
	})
}

// parseIgnore reads "RULE[,RULE] reason".
func parseIgnore(words, rules []string) ([]string, error) {
	if len(words) == 0 {
		return nil, errors.New("//urlencvet:ignore needs a rule and a reason")
	}
	ignored := strings.Split(words[0], ",")
	for _, rule := range ignored {
		if !slices.Contains(rules, rule) {
			return nil, fmt.Errorf("//urlencvet:ignore names the unknown rule %q; the rules are %s", rule, strings.Join(rules, ", "))
		}
	}
	if len(words) == 1 {
		return nil, errors.New("//urlencvet:ignore needs a reason after the rule")
	}
	return ignored, nil
}

func (s *Set) addIgnore(at placement, rules []string) {
	from, to := at.scope()
	s.ignores = append(s.ignores, ignore{from, to, rules})
}

func (s *Set) addContract(names []*ast.Ident, words []string, info *types.Info) error {
	if len(names) == 0 {
		return errors.New("//urlencvet:contract belongs in the comment of a function, interface method or field")
	}
	for _, name := range names {
		c, err := contract.Parse(words, info.Defs[name])
		if err != nil {
			return fmt.Errorf("//urlencvet:contract: %w", err)
		}
		s.Contracts[info.Defs[name]] = append(s.Contracts[info.Defs[name]], c...)
	}
	return nil
}

// HasIgnores reports whether any directive silences anything.
func (s *Set) HasIgnores() bool { return len(s.ignores) > 0 }

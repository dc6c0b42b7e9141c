// Package directive reads the //urlencvet: and //nolint comments of a package.
package directive

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"
	"sync"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
)

// A Set is what the comments of a package say.
type Set struct {
	Contracts map[types.Object]contract.Contract
	Ignores   []*Ignore
	Problems  []Problem
	IsStrict  bool // bare values are reported in the package
}

// A Problem is a directive that cannot be followed.
type Problem struct {
	Comment *ast.Comment
	Err     error
}

// Read returns the directives in files. The known rule ids are rules.
func Read(fset *token.FileSet, files []*ast.File, info *types.Info, rules []string) *Set {
	s := &Set{Contracts: map[types.Object]contract.Contract{}}
	for _, file := range files {
		lines := fset.File(file.FileStart)
		layout := sync.OnceValue(func() *layout { return layoutOf(file, lines) })
		for _, group := range file.Comments {
			for _, comment := range group.List {
				s.readComment(placement{lines, file, layout, group, comment}, info, rules)
			}
		}
	}
	s.link()
	return s
}

func (s *Set) readComment(at placement, info *types.Info, rules []string) {
	if !strings.Contains(at.comment.Text, "urlencvet:") && !strings.Contains(at.comment.Text, "nolint") {
		return
	}
	for _, r := range remarksIn(at) {
		if err := s.read(at, r, info, rules); err != nil {
			s.Problems = append(s.Problems, Problem{at.comment, err})
		}
	}
}

func (s *Set) read(at placement, r Remark, info *types.Info, rules []string) error {
	if reach, ok := nolint(r.text); ok {
		s.addIgnore(at, &Ignore{Rules: rules, Reach: reach, IsNolint: true})
	}
	body, ok := strings.CutPrefix(r.body(), "urlencvet:")
	if !ok || r.isProse(body) {
		return nil
	}
	switch words := strings.Fields(body); {
	case len(words) > 0 && verbs[words[0]] != 0:
		ignored, err := parseIgnore(words[1:], rules)
		if err == nil {
			s.addIgnore(at, &Ignore{Remark: r, Rules: ignored, Reach: verbs[words[0]]})
		}
		return err
	case len(words) > 0 && words[0] == "strict":
		if at.comment.Pos() > at.file.Package {
			return errors.New("//urlencvet:strict belongs above the package clause")
		}
		s.IsStrict = true
		return nil
	case len(words) > 0 && words[0] == "contract":
		return s.addContract(at.declared(), words[1:], info)
	}
	return errors.New("unknown directive; write //urlencvet:ignore, //urlencvet:ignore-here, //urlencvet:contract or //urlencvet:strict")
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

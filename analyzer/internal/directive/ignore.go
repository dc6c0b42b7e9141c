package directive

import (
	"errors"
	"fmt"
	"go/token"
	"slices"
	"strings"
)

// An Ignore silences some rules in a stretch of code.
type Ignore struct {
	Remark
	From, To token.Pos
	Rules    []string
	Reach    Reach
	IsNolint bool
	Silenced []string // the rules of which it has silenced a finding
}

// A Reach says which findings an Ignore silences.
type Reach uint8

// The reaches.
const (
	Flows    Reach = iota + 1 // those whose text passes its code
	Findings                  // only those that stand there
)

var verbs = map[string]Reach{"ignore": Flows, "ignore-here": Findings}

// Covers reports whether pos is in its code.
func (i *Ignore) Covers(pos token.Pos) bool { return i.From <= pos && pos <= i.To }

// Covering returns the directives of a reach that name a rule, and cover any of the positions.
func (s *Set) Covering(rule string, reach Reach, positions []token.Pos) (found []*Ignore) {
	for _, i := range s.Ignores {
		if i.Reach == reach && slices.ContainsFunc(positions, i.Covers) && slices.Contains(i.Rules, rule) {
			found = append(found, i)
		}
	}
	return found
}

// Silence is whether Covering finds any, which are noted as being of use.
func (s *Set) Silence(rule string, reach Reach, positions []token.Pos) bool {
	found := s.Covering(rule, reach, positions)
	for _, i := range found {
		if !slices.Contains(i.Silenced, rule) {
			i.Silenced = append(i.Silenced, rule)
		}
	}
	return found != nil
}

func (s *Set) addIgnore(at placement, i *Ignore) {
	i.From, i.To = at.scope()
	s.Ignores = append(s.Ignores, i)
}

// nolint reports whether golangci-lint would take a comment to silence this linter.
// One that does not name it was written for another, and says nothing of the text that passes.
func nolint(comment string) (Reach, bool) {
	rest, ok := strings.CutPrefix(strings.TrimLeft(comment, "/ "), "nolint")
	if !ok {
		return 0, false
	}
	list, isListed := strings.CutPrefix(rest, ":")
	if !isListed {
		return Findings, rest == "" || rest[0] == ' '
	}
	list, _, _ = strings.Cut(strings.ToLower(list), "//")
	names := strings.Split(strings.ReplaceAll(list, " ", ""), ",")
	if slices.Contains(names, "urlencvet") {
		return Flows, true
	}
	return Findings, slices.Contains(names, "all")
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

// RulesAt returns where the list of rules stands in an ignore directive.
func (i *Ignore) RulesAt() (from, to token.Pos) {
	list := strings.Join(i.Rules, ",")
	from = i.Pos + token.Pos(strings.Index(i.text, list))
	return from, from + token.Pos(len(list))
}

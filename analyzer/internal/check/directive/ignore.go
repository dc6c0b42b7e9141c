package directive

import (
	"cmp"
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

	outer *Ignore
}

// A Reach says which findings an Ignore silences.
type Reach uint8

// The reaches.
const (
	Flows    Reach = iota + 1 // those that stand in its code, or whose text passes that
	OwnFlows                  // likewise, but for text that callers bring
	Findings                  // only those that stand there
)

var verbs = map[string]Reach{"ignore": Flows, "ignore-here": OwnFlows}

// Covers reports whether pos is in its code.
func (i *Ignore) Covers(pos token.Pos) bool { return i.From <= pos && pos <= i.To }

// twins are one fault with two degrees of proof. A finding moves between them when a caller changes.
var twins = map[string]string{"missing-escape": "unescaped-input", "unescaped-input": "missing-escape"}

// Names reports whether it is for a rule, or for the twin of that.
func (i *Ignore) Names(rule string) bool {
	return slices.Contains(i.Rules, rule) || slices.Contains(i.Rules, twins[rule])
}

// A Trace is the code that a finding has to do with, by the least reach that it takes to silence it there.
type Trace map[Reach][]token.Pos

// At returns the trace of a finding that goes by no flow.
func At(positions ...token.Pos) Trace { return Trace{Findings: positions} }

// link orders the directives by where their code begins, and gives each the one before it whose code may go on past that.
func (s *Set) link() {
	slices.SortStableFunc(s.Ignores, func(a, b *Ignore) int { return cmp.Compare(a.From, b.From) })
	var open *Ignore
	for _, i := range s.Ignores {
		for open != nil && open.To < i.From {
			open = open.outer
		}
		i.outer, open = open, i
	}
}

// innermost returns the last directive whose code begins at or before pos, or nil.
func (s *Set) innermost(pos token.Pos) *Ignore {
	after, _ := slices.BinarySearchFunc(s.Ignores, pos+1, func(i *Ignore, pos token.Pos) int { return cmp.Compare(i.From, pos) })
	if after == 0 {
		return nil
	}
	return s.Ignores[after-1]
}

// Covering returns the directives that silence a finding of a rule.
func (s *Set) Covering(rule string, trace Trace) (found []*Ignore) {
	for reach, positions := range trace {
		for _, pos := range positions {
			for i := s.innermost(pos); i != nil; i = i.outer {
				if i.Reach <= reach && i.Covers(pos) && i.Names(rule) && !slices.Contains(found, i) {
					found = append(found, i)
				}
			}
		}
	}
	return found
}

// Silence is whether Covering finds any, which are noted as being of use.
func (s *Set) Silence(rule string, trace Trace) bool {
	found := s.Covering(rule, trace)
	for _, i := range found {
		if !slices.Contains(i.Silenced, rule) {
			i.Silenced = append(i.Silenced, rule, cmp.Or(twins[rule], rule))
		}
	}
	return found != nil
}

func (s *Set) addIgnore(at placement, i *Ignore) {
	if i.From, i.To = at.scope(); i.Reach == OwnFlows {
		i.From, i.To = at.oneLine()
	}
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

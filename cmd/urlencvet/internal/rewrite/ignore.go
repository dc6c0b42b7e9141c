package rewrite

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// PlanIgnores works out the files with a directive, for that reason, wherever one would ignore a finding and may be written.
// Each change counts its directives as fixes.
func PlanIgnores(findings []finding.Finding, reason string, mayEdit func(file string) bool) ([]Change, []error) {
	byFile := map[string][]wish{}
	for _, f := range findings {
		for _, s := range f.Silencers {
			if mayEdit(s.File) {
				byFile[s.File] = append(byFile[s.File], wish{s, f.Rule})
			}
		}
	}
	directives := map[string][]*finding.Fix{}
	for file, wishes := range byFile {
		if fixes := ignoresIn(file, wishes, reason); fixes != nil {
			directives[file] = fixes
		}
	}
	return planEach(directives)
}

// A wish is for one rule to be ignored on one line.
type wish struct {
	finding.Silencer
	rule string
}

// ignoresIn returns one directive for each slot and verb, with all the rules that are wished for there.
func ignoresIn(name string, wishes []wish, reason string) (fixes []*finding.Fix) {
	source, _ := os.ReadFile(name) // planFile finds out if that failed, or is not what was checked
	if finding.Digest(source) != wishes[0].Digest {
		return []*finding.Fix{{Digest: wishes[0].Digest}}
	}
	lines, rules := linesOf(source), map[slot][]string{}
	for _, w := range wishes {
		s := lines.slotFor(w.Start)
		if w.IsShared && s.isOneLine() {
			s.verb = narrow
		}
		rules[s] = append(rules[s], w.rule)
	}
	for _, s := range slices.SortedFunc(maps.Keys(rules), func(a, b slot) int { return cmp.Or(a.offset-b.offset, cmp.Compare(a.verb, b.verb)) }) {
		list := strings.Join(slices.Compact(slices.Sorted(slices.Values(rules[s]))), ",")
		text := withLineEndsOf(source, fmt.Appendf(nil, s.format, "//urlencvet:"+s.verb+" "+list+" "+reason))
		if bytes.HasSuffix(source[:s.offset], text) { // it is there already, and has not helped
			continue
		}
		fixes = append(fixes, &finding.Fix{Digest: wishes[0].Digest, Edits: []finding.Edit{{Offset: s.offset, NewText: string(text)}}})
	}
	return fixes
}

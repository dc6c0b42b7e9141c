package rule

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/directive"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix"
	"github.com/urlencvet/urlencvet/analyzer/internal/flow"
	"github.com/urlencvet/urlencvet/analyzer/internal/sibling"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// Options say what to report.
type Options struct {
	Enabled     map[string]bool
	Generated   bool // report in generated files too
	Related     bool // attach the other end of each flow
	UnsafeFixes bool // offer drivers the unsafe fixes too
	Siblings    sibling.Files
}

// A Reporter reports the findings of one package.
type Reporter struct {
	checker
	pass       *analysis.Pass
	directives *directive.Set
	options    Options
	blamed     map[token.Pos]string // the rule that is reported at a site
	wanted     map[text.Site]bool   // sites with a use that is ignored, and so must stay as it is
	reports    []report

	Findings []outcome.Finding
}

type report struct {
	finding
	rule string
}

// Check runs the enabled rules on what a package does with text.
func Check(pass *analysis.Pass, result *flow.Result, directives *directive.Set, options Options) *Reporter {
	r := &Reporter{
		checker: newChecker(pass, result, options.Siblings),
		pass:    pass, directives: directives, options: options, blamed: map[token.Pos]string{}, wanted: map[text.Site]bool{},
	}
	for _, rule := range All {
		if options.Enabled[rule.ID] {
			r.collect(rule.ID, rule.check(&r.checker))
		}
	}
	r.report()
	r.reportNotices()
	return r
}

func (r *Reporter) report() {
	r.reports = slices.DeleteFunc(r.reports, func(rep report) bool { return !r.isReportable(rep.at) })
	slices.SortFunc(r.reports, func(a, b report) int { return cmp.Compare(a.at, b.at) })
	changes := make([]*fix.Change, len(r.reports))
	for i := range r.reports {
		changes[i] = r.changeFor(&r.reports[i])
	}
	for i, remedy := range r.edit.Plan(changes) {
		rep := r.reports[i]
		n := r.edit.Expression(rep.at)
		d := analysis.Diagnostic{Pos: n.Pos(), End: n.End(), Category: rep.rule, Message: r.message(rep)}
		if r.options.Related && r.isElsewhere(rep) {
			other := r.edit.Expression(rep.other.Pos)
			d.Related = []analysis.RelatedInformation{{Pos: other.Pos(), End: other.End(), Message: rep.joint() + " " + describe(rep.other)}}
		}
		r.emit(d, remedy)
	}
}

// changeFor returns the change that mends a report, and settles its advice.
func (r *Reporter) changeFor(rep *report) *fix.Change {
	change, file := rep.fix(&rep.advice), r.edit.FileAt(rep.at)
	switch {
	case !r.isEditable(file):
		return fix.Refuse("the file is generated, vendored or compiled by cgo")
	case change.IsRefused():
		return change
	case r.wanted[rep.site.Origin()]:
		return fix.Refuse("another use of its text is marked as deliberate")
	case change.File() != file: // golangci-lint applies edits to the file of the finding
		return fix.Refuse("the code that should change is in another file")
	}
	return change
}

// emit reports a diagnostic, with its fix if drivers may apply that.
func (r *Reporter) emit(d analysis.Diagnostic, remedy outcome.Remedy) {
	if remedy.Fix != nil && (remedy.Assumes == "" || r.options.UnsafeFixes) {
		d.SuggestedFixes = []analysis.SuggestedFix{*remedy.Fix}
	}
	r.pass.Report(d)
	r.Findings = append(r.Findings, outcome.Finding{Diagnostic: d, Remedy: remedy})
}

func (rep report) joint() string { return cmp.Or(rep.relation, "reaches") }

// isElsewhere reports whether the other end is on another line.
func (r *Reporter) isElsewhere(rep report) bool {
	here, there := r.fset.Position(rep.at), r.fset.Position(rep.other.Pos)
	return rep.other.Name != "" && there.IsValid() && (here.Line != there.Line || here.Filename != there.Filename)
}

func (r *Reporter) message(rep report) string {
	var b strings.Builder
	b.WriteString(rep.what)
	if rep.other.Name != "" {
		fmt.Fprintf(&b, " %s %s", rep.joint(), describe(rep.other))
	}
	if there := r.fset.Position(rep.other.Pos); r.isElsewhere(rep) {
		fmt.Fprintf(&b, " at %s:%d", filepath.Base(there.Filename), there.Line)
	}
	fmt.Fprintf(&b, ": %s; %s (%s)", rep.proof, rep.advice, rep.rule)
	return b.String()
}

// describe names a site for a message.
func describe(site text.Site) string {
	if site.In != "" {
		return site.Name + " (in " + site.In + ")"
	}
	return site.Name
}

func (r *Reporter) isReportable(pos token.Pos) bool {
	file := r.edit.FileAt(pos)
	return file != nil && (r.options.Generated || !isGenerated(file))
}

func (r *Reporter) isEditable(file *ast.File) bool {
	return !ast.IsGenerated(file) && !strings.Contains(filepath.ToSlash(r.fset.File(file.FileStart).Name()), "/vendor/"+r.pass.Pkg.Path()+"/")
}

// isGenerated does not count the mark that cgo puts on its copy of a file that a person wrote.
func isGenerated(file *ast.File) bool {
	header := *file
	header.Comments = slices.DeleteFunc(slices.Clone(file.Comments), func(group *ast.CommentGroup) bool {
		return strings.HasPrefix(group.List[0].Text, "// Code generated by cmd/cgo")
	})
	return ast.IsGenerated(&header)
}

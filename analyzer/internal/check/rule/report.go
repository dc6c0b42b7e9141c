package rule

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/audit"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/directive"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/story"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/decls"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/interp"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/remedy"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/sibling"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// Options say what to report.
type Options struct {
	Enabled     map[string]bool
	Generated   bool   // report in generated files too
	Related     bool   // attach the other end of each flow
	UnsafeFixes bool   // offer drivers the unsafe fixes too
	Escaper     string // the symbol that fixes write for a path segment
	Explains    bool   // keep a Judgement of each witness
	Excuses     excuse.Table
	Code        *decls.Selection
	Siblings    sibling.Files
}

// A Reporter reports the findings of one package.
type Reporter struct {
	checker
	*unseenUses
	pass       *analysis.Pass
	directives *directive.Set
	options    Options
	generated  map[*ast.File]bool
	brought    map[types.Object]map[line][]*broughtUse

	reports    []*fault               // in order
	settled    map[token.Pos][]string // the rules that importers need not report there
	deliberate map[term.Site]bool     // sites with a use that is ignored, and so must stay as it is

	Findings   []outcome.Finding
	Judgements []Judgement
}

// A Judgement is what came of a trip that has a witness.
type Judgement struct {
	*excuse.Case
	Excuse   *excuse.Excuse // for keeping quiet about it
	IsOff    bool           // its rule is, or that of the fault which explains it
	Reported string         // the message of the finding that stands for it, if any does
	IsShown  bool           // that finding is of this very trip
}

// NewReporter returns the reporter for what a package does with text.
func NewReporter(pass *analysis.Pass, result *interp.Result, index *trip.Index, directives *directive.Set, options Options) *Reporter {
	editor := edit.NewEditor(pass, options.Siblings.ForFixes(pass), options.Escaper)
	r := &Reporter{
		checker: checker{
			index: index, flow: result, edit: editor, mend: remedy.New(index, editor, pass, result.Incomplete), excuses: options.Excuses,
			ranker: sync.OnceValue(func() *audit.Ranker { return audit.New(pass, index.Trips) }), explains: options.Explains,
		},
		pass: pass, directives: directives, options: options, generated: map[*ast.File]bool{},
		brought: map[types.Object]map[line][]*broughtUse{}, settled: map[token.Pos][]string{}, deliberate: map[term.Site]bool{},
	}
	r.unseenUses = &unseenUses{sync.OnceValue(r.findPassages), sync.OnceValue(r.findVarying), sync.OnceValue(r.findUnseenConstants)}
	for _, file := range pass.Files {
		r.generated[file] = isGenerated(file)
	}
	return r
}

// Check runs the rules, and reports what the enabled ones find.
func (r *Reporter) Check() {
	var faults []*fault
	for _, rule := range All {
		if r.runs(rule) {
			faults = append(faults, r.faultsOf(rule)...)
		}
	}
	for _, f := range faults {
		switch {
		case f.excuse == nil:
			if r.settle(f.source, f.Rule); f.Rule == excuse.DotSegment { // it stands at one call for all of its function
				r.settle(f.Use.Site.Pos, f.Rule)
			}
		case f.Blame.IsIgnored, f.isDefault && !f.Blame.IsGenerated:
			r.deliberate[f.site.Itself()] = r.deliberate[f.site.Itself()] || r.binds(f)
		}
		if f.isSettled {
			r.settle(f.at, f.Rule)
		}
	}
	r.reports = r.group(faults)
	r.report()
	for _, f := range faults {
		if r.explains {
			j := Judgement{Case: f.Case, Excuse: f.excuse, IsOff: f.isOff || !r.options.Enabled[f.Rule], IsShown: f.leader == f}
			if f.leader != nil {
				j.Reported = f.leader.message
			}
			r.Judgements = append(r.Judgements, j)
		}
	}
}

// runs reports whether a rule's faults are needed. Those of a default rule always are, since they can explain another's.
func (r *Reporter) runs(rule *Rule) bool {
	if rule.Default {
		return true
	}
	mayBeIgnored := rule == unescapedInput && len(r.directives.Ignores) > 0 // by a directive for missing-escape, which is then of use
	return !outcome.IsDownloaded(r.pass) && (r.options.Enabled[rule.ID] || r.explains || mayBeIgnored)
}

func (r *Reporter) report() {
	slices.SortStableFunc(r.reports, func(a, b *fault) int { return cmp.Or(cmp.Compare(a.at, b.at), a.operand-b.operand) })
	changes := make([]*edit.Change, len(r.reports))
	for i, f := range r.reports {
		changes[i] = r.changeFor(f)
	}
	for i, remedy := range r.edit.Plan(changes) {
		f := r.reports[i]
		if f.Trip != nil && !f.quotesNoSource && r.index.IsSecret(f.Trip) {
			f.proof, f.advice = "a password in it, which is not shown, does not arrive as written", masked(f.advice)
			remedy.Assumes = masked(remedy.Assumes)
		}
		f.message = r.message(f)
		n := r.underlined(f)
		d := analysis.Diagnostic{Pos: n.Pos(), End: n.End(), Category: f.Rule, Message: f.message}
		if r.options.Related && r.isElsewhere(f) {
			other := r.edit.Expression(f.other.Pos)
			d.Related = []analysis.RelatedInformation{{Pos: other.Pos(), End: other.End(), Message: f.joint() + " " + f.other.String()}}
		}
		r.emit(outcome.Finding{
			Diagnostic: d, Remedy: remedy, About: r.about(f), Doubt: f.doubt, Reason: f.reason, Value: r.shownValue(f), Operand: r.operandOf(f),
			Steps: r.located(story.Of(r.index, f.Trip)), Silencers: r.silencers(f),
		})
	}
}

// changeFor returns the change that mends a report, and settles its advice.
func (r *Reporter) changeFor(f *fault) *edit.Change {
	change, file := f.fix(&f.advice), r.edit.FileAt(f.at)
	switch {
	case !r.isEditable(file):
		return edit.Refuse(notEditable)
	case change.IsRefused():
		return change
	case r.deliberate[f.site.Itself()]:
		return edit.Refuse("another use of its text is marked as deliberate")
	case change.File() != file: // golangci-lint applies edits to the file of the finding
		return edit.Refuse("the code that should change is in another file")
	}
	return change
}

// emit reports a finding, with its fix if drivers may apply that.
func (r *Reporter) emit(f outcome.Finding) {
	if f.Fix != nil && (f.Assumes == "" || r.options.UnsafeFixes) {
		f.SuggestedFixes = []analysis.SuggestedFix{*f.Fix}
	}
	r.pass.Report(f.Diagnostic)
	r.Findings = append(r.Findings, f)
}

func (r *Reporter) isReportable(pos token.Pos) bool {
	file := r.edit.FileAt(pos)
	return file != nil && (r.options.Generated || !r.generated[file])
}

const notEditable = "the file is generated, vendored or compiled by cgo"

func (r *Reporter) isEditable(file *ast.File) bool {
	return !ast.IsGenerated(file) && !strings.Contains(filepath.ToSlash(r.pass.Fset.File(file.FileStart).Name()), "/vendor/"+r.pass.Pkg.Path()+"/")
}

// isGenerated does not count the mark that cgo puts on its copy of a file that a person wrote.
func isGenerated(file *ast.File) bool {
	header := *file
	header.Comments = slices.DeleteFunc(slices.Clone(file.Comments), func(group *ast.CommentGroup) bool {
		return strings.HasPrefix(group.List[0].Text, "// Code generated by cmd/cgo")
	})
	return ast.IsGenerated(&header)
}

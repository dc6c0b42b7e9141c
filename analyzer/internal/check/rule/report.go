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
	pass            *analysis.Pass
	directives      *directive.Set
	options         Options
	blamed          map[token.Pos]string  // the rule that is reported at a site
	reported        map[token.Pos]bool    // where findings stand
	faultsAt        map[token.Pos][]fault // all that a finding stands for
	lacking         map[*trip.Trip]bool   // those that missing-escape has more to say of than unescaped-input
	deliberate      map[term.Site]bool    // sites with a use that is ignored, and so must stay as it is
	reports         []fault
	generated       map[*ast.File]bool
	brought         map[types.Object]map[line][]*broughtUse
	passedByCallers func() []passage
	varying         func() func(from, to token.Pos) bool
	unseenConstants func() []token.Pos

	Findings   []outcome.Finding
	Judgements []Judgement
	Messages   map[token.Pos]string // by where a Judgement is reported
}

// A Judgement is what came of a trip that has a witness.
type Judgement struct {
	*excuse.Case
	Excuse *excuse.Excuse // nil if it is reported
	At     token.Pos      // where
}

// NewReporter returns the reporter for what a package does with text.
func NewReporter(pass *analysis.Pass, result *interp.Result, index *trip.Index, directives *directive.Set, options Options) *Reporter {
	editor := edit.NewEditor(pass, options.Siblings.ForFixes(pass), options.Escaper)
	r := &Reporter{
		checker: checker{index, result, editor, remedy.New(index, editor, pass, result.Incomplete), options.Excuses, options.Explains},
		pass:    pass, directives: directives, options: options,
		blamed: map[token.Pos]string{}, reported: map[token.Pos]bool{}, faultsAt: map[token.Pos][]fault{}, lacking: map[*trip.Trip]bool{},
		deliberate: map[term.Site]bool{}, Messages: map[token.Pos]string{}, brought: map[types.Object]map[line][]*broughtUse{},
	}
	r.generated = map[*ast.File]bool{}
	for _, file := range pass.Files {
		r.generated[file] = isGenerated(file)
	}
	r.passedByCallers, r.varying = sync.OnceValue(r.findPassages), sync.OnceValue(r.findVarying)
	r.unseenConstants = sync.OnceValue(r.findUnseenConstants)
	return r
}

// Check runs the enabled rules, and reports what they find.
func (r *Reporter) Check() {
	for _, rule := range All {
		if r.options.Enabled[rule.ID] || r.explains && rule.Default {
			r.blame(r.try(rule.ID, rule.check(&r.checker)))
		}
	}
	r.report()
}

func (r *Reporter) report() {
	slices.SortFunc(r.reports, func(a, b fault) int { return cmp.Compare(a.at, b.at) })
	changes := make([]*edit.Change, len(r.reports))
	for i := range r.reports {
		changes[i] = r.changeFor(&r.reports[i])
	}
	for i, remedy := range r.edit.Plan(changes) {
		f := r.reports[i]
		if f.Trip != nil && r.index.IsSecret(f.Trip) {
			f.proof, f.advice = "it holds a password, which is not shown, and does not arrive as it is written", masked(f.advice)
			remedy.Assumes = masked(remedy.Assumes)
		}
		n := r.underlined(f)
		d := analysis.Diagnostic{Pos: n.Pos(), End: n.End(), Category: f.Rule, Message: r.message(f)}
		if r.options.Related && r.isElsewhere(f) {
			other := r.edit.Expression(f.other.Pos)
			d.Related = []analysis.RelatedInformation{{Pos: other.Pos(), End: other.End(), Message: f.joint() + " " + f.other.String()}}
		}
		r.Messages[f.at] = d.Message
		r.emit(outcome.Finding{
			Diagnostic: d, Remedy: remedy, About: r.edit.Expression(f.at), Doubt: f.doubt,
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

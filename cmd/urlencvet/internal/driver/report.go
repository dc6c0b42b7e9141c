package driver

import (
	"cmp"
	"go/ast"
	"go/token"
	"path/filepath"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// A reporter turns the analyzer's result into data that outlives the package's syntax.
type reporter struct {
	fset       *token.FileSet
	pkg, dir   string
	files      []*ast.File
	source     func(file string) []byte
	digests    map[string]string
	lineStarts map[string][]int
}

// report fills in what a result holds for the user.
func (r reporter) report(result *outcome.Package, e *entry) {
	prints := fingerprinter{pkg: r.pkg, seen: map[string]int{}}
	for _, d := range result.Findings {
		f := r.finding(d)
		about := f.Range
		if d.About != nil {
			about = r.locate(d.About.Pos(), d.About.End()).Range
		}
		f.Fingerprint = prints.of(f, r.declarationAt(d.Pos), r.textIn(f.File, about))
		e.Findings = append(e.Findings, f)
	}
	for _, explanation := range result.Explanations {
		if explanation.Pos.IsValid() {
			e.Explanations = append(e.Explanations, r.explanation(explanation))
		}
	}
	for _, decl := range result.Unbuilt {
		e.Explanations = append(e.Explanations, r.unbuilt(decl))
	}
	for _, pos := range result.Skipped {
		e.Large = append(e.Large, r.locate(pos, pos))
	}
	e.Objections, e.Anchors = result.Objections, anchors{}
	for anchor, step := range result.Anchors {
		e.Anchors[anchor] = r.steps([]outcome.Step{step})[0]
	}
}

func (r reporter) finding(d outcome.Finding) finding.Finding {
	f := finding.Finding{Rule: d.Category, Message: d.Message, Location: r.locate(d.Pos, d.End), NoFix: d.NoFix, Doubt: d.Doubt, Value: d.Value, Steps: r.steps(d.Steps)}
	if f.Level, f.Reason = finding.Warning, d.Reason; d.Doubt > 0 {
		f.Level = finding.Note
	}
	if d.Operand != nil {
		f.Operand = &finding.Operand{Location: r.locate(d.Operand.Pos(), d.Operand.End()), Index: d.Operand.Index, IsInPath: d.Operand.IsInPath}
	}
	for _, s := range d.Silencers {
		at := r.locate(s.Pos, s.Pos)
		f.Silencers = append(f.Silencers, finding.Silencer{Location: at, IsShared: s.IsShared, Digest: r.digest(at.File)})
	}
	if len(d.Related) > 0 {
		other := d.Related[0]
		f.Related = &finding.Related{Message: other.Message, Location: r.locate(other.Pos, other.End)}
	}
	if d.Fix != nil {
		f.Fix = r.fix(f.File, d.Remedy)
	}
	return f
}

func (r reporter) digest(file string) string {
	if r.digests[file] == "" {
		r.digests[file] = finding.Digest(r.source(file))
	}
	return r.digests[file]
}

func (r reporter) fix(file string, remedy outcome.Remedy) *finding.Fix {
	fix := &finding.Fix{Message: remedy.Fix.Message, Grade: finding.Safe, Assumes: remedy.Assumes, Digest: r.digest(file), SuitsPathEscape: remedy.SuitsPathEscape}
	if remedy.Assumes != "" {
		fix.Grade = finding.Unsafe
	}
	for _, e := range remedy.Fix.TextEdits {
		fix.Edits = append(fix.Edits, finding.Edit{
			Range:   r.locate(e.Pos, e.End).Range,
			Offset:  r.fset.File(e.Pos).Offset(e.Pos),
			Length:  int(cmp.Or(e.End, e.Pos) - e.Pos),
			NewText: string(e.NewText),
		})
	}
	return fix
}

func (r reporter) explanation(e outcome.Explanation) finding.Explanation {
	out := finding.Explanation{Location: r.locate(e.Pos, e.Pos), Subject: finding.Value, Verdict: e.Verdict, Label: e.Label, Detail: e.Detail, Steps: r.steps(e.Steps)}
	if e.IsCall {
		out.Subject = finding.Call
	}
	return out
}

func (r reporter) steps(steps []outcome.Step) (out []finding.Step) {
	for _, step := range steps {
		located := finding.Step{Role: step.Role, Text: step.Text, Anchor: step.Anchor}
		if step.Pos.IsValid() {
			located.Location = new(r.locate(step.Pos, step.End))
		}
		out = append(out, located)
	}
	return out
}

func (r reporter) unbuilt(decl ast.Node) finding.Explanation {
	return finding.Explanation{
		Location: r.locate(decl.Pos(), decl.End()), Subject: finding.Declaration, Verdict: outcome.Lost, Label: "not built",
		Detail: "this function is too large",
	}
}

func (r reporter) locate(start, end token.Pos) finding.Location {
	file := r.fset.File(start)
	if file == nil {
		return finding.Location{}
	}
	from, to := position(file, start, r.dir), position(file, cmp.Or(end, start), r.dir)
	return finding.Location{File: from.Filename, Range: finding.Range{
		Start: finding.Position{Line: from.Line, Column: max(from.Column, 1)},
		End:   finding.Position{Line: to.Line, Column: max(to.Column, 1)},
	}}
}

// position obeys //line directives only in cgo's output, which is not in the package's folder, and only where they lead to its source.
func position(file *token.File, pos token.Pos, dir string) token.Position {
	const headerLines = 3 // that cgo puts before the source
	if filepath.Dir(file.Name()) == dir || file.LineCount() <= headerLines {
		return file.PositionFor(pos, false)
	}
	source := file.Position(file.LineStart(headerLines + 1)).Filename
	if at := file.Position(pos); at.Filename == source {
		return at
	}
	return token.Position{Filename: source, Line: max(file.PositionFor(pos, false).Line-headerLines, 1)}
}

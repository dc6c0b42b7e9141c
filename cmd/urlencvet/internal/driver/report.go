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
	fset    *token.FileSet
	dir     string
	sources sources
}

func (r reporter) report(result *outcome.Package) (findings []finding.Finding, explanations []finding.Explanation) {
	for _, d := range result.Findings {
		findings = append(findings, r.finding(d))
	}
	for _, e := range result.Explanations {
		if e.Pos.IsValid() {
			explanations = append(explanations, r.explanation(e))
		}
	}
	for _, decl := range result.Unbuilt {
		explanations = append(explanations, r.unbuilt(decl))
	}
	return findings, explanations
}

func (r reporter) finding(d outcome.Finding) finding.Finding {
	f := finding.Finding{Rule: d.Category, Message: d.Message, Location: r.locate(d.Pos, d.End), NoFix: d.NoFix, Doubt: d.Doubt}
	if len(d.Related) > 0 {
		other := d.Related[0]
		f.Related = &finding.Related{Message: other.Message, Location: r.locate(other.Pos, other.End)}
	}
	if d.Fix != nil {
		f.Fix = r.fix(r.sources[f.File], d.Remedy)
	}
	return f
}

func (r reporter) fix(source []byte, remedy outcome.Remedy) *finding.Fix {
	fix := &finding.Fix{Message: remedy.Fix.Message, Grade: finding.Safe, Assumes: remedy.Assumes, Digest: finding.Digest(source)}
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
	out := finding.Explanation{Location: r.locate(e.Pos, e.Pos), Subject: finding.Value, Verdict: e.Verdict, Label: e.Label, Detail: e.Detail}
	if e.IsCall {
		out.Subject = finding.Call
	}
	for _, step := range e.Steps {
		out.Steps = append(out.Steps, finding.Step{Role: step.Role, Text: step.Text, Location: r.locate(step.Pos, step.Pos)})
	}
	return out
}

func (r reporter) unbuilt(decl ast.Node) finding.Explanation {
	return finding.Explanation{
		Location: r.locate(decl.Pos(), decl.End()), Subject: finding.Declaration, Verdict: outcome.Lost, Label: "not built",
		Detail: "this function is too large, or no escaper, decoder, source or API of URLs is in sight of it",
	}
}

func (r reporter) locate(start, end token.Pos) finding.Location {
	file := r.fset.File(start)
	if file == nil {
		return finding.Location{}
	}
	// cgo's output is in the build cache; its //line directives lead to the source.
	followDirectives := filepath.Dir(file.Name()) != r.dir
	from, to := r.fset.PositionFor(start, followDirectives), r.fset.PositionFor(cmp.Or(end, start), followDirectives)
	return finding.Location{File: from.Filename, Range: finding.Range{
		Start: finding.Position{Line: from.Line, Column: max(from.Column, 1)},
		End:   finding.Position{Line: to.Line, Column: max(to.Column, 1)},
	}}
}

package vettool

import (
	"cmp"
	"go/token"
	"path/filepath"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// report converts diagnostics for the front end. go vet's own JSON would not
// do: its positions follow //line directives into files that need not exist.
func (u *unit) report(pkg *loadedPackage, diagnostics []outcome.Finding) finding.Report {
	report := finding.Report{Package: u.ImportPath, Dir: u.Dir, WithTests: u.hasTestFiles(), Ignored: u.IgnoredFiles}
	for _, d := range diagnostics {
		f := finding.Finding{Rule: d.Category, Message: d.Message, Location: u.locate(pkg.fset, d.Pos, d.End)}
		if len(d.Related) > 0 {
			other := d.Related[0]
			f.Related = &finding.Related{Message: other.Message, Location: u.locate(pkg.fset, other.Pos, other.End)}
		}
		if f.NoFix = d.NoFix; d.Fix != nil {
			f.Fix = u.fix(pkg, pkg.sources[f.File], d.Remedy)
		}
		report.Findings = append(report.Findings, f)
	}
	return report
}

func (u *unit) fix(pkg *loadedPackage, source []byte, remedy outcome.Remedy) *finding.Fix {
	fix := &finding.Fix{Message: remedy.Fix.Message, Grade: finding.Safe, Assumes: remedy.Assumes, Digest: finding.Digest(source)}
	if remedy.Assumes != "" {
		fix.Grade = finding.Unsafe
	}
	for _, e := range remedy.Fix.TextEdits {
		fix.Edits = append(fix.Edits, finding.Edit{
			Range:   u.locate(pkg.fset, e.Pos, e.End).Range,
			Offset:  pkg.fset.File(e.Pos).Offset(e.Pos),
			Length:  int(cmp.Or(e.End, e.Pos) - e.Pos),
			NewText: string(e.NewText),
		})
	}
	return fix
}

func (u *unit) locate(fset *token.FileSet, start, end token.Pos) finding.Location {
	// cgo's output is gone after the run; its //line directives lead to the source.
	followDirectives := !u.inFolder(fset, start)
	from := fset.PositionFor(start, followDirectives)
	to := fset.PositionFor(cmp.Or(end, start), followDirectives)
	return finding.Location{File: from.Filename, Range: finding.Range{
		Start: finding.Position{Line: from.Line, Column: max(from.Column, 1)},
		End:   finding.Position{Line: to.Line, Column: max(to.Column, 1)},
	}}
}

func (u *unit) inFolder(fset *token.FileSet, pos token.Pos) bool {
	return filepath.Dir(fset.File(pos).Name()) == u.Dir
}

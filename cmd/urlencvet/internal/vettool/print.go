package vettool

import (
	"cmp"
	"encoding/json"
	"go/token"
	"os"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/internal/outcome"
)

// print writes the unit's findings in the form that its reader expects.
func (u *unit) print(a *analysis.Analyzer, pkg *loadedPackage, diagnostics []outcome.Finding) error {
	var output any
	switch {
	case u.frontEnd:
		output = u.report(pkg, diagnostics)
	case len(diagnostics) > 0:
		output = map[string]map[string][]vetDiagnostic{u.ID: {a.Name: vetDiagnostics(pkg.fset, diagnostics)}}
	default:
		return u.write(nil)
	}
	data, err := json.Marshal(output)
	if err != nil {
		return err
	}
	return u.write(append(data, '\n'))
}

// write hands over the unit's output. An empty one is one more file for the go
// command to cache and read back, but Go 1.28 insists on it.
func (u *unit) write(data []byte) error {
	if len(data) == 0 && u.hasExportData() {
		return nil
	}
	if u.Stdout == "" {
		_, err := os.Stdout.Write(data)
		return err
	}
	return os.WriteFile(u.Stdout, data, 0o666)
}

// These types are the schema of go vet -json.
type (
	vetDiagnostic struct {
		Category string `json:"category,omitempty"`
		vetMessage
		Fixes   []vetFix     `json:"suggested_fixes,omitempty"`
		Related []vetMessage `json:"related,omitempty"`
	}
	vetMessage struct {
		Start   string `json:"posn"`
		End     string `json:"end"`
		Message string `json:"message"`
	}
	vetFix struct {
		Message string    `json:"message"`
		Edits   []vetEdit `json:"edits"`
	}
	vetEdit struct {
		File  string `json:"filename"`
		Start int    `json:"start"`
		End   int    `json:"end"`
		New   string `json:"new"`
	}
)

func vetDiagnostics(fset *token.FileSet, diagnostics []outcome.Finding) []vetDiagnostic {
	message := func(start, end token.Pos, text string) vetMessage {
		return vetMessage{fset.Position(start).String(), fset.Position(cmp.Or(end, start)).String(), text}
	}
	var all []vetDiagnostic
	for _, d := range diagnostics {
		out := vetDiagnostic{Category: d.Category, vetMessage: message(d.Pos, d.End, d.Message)}
		for _, related := range d.Related {
			out.Related = append(out.Related, message(related.Pos, related.End, related.Message))
		}
		for _, fix := range d.SuggestedFixes {
			out.Fixes = append(out.Fixes, vetFix{fix.Message, vetEdits(fset, fix.TextEdits)})
		}
		all = append(all, out)
	}
	return all
}

func vetEdits(fset *token.FileSet, edits []analysis.TextEdit) []vetEdit {
	var all []vetEdit
	for _, e := range edits {
		file := fset.File(e.Pos)
		all = append(all, vetEdit{file.Name(), file.Offset(e.Pos), file.Offset(cmp.Or(e.End, e.Pos)), string(e.NewText)})
	}
	return all
}

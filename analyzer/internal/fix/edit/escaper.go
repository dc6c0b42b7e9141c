package edit

import (
	"fmt"
	"go/ast"
	"go/token"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// An Escaper is what a change writes to escape text.
type Escaper struct {
	Name  string      // as a message shows it
	Place place.Place // whose escaper does the same

	KeepsSlash bool
}

// KeepingSlash returns the escaper for a whole path, if that is asked for.
func (e Escaper) KeepingSlash(keeps bool) Escaper {
	switch e.KeepsSlash = keeps; {
	case keeps && e.Place == place.Anywhere:
		e.Name += ` and "%2F" by "/"`
	case keeps:
		e.Name += ` with "%2F" replaced by "/"`
	}
	return e
}

// withSpacesRepaired follows the name of an escaper whose spaces are spelled as %20.
const withSpacesRepaired = ` with "+" replaced by "%20"`

// EscaperFor returns the usual call for a place, instead of the escaper at pos or where there is none.
func (e *Editor) EscaperFor(pos token.Pos, dest place.Place) Escaper {
	switch r, ok := e.referenceAt(pos); {
	case ok && r.isCodec:
		return Escaper{Name: "pct.Component." + r.name.Name, Place: place.Anywhere}
	case dest == place.Segment:
		return Escaper{Name: "url.PathEscape", Place: dest}
	case dest == place.QueryValue:
		return Escaper{Name: "url.QueryEscape", Place: dest}
	case ok && r.name.Name == "Encode":
		return Escaper{Name: "url.Values.Encode" + withSpacesRepaired, Place: dest}
	}
	return Escaper{Name: "url.QueryEscape" + withSpacesRepaired, Place: dest}
}

// SwapEscaper makes the escaper or Values.Encode at pos fit a place.
// It escapes all that it did before, unless the user has chosen an escaper for segments.
func (e *Editor) SwapEscaper(pos token.Pos, dest place.Place) *Change {
	const cannotSwap = "the text is not escaped by a call that can be swapped"
	r, ok := e.referenceAt(pos)
	if !ok {
		return Refuse(cannotSwap)
	}
	c := &Change{file: r.path.file()}
	if dest == place.Segment {
		if r.isEscaper() && e.useChosen(c, r) {
			return c
		}
		// url.PathEscape would let $&+:=@ through, and no code in sight shows whether a server minds.
		dest, c.suitsPathEscape = place.Anywhere, !r.isCodec && e.chosen() == nil
	}
	c.message = "Use " + e.EscaperFor(pos, dest).Name
	switch {
	case r.isCodec: // pct.Form.Encode(s)
		return e.rename(c, r.mode, "Component")
	case r.name.Name == "Encode" && r.call != nil && dest == place.Anywhere: // values.Encode()
		return e.repairSpaces(c, r)
	case !r.isEscaper():
		return Refuse(cannotSwap)
	case dest == place.QueryValue:
		return e.rename(c, r.name, "QueryEscape")
	}
	return e.repairSpaces(e.rename(c, r.name, "QueryEscape"), r)
}

// useChosen puts the chosen escaper in place of another, and reports whether it can be written there.
func (e *Editor) useChosen(c *Change, r reference) bool {
	name, ok := e.chosenAt(c, r.expr.Pos())
	if !ok {
		return false
	}
	c.message = "Use " + name
	if !r.isCodec && e.chosen().Path == "net/url" {
		c.imports = nil // the qualifier stays
		e.rename(c, r.name, e.chosen().Name)
		return true
	}
	if hasComment(c.file, r.expr.Pos(), r.expr.End()) {
		c.refuse(losesComment)
	}
	c.replacesCallee = true
	c.replace(r.expr.Pos(), r.expr.End(), name)
	return true
}

// repairSpaces makes what a reference returns spell its spaces as %20.
func (e *Editor) repairSpaces(c *Change, r reference) *Change {
	pos := r.expr.Pos()
	open, closing := e.replacement(c, pos, "+", "%20")
	if r.call != nil {
		return c.wrap(r.call, open, closing)
	}
	// Have: escape := url.QueryEscape
	if !e.isPredeclared("string", pos) {
		return c.refuse("the name string is taken")
	}
	param := e.freeName(c.file, "text", "plainText")
	return c.wrap(r.expr, "func("+param+" string) string { return "+open, "("+param+")"+closing+" }")
}

// replacement returns the code on either side of an escaped text that spells one byte another way.
func (e *Editor) replacement(c *Change, pos token.Pos, from, to string) (open, closing string) {
	if version := e.info.FileVersions[c.file]; version != "" && isBefore(version, "go1.12") {
		return e.qualified(c, pos, "strings", "Replace") + "(", fmt.Sprintf(", %q, %q, -1)", from, to)
	}
	return e.qualified(c, pos, "strings", "ReplaceAll") + "(", fmt.Sprintf(", %q, %q)", from, to)
}

// RemoveEscaper leaves of the call at pos only its argument.
func (e *Editor) RemoveEscaper(pos token.Pos) *Change {
	r, ok := e.referenceAt(pos)
	if !ok || r.call == nil || !r.isEscaper() || !e.isPlainString(r.call.Args[0]) {
		return Refuse("the text is not escaped by a call that can be removed")
	}
	c, arg := &Change{message: "Remove " + r.String(), file: r.path.file()}, r.call.Args[0]
	if e.RepairOf(pos).IsValid() {
		r.path = r.path[1:]
	}
	switch parent := r.path.up(); n := parent[0].(type) {
	case *ast.AssignStmt:
		// Have: s = url.QueryEscape(s)
		if n.Tok == token.ASSIGN && len(n.Lhs) == 1 && isSame(n.Lhs[0], arg) {
			return e.deleteStatement(c, parent)
		}
		// Have: escaped := url.QueryEscape(s)
		if len(n.Lhs) == 1 && e.inline(c, parent, n.Lhs[0], arg) {
			return c
		}
	case *ast.IndexExpr, *ast.SliceExpr, *ast.ExprStmt:
		return c.refuse(unusualCall)
	}
	return c.unwrap(r.path[0], arg, "")
}

// RepairOf returns the position of the call around the escaper at pos that
// only spells one byte another way, if there is one. It goes when the escaper does.
func (e *Editor) RepairOf(pos token.Pos) token.Pos {
	r, ok := e.referenceAt(pos)
	if !ok || r.call == nil {
		return token.NoPos
	}
	if outer := e.respelling(r.path[1]); outer != nil && outer.Args[0] == r.call {
		return outer.Lparen
	}
	return token.NoPos
}

// respelling returns n if it is a call that replaces some text by an escape.
func (e *Editor) respelling(n ast.Node) *ast.CallExpr {
	call, ok := n.(*ast.CallExpr)
	if !ok || len(call.Args) < 3 || !place.IsEscapeSequence(e.stringValue(call.Args[2])) {
		return nil
	}
	if fn := typeutil.StaticCallee(e.info, call); fn == nil || !strings.HasPrefix(fn.FullName(), "strings.Replace") {
		return nil
	}
	return call
}

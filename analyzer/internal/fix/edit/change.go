package edit

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// A Change is the way of mending a finding, or the reason why there is none.
type Change struct {
	refusal string
	assumes string // for an unsafe change

	message string
	file    *ast.File
	edits   []analysis.TextEdit
	imports []need
	reads   []types.Object // the variables that its new text names

	replacesCallee  bool // it calls a function of another package than before
	suitsPathEscape bool // see [outcome.Remedy]

	// For the removal of a decoder.
	err       types.Object // the variable that got its error
	statement path
}

// Refuse returns no change, for a reason that is one clause.
func Refuse(reason string) *Change { return &Change{refusal: reason} }

// The reasons that several changes share.
const (
	unusualCall  = "the call is not written in a form that can be edited"
	losesComment = "a comment would be lost"
	errorIsUsed  = "the code around it depends on the decoder's error"
)

// Assuming makes the change unsafe, unless the assumption is empty.
func (c *Change) Assuming(assumption string) *Change {
	c.assumes = cmp.Or(c.assumes, assumption)
	return c
}

// IsRefused reports whether there is nothing to apply.
func (c *Change) IsRefused() bool { return c.refusal != "" }

func (c *Change) refuse(reason string) *Change {
	c.refusal = cmp.Or(c.refusal, reason)
	return c
}

// File returns the file that the change edits.
func (c *Change) File() *ast.File { return c.file }

func (c *Change) replace(from, to token.Pos, with string) *Change {
	c.edits = append(c.edits, analysis.TextEdit{Pos: from, End: to, NewText: []byte(with)})
	return c
}

func (c *Change) insert(at token.Pos, s string) *Change { return c.replace(at, at, s) }

// removes reports whether the change deletes the code at pos.
func (c *Change) removes(pos token.Pos) bool {
	return slices.ContainsFunc(c.edits, func(e analysis.TextEdit) bool { return e.Pos <= pos && pos < e.End })
}

// wrap puts code on either side of a node. An edit that begins where the node does takes the opening in.
func (c *Change) wrap(n ast.Node, open, closing string) *Change {
	for i, edit := range c.edits {
		if edit.Pos == n.Pos() {
			c.edits[i].NewText = append([]byte(open), edit.NewText...)
			return c.insert(n.End(), closing)
		}
	}
	return c.insert(n.Pos(), open).insert(n.End(), closing)
}

// unwrap replaces a call by an argument within it, and then rest.
func (c *Change) unwrap(call ast.Node, arg ast.Expr, rest string) *Change {
	if hasBareLiteral(arg) {
		return c.refuse(unusualCall)
	}
	if hasComment(c.file, call.Pos(), arg.Pos()) || hasComment(c.file, arg.End(), call.End()) {
		return c.refuse(losesComment)
	}
	return c.replace(call.Pos(), arg.Pos(), "").replace(arg.End(), call.End(), rest)
}

// hasBareLiteral reports whether expr has a brace that could be taken for the block of an if or for.
func hasBareLiteral(expr ast.Expr) (found bool) {
	ast.Inspect(expr, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CompositeLit:
			found = true
		case *ast.CallExpr:
			found = found || hasBareLiteral(n.Fun)
			return false
		}
		return true
	})
	return found
}

func sameEdit(a, b analysis.TextEdit) bool {
	return a.Pos == b.Pos && a.End == b.End && bytes.Equal(a.NewText, b.NewText)
}

// start tells a change from those that it does not overlap.
func (c *Change) start() token.Pos { return c.edits[0].Pos }

func (c *Change) equals(other *Change) bool { return slices.EqualFunc(c.edits, other.edits, sameEdit) }

func (c *Change) conflicts(other *Change) bool {
	for _, a := range c.edits {
		for _, b := range other.edits {
			if a.Pos < b.End && b.Pos < a.End || a.Pos == b.Pos {
				return true
			}
		}
	}
	return false
}

package page

import (
	"cmp"
	"text/template/parse"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

func (w *walker) pipeline(pipe *parse.PipeNode, dot *term.Term) *term.Term {
	if pipe == nil {
		return term.Anything
	}
	var piped []*term.Term
	for _, command := range pipe.Cmds {
		var args []*term.Term
		for _, arg := range command.Args[1:] {
			args = append(args, w.value(arg, dot))
		}
		if function, ok := command.Args[0].(*parse.IdentifierNode); ok {
			piped = []*term.Term{w.apply(function, append(args, piped...))}
		} else {
			piped = []*term.Term{w.value(command.Args[0], dot)}
		}
	}
	w.declare(pipe, piped[0])
	return piped[0]
}

// declare gives a value to the last variable of a pipeline. One before that is the index of a range.
func (w *walker) declare(pipe *parse.PipeNode, value *term.Term) {
	for i, variable := range pipe.Decl {
		if w.variables[variable.Ident[0]] = value; i < len(pipe.Decl)-1 {
			w.variables[variable.Ident[0]] = term.Anything
		}
	}
}

func (w *walker) value(node parse.Node, dot *term.Term) *term.Term {
	switch node := node.(type) {
	case *parse.DotNode:
		return dot
	case *parse.StringNode:
		return term.NewConst(node.Text)
	case *parse.FieldNode:
		return fields(dot, node.Ident)
	case *parse.VariableNode:
		return fields(cmp.Or(w.variables[node.Ident[0]], term.Anything), node.Ident[1:])
	case *parse.PipeNode:
		return w.pipeline(node, dot)
	}
	return term.Anything
}

// fields follows names that may each be a field of a struct or a key of a map.
func fields(t *term.Term, names []string) *term.Term {
	for _, name := range names {
		t = term.Unbox(t).MapOptions(func(t *term.Term) *term.Term {
			if entry := term.Entry(t, term.Key(term.NewConst(name))); entry != nil {
				return entry
			}
			if t.IsZero() || t.Form == term.Record && term.Entry(t, name) == nil { // a method, or a field that is not set
				return term.Anything
			}
			return term.Get(t, name, nil)
		})
	}
	return t
}

func (w *walker) apply(function *parse.IdentifierNode, args []*term.Term) *term.Term {
	own := term.Entry(w.funcs, term.Key(term.NewConst(function.Ident)))
	switch site := new(w.site(function.Ident, function)); {
	case own != nil:
		return term.NewCall(term.Unbox(own), "", args, 0)
	case function.Ident == "urlquery":
		return term.NewEscape(place.QueryValue, 0, site, term.NewConcat(args...))
	case function.Ident == "print", function.Ident == "html":
		return term.NewConcat(args...)
	case function.Ident == "printf" && len(args) > 0:
		return term.NewFormat(site, args[0], term.NewList(args[1:]...))
	}
	return term.Anything
}

package page

import (
	"html"
	"regexp"
	"strings"
	"text/template/parse"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// Path is that of the symbols for what stands in a template.
const Path = "template"

// maxCalls bounds the templates that one execution is followed into.
const maxCalls = 64

// A walker goes through a template as it would be executed, with terms for its values.
type walker struct {
	execute term.Use
	trees   map[string]*parse.Tree
	funcs   *term.Term
	calls   int

	tree      *parse.Tree
	variables map[string]*term.Term
	link      *link // that is being written
	links     []term.Use
}

type link struct {
	site    term.Site
	quote   string
	parts   []*term.Term
	literal string
}

func (w *walker) call(name string, dot *term.Term) {
	if w.calls++; w.trees[name] == nil || w.calls > maxCalls {
		return
	}
	tree, variables := w.tree, w.variables
	w.tree, w.variables = w.trees[name], map[string]*term.Term{"$": dot}
	w.walk(w.tree.Root, dot)
	w.tree, w.variables = tree, variables
}

func (w *walker) walk(list *parse.ListNode, dot *term.Term) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		switch node := node.(type) {
		case *parse.TextNode:
			w.text(node)
		case *parse.ActionNode:
			w.action(node, dot)
		case *parse.TemplateNode:
			w.call(node.Name, w.pipeline(node.Pipe, dot))
		case *parse.IfNode:
			w.branch(&node.BranchNode, dot, dot)
		case *parse.WithNode:
			w.branch(&node.BranchNode, w.pipeline(node.Pipe, dot), dot)
		case *parse.RangeNode:
			element := term.Get(w.pipeline(node.Pipe, dot), term.AnyElement, nil)
			w.declare(node.Pipe, element)
			w.branch(&node.BranchNode, element, dot)
		}
	}
}

// branch walks both lists of a node. Inside a link they would run together, so there it takes the first.
func (w *walker) branch(node *parse.BranchNode, inner, outer *term.Term) {
	isInLink := w.link != nil
	if w.walk(node.List, inner); !isInLink {
		w.walk(node.ElseList, outer)
	}
}

var linkAttribute = regexp.MustCompile(`(?i)\s(href|src|action)\s*=\s*(["'])`)

func (w *walker) text(node *parse.TextNode) {
	for text := string(node.Text); ; {
		if w.link == nil {
			at := linkAttribute.FindStringSubmatchIndex(text)
			if at == nil {
				return
			}
			begins := &parse.TextNode{Pos: node.Pos + parse.Pos(len(node.Text)-len(text)+at[2])}
			w.link = &link{site: w.site("the "+text[at[2]:at[3]], begins), quote: text[at[4]:at[5]]}
			text = text[at[1]:]
		}
		literal, rest, ends := strings.Cut(text, w.link.quote)
		literal = html.UnescapeString(literal)
		w.link.parts, w.link.literal = append(w.link.parts, term.NewConst(literal)), w.link.literal+literal
		if text = rest; !ends {
			return
		}
		w.links = append(w.links, term.Use{Kind: term.Sink, State: term.Escaped, Place: place.URL, Site: w.link.site, Text: term.NewConcat(w.link.parts...)})
		w.link = nil
	}
}

func (w *walker) site(what string, node parse.Node) term.Site {
	location, _ := w.tree.ErrorContext(node)
	site := w.execute.Site
	site.Symbol = symbol.New(Path, "", what+" in "+location[:strings.LastIndexByte(location, ':')])
	return site
}

func (w *walker) action(node *parse.ActionNode, dot *term.Term) {
	value := w.pipeline(node.Pipe, dot)
	if w.link == nil || len(node.Pipe.Decl) > 0 {
		return
	}
	// html/template escapes a value in a query itself, unless the pipeline ends in doing so. In a path it leaves "?" and "#" alone.
	isEscapedForUs := w.execute.Site.Symbol.Path() == "html/template" && strings.ContainsAny(w.link.literal, "?#")
	switch last := node.Pipe.Cmds[len(node.Pipe.Cmds)-1].Args[0].String(); {
	case isEscapedForUs && last != "urlquery":
		value = term.NewEscape(place.Anywhere, 0, new(w.site("html/template", node)), value)
	case len(w.link.parts) == 1 && w.link.literal == "" && value.Kind == kind.File: // href="{{.Name}}"
		value = term.NewConcat(term.NewConst("./"), value)
	}
	w.link.parts = append(w.link.parts, value)
}

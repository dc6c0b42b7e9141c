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

	inComment, inScript bool
}

type link struct {
	site           term.Site
	ends           string // the bytes that do
	isURLAttribute bool
	parts          []*term.Term
	literal        string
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

// opener matches where a link begins, or a comment or script begins or ends. A link with a scheme needs no markup.
var opener = regexp.MustCompile(place.LinkOpener.String() + `|https?://|<!--|-->|</?script`)

func (w *walker) text(node *parse.TextNode) {
	for text := string(node.Text); ; {
		for w.link == nil {
			at := opener.FindStringSubmatchIndex(text)
			if at == nil {
				return
			}
			begins := &parse.TextNode{Pos: node.Pos + parse.Pos(len(node.Text)-len(text)+at[0])}
			w.open(text[at[0]:at[1]], text[max(at[2], 0):max(at[3], 0)], begins)
			text = text[at[1]:]
		}
		literal := place.UpTo(text, w.link.ends)
		w.link.write(html.UnescapeString(literal))
		if text = text[len(literal):]; text == "" {
			return
		}
		w.endLink()
	}
}

// open takes what the opener has matched, and the name of the attribute in that if there is one.
func (w *walker) open(match, attribute string, node parse.Node) {
	switch lower := strings.ToLower(match); {
	case lower == "<!--", lower == "-->":
		w.inComment = lower == "<!--"
	case lower == "<script", lower == "</script":
		w.inScript = lower == "<script"
	case w.inComment:
	case strings.HasSuffix(lower, "://"):
		w.link = &link{site: w.site("the URL", node), ends: " \t\r\n\"'<>)`"}
		w.link.write(match)
	case attribute == "":
		w.link = &link{site: w.site("the link", node), ends: place.LinkEnd(match)}
	default:
		// Have: <script src="/a?v={{.}}">, as against <script>location.href = "/a?v={{.}}"
		isAttribute := !w.inScript || strings.EqualFold(attribute, "src") && !strings.Contains(match, " ")
		w.link = &link{site: w.site("the "+attribute, node), ends: place.LinkEnd(match), isURLAttribute: isAttribute && urlAttribute.MatchString(attribute)}
	}
}

// urlAttribute matches those of the openers that html/template takes for a URL.
var urlAttribute = regexp.MustCompile(`(?i)^(data-)?(href|action|formaction)$|src`)

func (l *link) write(literal string) {
	l.parts, l.literal = append(l.parts, term.NewConst(literal)), l.literal+literal
}

func (w *walker) endLink() {
	if w.link != nil {
		w.links = append(w.links, term.Use{Kind: term.Sink, State: term.Escaped, Place: place.URL, Site: w.link.site, Text: term.NewConcat(w.link.parts...)})
	}
	w.link = nil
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
	isEscapedForUs := w.execute.Site.Symbol.Path() == "html/template" && w.link.isURLAttribute && strings.ContainsAny(w.link.literal, "?#")
	switch last := node.Pipe.Cmds[len(node.Pipe.Cmds)-1].Args[0].String(); {
	case isEscapedForUs && last != "urlquery":
		value = value.MapOptions(func(value *term.Term) *term.Term {
			if term.Unbox(value).Op == term.Trusted {
				return term.Unbox(value)
			}
			return term.NewEscape(place.Anywhere, 0, new(w.site("html/template", node)), value)
		})
	case len(w.link.parts) == 1 && w.link.literal == "" && value.Kind == kind.File: // href="{{.Name}}"
		value = term.NewConcat(term.NewConst("./"), value)
	}
	w.link.parts = append(w.link.parts, value)
}

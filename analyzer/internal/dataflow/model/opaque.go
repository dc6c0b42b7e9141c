package model

import (
	"go/types"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// RunOpaque calls a function of which only the declaration is known. Names can
// only quieten here: they never make text count as a URL.
func (c *Call) RunOpaque() {
	c.IsOpaque = true
	c.MayDecide()
	how, name := term.Leave, ""
	if c.Callee != nil {
		how, name = c.purpose(), c.Callee.Name()
		c.mayKeep()
	}
	args := c.Args
	if n := len(args); c.isPrintf() {
		args = append(slices.Clip(args[:n-2]), c.unseenFormat(n-2))
	}
	for i, arg := range args {
		use := term.Use{Kind: how, Text: arg, Site: *c.Site()}
		if i >= c.Receivers() {
			param := c.Signature.Params().At(i - c.Receivers())
			use = c.Registry.Names.Named(use, param.Name())
			c.handOver(c.Registry.Names.Named(use, name), param.Type())
		} else if c.Context != nil {
			c.handOver(use, c.Context.TypeOf(0))
		}
	}
	for i := range c.Signature.Results().Len() {
		c.Results = append(c.Results, term.NewUnknown(c.resultName(name), c.Identity()+uint64(i)).From(c.Origin()))
	}
	if c.isChained() {
		c.Results[0] = c.Args[0]
	}
}

// GivesResponse reports whether one of the results is an HTTP response, so that the others come from its server.
func (c *Call) GivesResponse() bool {
	return gotype.Any(c.Signature.Results(), func(t types.Type) bool { return gotype.Is(t, "net/http", "Response") })
}

// Origin returns who supplies what the call returns or fills in unseen, if that is a server or the sender of a request.
func (c *Call) Origin() (origin term.Origin) {
	isRequest := func(u term.Use) bool {
		return u.Kind == term.Sink && strings.HasPrefix(u.Site.Symbol.Member(), "NewRequest")
	}
	// Have: user, resp, err := client.Create(name), or err := client.get(route, &user)
	if c.GivesResponse() || slices.ContainsFunc(c.Uses, isRequest) {
		return term.Answered
	}
	// Have: json.NewDecoder(resp.Body).Decode(&user)
	if len(c.Args) > 0 && c.isStandard() {
		c.Args[0].Contains(func(t *term.Term) bool {
			if t.Origin == term.Answered || t.Origin == term.Posted {
				origin = t.Origin
			}
			return origin != 0
		})
	}
	return origin
}

// isChained reports whether the callee is like func (b *Builder) Retries(n int) *Builder, which leaves the texts in b alone.
func (c *Call) isChained() bool {
	if c.Callee == nil || c.Receivers() == 0 || c.isStandard() || c.Signature.Results().Len() != 1 {
		return false
	}
	receiver := c.Callee.Signature().Recv().Type()
	isSetting := c.Signature.Params().Len() > 0 && !gotype.Any(c.Signature.Params(), gotype.CanReachText)
	return isSetting && gotype.IsTextRecord(receiver) && types.Identical(receiver, c.Signature.Results().At(0).Type())
}

// handOver records the use of an argument, unless its type makes it unlikely that callers put text in it.
func (c *Call) handOver(use term.Use, t types.Type) {
	if gotype.MayHoldText(t) || !use.Text.IsSymbolic() {
		c.Uses = append(c.Uses, use)
	}
}

// MayDecide records the text that a callee out of sight may accept or refuse.
func (c *Call) MayDecide() {
	results := c.Signature.Results()
	// Have: if err := policy.Permit(name); err != nil
	onlyFails := results.Len() == 1 && gotype.IsError(results.At(0).Type()) && !c.isStandard()
	if !onlyFails && !gotype.Any(results, gotype.IsBool) {
		return
	}
	for param, arg := range c.parameters() {
		if gotype.IsText(param.Type()) {
			c.Use(term.Measure, arg)
		}
	}
}

func (c *Call) isStandard() bool { return c.Callee != nil && c.Registry.IsStandard(c.Callee) }

// keepers are the packages that hold values for their callers.
var keepers = []string{"context", "sync", "sync/atomic", "container/list", "container/heap", "container/ring", "unique"}

func (c *Call) mayKeep() {
	if slices.Contains(keepers, c.Site().Symbol.Path()) {
		c.Use(term.Stash, term.NewList(c.Args[c.Receivers():]...))
	}
}

// resultName names a result after the function, or after the setting that it reads.
func (c *Call) resultName(function string) string {
	const maxSetting = 64
	// Have: os.Getenv("DB_PASSWORD")
	if i := slices.IndexFunc(c.Args, func(t *term.Term) bool { return t.Form == term.Const && len(t.Str) < maxSetting }); i >= 0 {
		return function + " " + c.Args[i].Str
	}
	return function
}

// unseenFormat is format for a callee that only its name shows to be like Printf. The user's own names prove nothing.
func (c *Call) unseenFormat(at int) *term.Term {
	if pass := c.Registry.pass; c.Callee.Pkg() == pass.Pkg || gotype.IsInModule(c.Callee.Pkg(), pass.Module) {
		return term.NewFormat(c.Site(), c.Args[at], c.Args[at+1])
	}
	return c.format(at)
}

// isPrintf reports whether the callee is declared as func Logf(..., format string, args ...any).
func (c *Call) isPrintf() bool {
	params := c.Signature.Params()
	if c.Callee == nil || !c.Signature.Variadic() || params.Len() < 2 {
		return false
	}
	name, operands := strings.ToLower(c.Callee.Name()), params.At(params.Len()-1).Type().(*types.Slice)
	isNamedSo := strings.HasSuffix(c.Callee.Name(), "f") && !strings.Contains(name, "scan")
	return isNamedSo && gotype.IsString(params.At(params.Len()-2).Type()) && types.IsInterface(operands.Elem())
}

// purposes says what the standard library does with text where it has no model: by function, package, or top folder.
var purposes = map[string]term.UseKind{
	"crypto": term.Sign, "hash": term.Sign,

	"os": term.Identify, "io/fs": term.Identify, "io/ioutil": term.Identify, "path/filepath": term.Identify, "archive": term.Identify,
	"sync.Map": term.Identify, "net/http.ServeFile": term.Identify, "net/http.ServeFileFS": term.Identify, "net/http.StripPrefix": term.Identify,
	"os/exec": term.Leave, "os/signal": term.Leave, "os/user": term.Leave, "io/ioutil.ReadAll": term.Leave,

	"fmt.Sscan": term.Inspect, "fmt.Sscanf": term.Inspect,
	"log": term.Show, "errors": term.Show, "testing": term.Show, "fmt": term.Show, "net/http.Error": term.Show,

	"strings": term.Inspect, "bytes": term.Inspect, "strconv": term.Inspect, "regexp": term.Inspect, "slices": term.Inspect,
	"sort": term.Inspect, "path": term.Inspect, "unicode": term.Inspect, "reflect": term.Inspect,
}

// purpose returns what becomes of the text that the callee is given.
func (c *Call) purpose() term.UseKind {
	callee := c.Site().Symbol
	switch {
	case !c.isStandard() && (c.Registry.Names.IsLogger(c.Callee.Name()) || c.Registry.Names.IsLogger(c.Callee.Pkg().Name())):
		return term.Show
	case !c.isStandard() || c.Callee.Pkg() == nil:
		return term.Leave
	case c.Context != nil && len(c.Args) > 0 && isHash(c.Context.TypeOf(0)): // mac.Write(b), which is io.Writer's
		return term.Sign
	case callee.Path() == "fmt" && strings.HasPrefix(callee.Member(), "Print"):
		return printed(term.NewList(c.Args...))
	}
	owner, _, _ := strings.Cut(callee.Member(), ".")
	root, _, _ := strings.Cut(callee.Path(), "/")
	for _, key := range []string{callee.Path() + "." + owner, callee.Path(), root} {
		if how, ok := purposes[key]; ok {
			return how
		}
	}
	return term.Leave
}

// printed returns what becomes of text on standard output: a link there is for someone to open.
func printed(t *term.Term) term.UseKind {
	if t.Has(term.HasSyntax) && t.HasScheme() {
		return term.Leave
	}
	return term.Show
}

func isHash(t types.Type) bool {
	name := gotype.NameOf(t)
	return name != nil && name.Pkg() != nil && name.Pkg().Path() == "hash"
}

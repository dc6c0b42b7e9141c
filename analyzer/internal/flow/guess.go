package flow

import (
	"go/types"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// guess calls a function of which only the declaration is known. Names can
// only quieten here: they never make text count as a URL.
func (c *call) guess() {
	c.opaque = true
	c.mayDecide()
	if c.callee != nil && c.callee.Pkg() != nil && slices.Contains(keepers, c.callee.Pkg().Path()) {
		c.use(text.Stash, text.NewList(c.args[c.receivers():]...))
	}
	kind, name := text.Leave, ""
	if c.callee != nil {
		kind, name = c.purpose(), c.callee.Name()
	}
	args := c.args
	if n := len(args); c.isPrintf() {
		args = append(slices.Clip(args[:n-2]), c.format(n-2))
	}
	for i, arg := range args {
		if i >= c.receivers() {
			param := c.signature.Params().At(i - c.receivers())
			c.handOver(named(named(kind, param.Name(), arg), name, arg), arg, param.Type())
		} else if len(c.operands) > 0 {
			c.handOver(kind, arg, c.operands[0].Type())
		}
	}
	for i := range c.signature.Results().Len() {
		c.Results = append(c.Results, text.NewUnknown(c.resultName(name), c.identity()+uint64(i)))
	}
}

// keepers are the packages that hold values for their callers.
var keepers = []string{"context", "sync", "sync/atomic", "container/list", "container/heap", "container/ring", "unique"}

// mayDecide records the text that a callee out of sight may accept or refuse.
func (c *call) mayDecide() {
	results := c.signature.Results()
	// Have: if err := policy.Permit(name); err != nil
	onlyFails := results.Len() == 1 && isError(results.At(0).Type()) && (c.callee == nil || !c.isStandard(c.callee))
	if !onlyFails && !anyVar(results, isBool) {
		return
	}
	for i := range c.signature.Params().Len() {
		if isText(c.signature.Params().At(i).Type()) {
			c.use(text.Measure, c.args[c.receivers()+i])
		}
	}
}

// handOver records the use of an argument, unless its type makes it unlikely that callers put text in it.
func (c *call) handOver(kind text.UseKind, arg *text.Term, t types.Type) {
	if mayHoldText(t) || !arg.IsSymbolic() {
		c.use(kind, arg)
	}
}

// resultName names a result after the function, or after the setting that it reads.
func (c *call) resultName(function string) string {
	if i := slices.IndexFunc(c.args, func(t *text.Term) bool { return t.Kind == text.Const && len(t.Str) < 64 }); i >= 0 {
		return function + " " + c.args[i].Str
	}
	return function
}

// isPrintf reports whether the callee is declared as the printf family is.
func (c *call) isPrintf() bool {
	params := c.signature.Params()
	return c.callee != nil && c.signature.Variadic() && params.Len() >= 2 && strings.HasSuffix(c.callee.Name(), "f") &&
		isBasic(params.At(params.Len()-2).Type(), types.IsString) && !strings.Contains(strings.ToLower(c.callee.Name()), "scan") &&
		types.IsInterface(params.At(params.Len()-1).Type().(*types.Slice).Elem())
}

// purpose returns what becomes of the text that the callee is given.
func (c *call) purpose() text.UseKind {
	if !c.isStandard(c.callee) || c.callee.Pkg() == nil {
		if isLogger(c.callee.Name()) || c.callee.Pkg() != nil && isLogger(c.callee.Pkg().Name()) {
			return text.Show
		}
		return text.Leave
	}
	path := c.callee.Pkg().Path()
	switch root, _, _ := strings.Cut(path, "/"); {
	case root == "crypto", root == "hash", len(c.operands) > 0 && isHash(pointerIn(c.operands[0]).Type()):
		return text.Sign
	case path == "os", path == "io/fs", path == "path/filepath", strings.HasPrefix(displayName(c.callee), "sync.Map."), root == "archive",
		path == "io/ioutil" && !strings.HasSuffix(c.callee.Name(), "All") && c.callee.Name() != "NopCloser",
		path == "net/http" && strings.HasPrefix(c.callee.Name(), "ServeFile"):
		return text.Identify
	case path == "fmt" && strings.HasPrefix(c.callee.Name(), "Print"):
		return printed(text.NewList(c.args...))
	case root == "log", path == "errors", path == "testing", path == "fmt", path == "net/http" && c.callee.Name() == "Error":
		return text.Show
	case slices.Contains([]string{"strings", "bytes", "strconv", "regexp", "slices", "sort", "path", "unicode", "reflect"}, root):
		return text.Inspect
	}
	return text.Leave
}

// printed returns what becomes of text on standard output: a link there is for someone to open.
func printed(t *text.Term) text.UseKind {
	if t.Has(text.Notable) && hasScheme(t) {
		return text.Leave
	}
	return text.Show
}

func hasScheme(t *text.Term) bool {
	return t.Contains(func(t *text.Term) bool { return t.Kind == text.Const && strings.Contains(t.Str, "://") })
}

func isHash(t types.Type) bool {
	name := typeName(t)
	return name != nil && name.Pkg() != nil && name.Pkg().Path() == "hash"
}

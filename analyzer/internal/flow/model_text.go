package flow

import (
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

var slash = text.NewConst("/")

// stringsModel serves package bytes too.
func stringsModel(name string) model {
	switch name {
	case "Clone", "NewReader", "NewBuffer", "NewBufferString", "NewReplacer", "ToValidUTF8",
		"Builder.String", "Buffer.String", "Buffer.Bytes":
		return same
	case "Builder.WriteString", "Builder.Write", "Buffer.WriteString", "Buffer.Write":
		return func(c *call) { c.writes(0, text.NewConcat(c.args[0], text.NewPlaced(c.site(), 0, c.args[1]))) }
	case "Builder.WriteByte", "Builder.WriteRune", "Buffer.WriteByte", "Buffer.WriteRune":
		return func(c *call) { c.writes(0, text.NewConcat(c.args[0], text.NewEdit(text.Char, c.args[1], text.Zero))) }
	case "Builder.Reset", "Buffer.Reset":
		return func(c *call) { c.writes(0, text.Zero) }
	case "Builder.Grow", "Builder.Len", "Builder.Cap", "Buffer.Grow", "Buffer.Len", "Buffer.Truncate":
		return func(*call) {}
	case "Repeat":
		return func(c *call) { c.returns(text.NewEdit(text.Slice, c.args[0], text.Zero)) }
	case "Join":
		return func(c *call) { c.returns(text.NewJoin(c.args[0], c.args[1])) }
	case "Replace", "ReplaceAll":
		return replace
	case "Replacer.Replace":
		return replaceAll
	case "ToUpper":
		return edit(text.Upper)
	case "ToLower":
		return edit(text.Lower)
	case "TrimPrefix":
		return edit(text.TrimPrefix)
	case "TrimSpace", "Trim", "TrimLeft", "TrimRight", "TrimSuffix", "TrimFunc", "TrimLeftFunc", "TrimRightFunc", "CutSuffix":
		return edit(text.Trim)
	}
	return cuttingModel(name)
}

func cuttingModel(name string) model {
	switch name {
	case "CutPrefix":
		return func(c *call) {
			c.returns(c.edited(text.TrimPrefix), text.NewTest(text.HasPrefix, c.args[0], c.args[1]))
		}
	case "Cut":
		return func(c *call) { c.returns(c.edited(text.Before), c.edited(text.After)) }
	case "Split", "SplitN", "SplitAfter", "SplitAfterN":
		return func(c *call) {
			c.returns(text.NewConcat(text.NewList(c.edited(text.Before)), text.NewMany(c.edited(text.After))))
		}
	case "SplitSeq", "SplitAfterSeq":
		return func(c *call) { c.returns(text.NewMany(c.edited(text.Between))) }
	case "Fields", "FieldsSeq":
		return func(c *call) {
			c.returns(text.NewMany(text.NewEdit(text.Lacks, text.NewEdit(text.Slice, c.args[0], text.Zero), text.NewConst(" "))))
		}
	case "FieldsFunc", "FieldsFuncSeq", "Lines":
		return func(c *call) { c.returns(text.NewMany(text.NewEdit(text.Slice, c.args[0], text.Zero))) }
	case "HasPrefix":
		return func(c *call) { c.test(text.HasPrefix, c.args[0], c.args[1]) }
	case "Contains", "ContainsAny":
		return func(c *call) { c.test(text.Holds, c.args[0], c.args[1]) }
	case "ContainsRune":
		return func(c *call) { c.test(text.Holds, c.args[0], text.NewEdit(text.Char, c.args[1], text.Zero)) }
	case "EqualFold":
		return func(c *call) {
			c.use(text.Inspect, text.NewList(c.args...))
			c.use(text.Seek, text.NewList(c.args...))
			c.returns(text.NewEqual(c.args[0], c.args[1]))
		}
	case "Index", "IndexByte", "IndexRune", "IndexAny", "LastIndex", "LastIndexByte", "LastIndexAny":
		return func(c *call) { // the cut that follows is what counts
			c.use(text.Measure, c.args[0])
			c.use(text.Inspect, c.args[1])
			c.use(text.Seek, c.args[1])
		}
	case "HasSuffix", "Count", "Compare", "Equal":
		return func(c *call) {
			c.use(text.Seek, c.args[1])
			c.guess()
		}
	}
	return nil
}

// edited returns the first argument after an operation with the second.
func (c *call) edited(op text.Op) *text.Term {
	operand := text.Zero
	if len(c.args) > 1 && c.args[1].Kind != text.Func {
		operand = c.args[1]
		c.use(text.Seek, operand)
	}
	return text.NewEdit(op, c.args[0], operand)
}

func edit(op text.Op) model {
	return func(c *call) { c.returns(c.edited(op)) }
}

func (c *call) test(op text.Op, subject, operand *text.Term) {
	c.use(text.Check, text.NewList(subject, operand))
	c.use(text.Seek, operand)
	c.returns(text.NewTest(op, subject, operand))
}

func replace(c *call) {
	var op text.Op
	if len(c.args) > 3 && !strings.HasPrefix(c.args[3].Str, "-") {
		op = text.Partly
	}
	c.use(text.Mask, c.args[1])
	c.returns(text.NewReplace(op, c.site(), c.args[0], text.NewList(c.args[1:3]...)))
}

// replaceAll is Replacer.Replace, whose receiver stands for its list of old and new texts.
func replaceAll(c *call) {
	pairs, _ := c.args[0].Elements()
	for pair := range slices.Chunk(pairs, 2) {
		c.use(text.Mask, pair[0])
	}
	c.returns(text.NewReplace(0, c.site(), c.args[1], c.args[0]))
}

func pathModel(name string) model {
	switch name {
	case "Join":
		return func(c *call) { c.returns(text.NewJoin(c.args[0], slash)) }
	case "Clean", "Dir", "ToSlash", "FromSlash":
		return func(c *call) { c.returns(text.NewEdit(text.Trim, c.args[0], text.Zero)) }
	case "Base":
		return func(c *call) { c.returns(text.NewEdit(text.Between, c.args[0], slash)) }
	case "Split":
		return func(c *call) {
			c.returns(text.NewEdit(text.Trim, c.args[0], text.Zero), text.NewEdit(text.Between, c.args[0], slash))
		}
	}
	return nil
}

// filepathModel follows text as for package path, and takes it to name a file.
func filepathModel(name string) model {
	follow := pathModel(name)
	if follow == nil {
		return nil
	}
	return func(c *call) {
		c.use(text.Identify, c.args[0])
		follow(c)
	}
}

// regexpModel lets a compiled expression stand for its pattern.
func regexpModel(name string) model {
	switch name {
	case "MustCompile", "Compile":
		return same
	case "Regexp.ReplaceAllString", "Regexp.ReplaceAllLiteralString":
		return func(c *call) {
			c.returns(text.NewReplace(text.Pattern, c.site(), c.args[1], text.NewList(c.args[0], c.args[2])))
		}
	case "Regexp.MatchString":
		return func(c *call) { c.test(text.Fits, c.args[1], c.args[0]) }
	case "Regexp.FindString":
		return func(c *call) { c.returns(text.NewEdit(text.Match, c.args[1], c.args[0])) }
	case "Regexp.FindStringSubmatch":
		return func(c *call) { c.returns(text.NewMany(text.NewEdit(text.Match, c.args[1], c.args[0]))) }
	case "Regexp.FindAllStringSubmatch":
		return func(c *call) { c.returns(text.NewMany(text.NewMany(text.NewEdit(text.Match, c.args[1], c.args[0])))) }
	}
	return nil
}

func fmtModel(name string) model {
	switch name {
	case "Sprintf":
		return func(c *call) { c.returns(c.format(0)) }
	case "Appendf":
		return func(c *call) { c.returns(text.NewConcat(c.args[0], c.format(1))) }
	case "Fprintf":
		return func(c *call) { c.writeOut(c.format(1)) }
	case "Sprint":
		return func(c *call) { c.returns(text.NewJoin(c.args[0], text.Zero)) }
	case "Sprintln":
		return func(c *call) { c.returns(text.NewJoin(c.args[0], text.NewConst(" "))) }
	case "Fprint", "Fprintln":
		return func(c *call) { c.writeOut(text.NewJoin(c.args[1], text.Zero)) }
	}
	return nil
}

// format returns the text that the format at an argument makes of the list after it.
func (c *call) format(at int) *text.Term {
	t := text.NewFormat(c.site(), c.args[at], c.args[at+1])
	if format := c.args[at]; format.Kind != text.Const || text.HasEscapeLike(format.Str) {
		c.use(text.Formatted, t)
	}
	return t
}

// writeOut writes t to the io.Writer that is the first argument.
func (c *call) writeOut(t *text.Term) {
	if len(c.operands) == 0 {
		c.use(text.Leave, t)
		return
	}
	switch writer := pointerIn(c.operands[0]).Type(); {
	case isBuffer(writer):
		c.writes(0, text.NewConcat(c.args[0], t))
	case isHash(writer):
		c.use(text.Sign, t)
	case isConsole(pointerIn(c.operands[0])):
		c.use(printed(t), t)
	case isType(writer, "os", "File"):
		c.use(printed(t), t)
		c.use(text.Inspect, t) // whoever reads the file back depends on its spelling
	default:
		c.use(text.Leave, t)
	}
}

// isConsole reports whether v is os.Stdout or os.Stderr.
func isConsole(v ssa.Value) bool {
	load, ok := v.(*ssa.UnOp)
	if !ok {
		return false
	}
	global, ok := load.X.(*ssa.Global)
	return ok && global.Pkg.Pkg.Path() == "os"
}

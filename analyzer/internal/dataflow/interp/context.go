package interp

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// A callContext is the code around a call instruction.
type callContext struct {
	frame    *frame
	operands []ssa.Value // the receiver first
	result   *ssa.Call   // nil if the call is deferred
}

func (s callContext) TypeOf(arg int) types.Type { return pointerIn(s.operands[arg]).Type() }

func (s callContext) IsConsole(arg int) bool {
	load, ok := pointerIn(s.operands[arg]).(*ssa.UnOp)
	if !ok {
		return false
	}
	global, ok := load.X.(*ssa.Global)
	return ok && global.Pkg.Pkg.Path() == "os"
}

func (s callContext) ContentType() *term.Term {
	if s.result == nil {
		return nil
	}
	var contentTypes []*term.Term
	for _, set := range headerCalls(s.result) {
		if key := s.frame.initial(set.Args[1]); key.Form == term.Const && strings.EqualFold(key.Str, "Content-Type") {
			contentTypes = append(contentTypes, s.frame.initial(set.Args[2]))
		}
	}
	if len(contentTypes) != 1 {
		return nil
	}
	return contentTypes[0]
}

// readings says what a field or method of url.URL reads of the parts that hold escapes. Any other may hand the URL on whole.
var readings = map[string]term.Reading{
	"Scheme": 0, "Host": 0, "Hostname": 0, "Port": 0, "IsAbs": 0, "User": 0,
	"Path": term.ReadsPath, "RawPath": term.ReadsRawPath, "EscapedPath": term.ReadsRawPath, "Opaque": term.ReadsRawPath,
	"Query": term.ReadsQuery, "RawQuery": term.ReadsRawQuery, "Fragment": term.ReadsFragment,
}

func (s callContext) Reading() (reading term.Reading) {
	const all = term.ReadsPath | term.ReadsRawPath | term.ReadsQuery | term.ReadsFragment
	goesOnWhole, getsOtherQuery := false, false
	u, users := firstResult(s.result)
	for _, user := range users {
		var member string
		switch user := user.(type) {
		case *ssa.BinOp: // u == nil
			continue
		case *ssa.FieldAddr: // u.Path
			member = gotype.Deref(u.Type()).Underlying().(*types.Struct).Field(user.Field).Name()
			if member == "RawQuery" && isOnlyStoredTo(user) { // u.RawQuery = query.Encode()
				getsOtherQuery = true
				continue
			}
		case *ssa.Call: // u.Query()
			if method := user.Call.StaticCallee(); method != nil && method.Signature.Recv() != nil && user.Call.Args[0] == u {
				member = method.Name()
			}
		}
		part, isPart := readings[member]
		reading, goesOnWhole = reading|term.ReadsSome|part, goesOnWhole || !isPart
	}
	switch {
	case goesOnWhole && getsOtherQuery:
		return reading | all
	case goesOnWhole:
		return 0
	}
	return reading
}

// firstResult returns that of a call, and the instructions that use it.
func firstResult(call *ssa.Call) (ssa.Value, []ssa.Instruction) {
	if call != nil {
		for _, referrer := range *call.Referrers() {
			if first, ok := referrer.(*ssa.Extract); ok && first.Index == 0 {
				return first, *first.Referrers()
			}
		}
	}
	return nil, nil
}

func isOnlyStoredTo(field *ssa.FieldAddr) bool {
	return !slices.ContainsFunc(*field.Referrers(), func(user ssa.Instruction) bool {
		_, isStore := user.(*ssa.Store)
		return !isStore
	})
}

// headerCalls returns the calls of Header.Set and Header.Add on the request that v is, or holds.
func headerCalls(v ssa.Value) (calls []*ssa.CallCommon) {
	for _, referrer := range *v.Referrers() {
		switch referrer := referrer.(type) {
		case *ssa.Extract, *ssa.FieldAddr, *ssa.UnOp:
			calls = append(calls, headerCalls(referrer.(ssa.Value))...)
		case *ssa.Call:
			if args := referrer.Call.Args; len(args) == 3 && args[0] == v && gotype.Is(v.Type(), "net/http", "Header") {
				calls = append(calls, &referrer.Call)
			}
		}
	}
	return calls
}

package flow

import (
	"go/types"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// isCodec reports whether obj belongs to package pct, as others see it.
func (p *program) isCodec(obj types.Object) bool {
	return obj.Pkg() != nil && obj.Pkg() != p.pass.Pkg && contract.IsCodec(obj.Pkg())
}

func pctModel(name string) model {
	switch name {
	case "Mode.Encode":
		return func(c *call) { c.returns(c.coded(text.Escape, 1)) }
	case "Mode.AppendEncode":
		return func(c *call) { c.returns(text.NewConcat(c.args[1], c.coded(text.Escape, 2))) }
	case "Mode.Decode", "Mode.DecodeBytes":
		return func(c *call) { c.returns(c.coded(text.Unescape, 1)) }
	case "Mode.AppendDecode":
		return func(c *call) { c.returns(text.NewConcat(c.args[1], c.coded(text.Unescape, 2))) }
	case "Set.Encode": // what it keeps is not known
		return (*call).guess
	}
	return nil
}

// coded returns an argument after the escaper or decoder of the mode that is the receiver.
func (c *call) coded(kind text.Kind, arg int) *text.Term {
	t := text.NewCoded(kind, c.site(), c.args[arg], c.args[0])
	if kind == text.Unescape {
		c.use(text.Decode, t)
	}
	return t
}

// isCoder reports whether obj is an escaper or decoder of pct.
func (p *program) isCoder(obj types.Object) bool {
	fn, isFunc := obj.(*types.Func)
	return isFunc && p.isCodec(fn) && strings.HasPrefix(memberName(fn), "Mode.") && pctModel(memberName(fn)) != nil
}

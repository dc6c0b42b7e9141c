package flow

import (
	"go/constant"
	"go/types"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// takeBody records the body of a request, which is no form if its content type says otherwise.
func (c *call) takeBody(body *text.Term) {
	isForm := text.Anything
	if contentType := c.contentType(); contentType != nil {
		isForm = text.NewTest(text.IsForm, contentType, text.Zero)
	}
	take := text.Use{Kind: text.Take, State: text.Escaped, Place: text.Body, Text: body, Site: *c.site(), IsForm: isForm == text.True}
	if isForm.Kind != text.Unknown {
		take.Text = text.NewGuarded(isForm, body)
		c.use(text.Leave, text.NewGuarded(text.NewNot(isForm), body))
	}
	c.Uses = append(c.Uses, take)
}

// contentType returns the type that the call, or the code around it, gives the body, or nil.
func (c *call) contentType() *text.Term {
	// Have: http.Post(url, contentType, body)
	for i := range c.signature.Params().Len() {
		if c.signature.Params().At(i).Name() == "contentType" {
			return c.args[c.receivers()+i]
		}
	}
	// Have: req, err := http.NewRequest(...); req.Header.Set("Content-Type", contentType)
	if c.result == nil {
		return nil
	}
	var types []*text.Term
	for _, set := range headerCalls(c.result) {
		if key, ok := set.Args[1].(*ssa.Const); ok && strings.EqualFold(constant.StringVal(key.Value), "Content-Type") {
			types = append(types, c.caller.initial(set.Args[2]))
		}
	}
	if len(types) != 1 {
		return nil
	}
	return types[0]
}

// headerCalls returns the calls of Header.Set and Header.Add on the request that v is, or holds.
func headerCalls(v ssa.Value) (calls []*ssa.CallCommon) {
	for _, referrer := range *v.Referrers() {
		switch referrer := referrer.(type) {
		case *ssa.Extract, *ssa.FieldAddr, *ssa.UnOp:
			calls = append(calls, headerCalls(referrer.(ssa.Value))...)
		case *ssa.Call:
			if isType(v.Type(), "net/http", "Header") && referrer.Call.StaticCallee() != nil && len(referrer.Call.Args) == 3 && referrer.Call.Args[0] == v && isBasic(referrer.Call.Args[1].Type(), types.IsString) {
				calls = append(calls, &referrer.Call)
			}
		}
	}
	return calls
}

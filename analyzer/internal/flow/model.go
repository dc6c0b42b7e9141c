package flow

import (
	"go/token"
	"go/types"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// A model says what a function of the standard library does with text.
// That library is never summarised.
type model func(*call)

func (p *program) modelOf(fn *types.Func) model {
	m, known := p.models[fn]
	if !known && fn.Pkg() != nil && p.isStandard(fn) {
		m = findModel(fn.Pkg().Path(), memberName(fn))
		p.models[fn] = m
	} else if !known && p.isCodec(fn) {
		m = pctModel(memberName(fn))
		p.models[fn] = m
	}
	return m
}

func findModel(path, name string) model {
	switch path {
	case "net/url":
		return urlModel(name)
	case "strings", "bytes":
		return stringsModel(name)
	case "fmt":
		return fmtModel(name)
	case "path":
		return pathModel(name)
	case "path/filepath":
		return filepathModel(name)
	case "regexp":
		return regexpModel(name)
	case "slices", "maps", "sort", "cmp":
		return collectionModel(name)
	case "time":
		return timeModel(name)
	}
	switch path + "." + name {
	case "text/template.URLQueryEscaper", "html/template.URLQueryEscaper":
		return func(c *call) {
			c.returns(text.NewEscape(text.QueryValue, 0, c.site(), text.NewJoin(c.args[0], text.Zero)))
		}
	case "net/http.Header.Set", "net/http.Header.Add":
		return setHeader
	case "net/http.Header.Get":
		return getHeader
	case "net/http.HandleFunc", "net/http.ServeMux.HandleFunc":
		return handle
	case "net/http.Request.WithContext", "net/http.Request.Clone", "io.NopCloser", "io/ioutil.NopCloser":
		return same
	case "io.WriteString":
		return func(c *call) { c.writeOut(text.NewPlaced(c.site(), 1, c.args[1])) }
	case "strconv.Itoa", "strconv.FormatInt", "strconv.FormatUint", "strconv.FormatFloat", "strconv.FormatBool", "math/big.Int.String":
		return made(text.Digits)
	case "encoding/hex.EncodeToString", "crypto/rand.Text":
		return made(text.Hex)
	case "net.IP.String", "net/netip.Addr.String":
		return made(text.NewMade("0123456789abcdef.:", nil))
	case "net.JoinHostPort":
		return func(c *call) { c.returns(text.NewConcat(c.args[0], text.NewConst(":"), c.args[1])) }
	case "encoding/base64.Encoding.EncodeToString", "encoding/base32.Encoding.EncodeToString":
		return func(c *call) {
			c.use(text.Identify, c.args[1])
			c.returns(text.Resite(c.args[0], c.site()))
		}
	case "encoding/base64.Encoding.WithPadding", "encoding/base32.Encoding.WithPadding":
		return func(c *call) {
			if c.returns(c.args[0]); c.args[0].Site == nil {
				c.returns(text.Hex)
			}
		}
	}
	return nil
}

// standardVariable returns what a variable of the standard library stands for.
// An encoding stands for the text that it makes.
func standardVariable(v *types.Var, pos token.Pos) *text.Term {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	switch path, name := v.Pkg().Path(), v.Name(); {
	case path == "time" && name == "UTC":
		return text.UTC
	case path == "encoding/base64" && strings.HasSuffix(name, "StdEncoding"):
		return text.NewMade("", &text.Site{Name: "base64." + name, Pos: pos}, "Pj4+", "Pz8/")
	case path == "encoding/base64" && name == "RawURLEncoding":
		return text.NewMade(letters+"-_", nil)
	case path == "encoding/base64", path == "encoding/base32":
		return text.NewMade(letters+"-_=", nil)
	}
	return text.NewUnknown(v.Name(), text.Hash(v.Name()))
}

func same(c *call) { c.returns(c.args[0]) }

// made returns a model of a function whose result holds nothing of its arguments.
func made(result *text.Term) model {
	return func(c *call) {
		for i, arg := range c.args[c.receivers():] {
			if !isBasic(c.signature.Params().At(i).Type(), types.IsNumeric) {
				c.use(text.Identify, arg)
			}
		}
		c.returns(result)
	}
}

func setHeader(c *call) {
	if key := c.args[1]; key.Kind == text.Const && strings.EqualFold(key.Str, "Location") {
		c.take(text.Escaped, text.URL, c.args[2])
	} else {
		c.use(text.Leave, c.args[2])
		c.use(text.Stash, c.args[2])
	}
}

func getHeader(c *call) {
	state, place := text.Either, text.Verbatim
	if key := strings.ToLower(c.args[1].Prefix()); key == "location" || key == "referer" {
		state, place = text.Escaped, text.URL
	}
	c.returns(text.NewSource(state, place, c.site(), c.identity()))
}

// handle gives a handler only the one path that an exact pattern matches.
func handle(c *call) {
	pattern, handler := c.args[len(c.args)-2], c.args[len(c.args)-1]
	path := strings.TrimSuffix(pattern.Str[strings.IndexByte(pattern.Str+"/", '/'):], "{$}")
	if pattern.Kind != text.Const || path == "" || strings.HasSuffix(pattern.Str, "/") || strings.Contains(path, "{") {
		c.guess()
		return
	}
	request := text.With(text.Anything, "URL", text.With(text.RequestURL, "Path", text.NewConst(path)))
	c.use(text.Invoke, text.NewInvocation(handler, "", []*text.Term{text.Anything, request}))
}

func timeModel(name string) model {
	switch name {
	case "Time.Format":
		return func(c *call) { c.returns(text.NewTime(c.site(), c.args[0], c.args[1])) }
	case "Time.UTC":
		return func(c *call) { c.returns(text.UTC) }
	case "Time.Add", "Time.AddDate", "Time.Round", "Time.Truncate":
		return same
	case "Time.In", "Date":
		return func(c *call) { c.returns(c.args[len(c.args)-1]) }
	case "Duration.String", "Month.String", "Weekday.String":
		return made(text.Hex)
	}
	return nil
}

func collectionModel(name string) model {
	switch name {
	case "Clone", "Clip", "Grow", "Compact", "Delete", "DeleteFunc", "Collect", "Sorted", "Values", "All", "Backward":
		return same
	case "Sort", "Strings", "Reverse":
		return func(*call) {}
	case "Keys":
		return func(c *call) { c.returns(text.NewMany(text.Get(c.args[0], text.AnyKey, nil))) }
	case "Or":
		return func(c *call) { c.returns(text.Get(c.args[0], text.AnyElement, nil)) }
	case "Concat":
		return func(c *call) {
			lists, exact := c.args[0].Elements()
			if !exact {
				lists = []*text.Term{text.Get(c.args[0], text.AnyElement, nil)}
			}
			c.returns(text.NewConcat(lists...))
		}
	case "Contains":
		return func(c *call) {
			c.use(text.Inspect, c.args[0])
			c.test(text.Vetted, c.args[1], text.Zero)
		}
	}
	return nil
}

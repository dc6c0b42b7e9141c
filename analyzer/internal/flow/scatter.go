package flow

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// scatter turns a use of a struct, list or function into uses of the texts in it.
func (p *program) scatter(u text.Use) {
	t := u.Text
	switch {
	case !p.matters(u):
	case !u.Kind.IsFollowed():
		p.settle(u, u.Func)
	case u.Kind == text.Invoke:
		p.invoke(u, t.Args[0])
	case t.Kind == text.Held:
		p.settle(text.Use{Kind: text.Take, State: t.State, Place: t.Place, Site: *t.Site, Text: t.Args[0], Key: u.Key}, u.Func)
	case t.Kind == text.Func:
		p.release(u)
	case t.Kind == text.Record:
		p.scatterRecord(u)
	case t.Kind == text.Box && t.Args[0].Kind != text.Record && t.Args[1].Kind != text.Unknown:
		p.scatter(u.Of(t.Args[1]))
	case t.Kind == text.Box:
		p.scatter(u.Of(t.Args[0]))
	case t.Kind == text.Guarded && t.IsContainer():
		p.scatter(u.Of(t.Args[1]))
	case t.IsContainer():
		for _, part := range t.Args {
			p.scatter(u.Of(part))
		}
	case u.Kind == text.Flush:
	case t.Size() <= maxJudged && p.isJudgeable(u):
		p.result.Uses = append(p.result.Uses, u)
	default:
		p.note(u, func(text.Use) {})
	}
}

// isJudgeable reports whether a rule could object to a settled use. Most cannot, and need not be expanded.
func (p *program) isJudgeable(u text.Use) bool {
	switch {
	case p.options.Routes, u.Kind == text.Decode, u.Kind == text.Formatted:
		return true
	case u.Kind == text.Take:
		return u.Text.Has(text.Notable) || u.Text.Contains(func(t *text.Term) bool { return t.Kind == text.Const && t.Site != nil || t.Op.Cuts() })
	}
	return u.Text.Contains(func(t *text.Term) bool {
		showsURL := t.Kind == text.Const && (strings.Contains(t.Str, "://") || strings.Contains(t.Str, "?") || strings.Contains(t.Str, "*="))
		mayEscape := t.Kind == text.Replace && t.Args[1].Has(text.HasSyntax|text.Notable)
		return showsURL || mayEscape || t.Kind == text.Escape || t.Kind == text.Render || t.State == text.Escaped
	})
}

func (p *program) scatterRecord(u text.Use) {
	p.scatter(u.Of(u.Text.Args[0]))
	for i, name := range u.Text.Names {
		part := u.Of(u.Text.Args[i+1])
		if name == "Path" && isSpare(part.Text, u.Text) {
			continue
		}
		if key, ok := text.KeyOf(name); ok {
			part.Key = key
		}
		if !part.Text.IsContainer() {
			part.Kind = named(u.Kind, name, part.Text)
		}
		p.scatter(part)
	}
}

// isSpare reports whether another field of a url.URL is written out in place of its path.
func isSpare(path, u *text.Term) bool {
	// Have: u.RawPath = route; u.Path, err = url.PathUnescape(route)
	isDecodedCopy := text.Entry(u, "RawPath") != nil && path.Contains(func(t *text.Term) bool { return t.Kind == text.Unescape })
	return path.Has(text.HasHeld) && (isDecodedCopy || text.Entry(u, "Opaque") != nil)
}

// release lets code out of sight call a function value.
func (p *program) release(u text.Use) {
	fn := u.Text
	if u.Kind != text.Flush && p.depth < text.MaxCallDepth && !p.released[fn.ID()] {
		p.released[fn.ID()] = true
		p.depth++
		defer func() { p.depth-- }()
		p.enter(fn.Body, append(slices.Repeat([]*text.Term{nil}, fn.Int), fn.Args...), "", u.Func)
	}
}

// invoke makes the call that waited for its callee to be known.
func (p *program) invoke(u text.Use, callee *text.Term) {
	call := u.Text
	switch s, args := text.Callee(callee, call.Str, call.Args[1:]); {
	case callee.Kind == text.Guarded:
		p.invoke(u, callee.Args[1])
	case callee.Kind == text.Choice || callee.Kind == text.Never || callee.IsZero():
		for _, option := range callee.Args {
			p.invoke(u, option)
		}
	case s != nil && p.depth < text.MaxCallDepth:
		p.depth++
		defer func() { p.depth-- }()
		b := text.Bind(s, args, u.Site.Pos)
		b.Uses(func(use text.Use) { p.settle(use, u.Func) })
		for _, e := range s.Effects {
			p.settle(text.Use{Kind: text.Return, Text: b.Apply(e.Value)}, u.Func)
		}
	default:
		for _, arg := range call.Args[1:] {
			p.settle(text.Use{Kind: named(text.Leave, call.Str, arg), Text: arg, Site: u.Site}, u.Func)
		}
	}
}

package interp

import (
	"go/token"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

// unpack turns a use of a struct, list or function into uses of the texts in it.
func (s *solver) unpack(u term.Use) {
	t := u.Text
	switch {
	case !s.collector.matters(u):
	case !u.Kind.IsFollowed():
		s.conclude(u, u.Func)
	case u.Kind == term.Execute:
		for _, link := range s.pages.Links(u) {
			s.conclude(link, u.Func)
		}
	case u.Kind == term.Invoke:
		s.invoke(u, t.Args[0])
	case t.Form == term.Held && t.Origin == term.Tagged && u.Site.Symbol.Path() != "encoding/xml":
		s.unpack(u.Of(t.Args[0]))
	case t.Form == term.Held: // a slot such as URL.Path, which is now written out
		s.conclude(term.Use{Kind: term.Sink, State: t.State, Place: t.Place, Site: *t.Site, Text: t.Args[0], Key: u.Key, IsDotTested: u.IsDotTested}, u.Func)
	case t.Form == term.Func:
		s.release(u)
	case t.Form == term.Record:
		s.unpackRecord(u)
	case t.Form == term.Box:
		s.unpack(u.Of(unboxed(t)))
	case t.Form == term.Guarded && t.IsContainer():
		s.unpack(u.Of(t.Args[1]))
	case t.IsContainer():
		for _, part := range t.Args {
			s.unpack(u.Of(part))
		}
	case u.Kind != term.Flush:
		s.collector.add(u)
	}
}

// unboxed returns what code out of sight sees of an interface: the text that it prints, unless it is a struct.
func unboxed(box *term.Term) *term.Term {
	value, printed := box.Args[0], box.Args[1]
	if value.Form == term.Record || printed.Form == term.Unknown {
		return value
	}
	return printed
}

func (s *solver) unpackRecord(u term.Use) {
	s.unpack(u.Of(u.Text.Args[0]))
	for i, name := range u.Text.Parts {
		part := u.Of(u.Text.Args[i+1])
		if part.Under += " " + name; term.Entry(u.Text, "Method") != nil {
			part.Under += " Method"
		}
		if name == "Path" && isSpare(part.Text, u.Text) {
			continue
		}
		if key, ok := term.KeyOf(name); ok {
			part.Key = key
		} else if token.IsIdentifier(name) {
			part.Field = name
		}
		switch isText := !part.Text.IsContainer(); {
		case isText && name == term.AnyKey && part.Kind.Exposes() && !part.Text.HasScheme(): // its use as a key is noted where it is put in
			part.Kind = term.Inspect
		case isText:
			part = s.names.Named(part, name)
		}
		s.unpack(part)
	}
}

// isSpare reports whether another field of a url.URL is written out in place of its path.
func isSpare(path, u *term.Term) bool {
	// Have: u.RawPath = route; u.Path, err = url.PathUnescape(route)
	isDecodedCopy := term.Entry(u, "RawPath") != nil && path.Contains(func(t *term.Term) bool { return t.Form == term.Unescape })
	return path.Has(term.HasHeld) && (isDecodedCopy || term.Entry(u, "Opaque") != nil)
}

// release lets code out of sight call a function value.
func (s *solver) release(u term.Use) {
	fn := u.Text
	if u.Kind == term.Flush || s.depth >= term.MaxCallDepth || s.released[fn.ID()] {
		return
	}
	s.released[fn.ID()] = true
	s.depth++
	defer func() { s.depth-- }()
	s.enter(fn.Body, append(make([]*term.Term, fn.Int), fn.Args...), "", u.Func)
}

// invoke makes the call that waited for its callee to be known.
func (s *solver) invoke(u term.Use, callee *term.Term) {
	switch summary, args := term.Callee(callee, u.Text.Str, u.Text.Args[1:]); {
	case (callee.Form == term.Never || callee.IsZero()) && !u.Text.HasScheme(): // a URL is one even if its taker is set out of sight
	case callee.Form == term.Guarded:
		s.invoke(u, callee.Args[1])
	case callee.Form == term.Choice:
		for _, option := range callee.Args {
			s.invoke(u, option)
		}
	case summary != nil && s.depth < term.MaxCallDepth:
		s.depth++
		defer func() { s.depth-- }()
		b := term.Bind(summary, args, u.Site.Pos)
		b.Uses(func(use term.Use) { s.conclude(use, u.Func) })
		s.concludeEffects(b, u.Func)
	default:
		for _, handed := range s.handedOver(u) {
			s.conclude(handed, u.Func)
		}
	}
}

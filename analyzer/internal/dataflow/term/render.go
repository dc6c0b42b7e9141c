package term

import (
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// Rendered returns the text that the Render t makes of its url.URL or url.Values.
func (t *Term) Rendered() *Term { return Unbox(t.Args[0]).MapOptions(t.render) }

func (t *Term) render(object *Term) *Term {
	switch {
	case t.Op == ValuesEncode:
		return t.renderValues(object)
	case t.Op == URLPath:
		return t.renderPath(object)
	case object.Form != Record:
		return NewSource(Escaped, place.URL, t.Site, object.shape)
	case object.isSet("Opaque"):
		return NewConcat(optional("", Get(object, "Scheme", nil), ":"), Get(object, "Opaque", nil), optional("?", t.renderQuery(object), ""))
	}
	request := NewConcat(t.renderPath(object), optional("?", t.renderQuery(object), ""))
	if t.Op == URLRequest {
		return request
	}
	fragment := Get(object, "Fragment", Zero)
	if !fragment.IsZero() {
		fragment = NewEscape(place.Fragment, Written, t.Site, fragment)
	}
	return NewConcat(renderOrigin(object), request, optional("#", fragment, ""))
}

// isSet reports whether a record has a field that was given a value.
func (t *Term) isSet(name string) bool {
	part := t.entry(name)
	return part != nil && slices.ContainsFunc(Release(part).Options(), func(o *Term) bool { return !o.IsZero() })
}

// optional returns t between its delimiters, unless it is empty.
func optional(before string, t *Term, after string) *Term {
	if t.IsZero() || t.Form == Never {
		return Zero
	}
	return NewConcat(NewConst(before), t, NewConst(after))
}

func renderOrigin(u *Term) *Term {
	scheme, host := Get(u, "Scheme", nil), Get(u, "Host", nil)
	if host.IsZero() {
		return optional("", scheme, ":")
	}
	// What the host holds cannot leak into the other parts.
	return NewConcat(optional("", scheme, ":"), NewConst("//"), optional("", Get(u, "User", Zero), "@"), NewConst("host/"))
}

func (t *Term) renderPath(u *Term) *Term {
	if u.isSet("RawPath") && !isDecodedPath(Get(u, "RawPath", nil)) {
		return Get(u, "RawPath", nil)
	}
	if u.entry("Path") == nil && !u.base().IsZero() || u.keepsRequestPath() {
		return NewSource(Escaped, place.Path, t.Site, u.shape)
	}
	return NewEscape(place.Path, Written, t.Site, Get(u, "Path", nil))
}

// keepsRequestPath reports whether a URL is like that of p.Out.URL.Path = p.In.URL.Path, which still has the RawPath for that.
func (t *Term) keepsRequestPath() bool {
	path := Get(t, "Path", nil).Core()
	return t.base().Origin == Requested && path.IsSourceAt(symbol.URLPath) && path.Origin == Requested
}

// isDecodedPath reports whether t is like that of u.RawPath = r.URL.Path, which net/url ignores once it holds a delimiter.
func isDecodedPath(t *Term) bool {
	return !t.Has(HasEscape) && t.Contains(func(t *Term) bool { return t.IsSourceAt(symbol.URLPath) })
}

func (t *Term) renderQuery(u *Term) *Term {
	return Get(u, "RawQuery", NewSource(Escaped, place.Query, t.Site, 0))
}

// renderValues returns one run for each pair that the map is known to hold.
func (t *Term) renderValues(values *Term) *Term {
	escape := func(s *Term) *Term { return NewEscape(place.QueryValue, Written, t.Site, s) }
	pair := func(key, list *Term) *Term {
		return NewConcat(escape(key), NewConst("="), escape(Get(Release(list), AnyElement, nil)), NewConst("&"))
	}
	whole := NewSource(Escaped, place.Query, t.Site, values.shape)
	if values.Form != Record {
		return whole
	}
	var pairs []*Term
	if !values.base().IsZero() {
		pairs = append(pairs, whole)
	}
	for i, name := range values.Parts {
		if name == AnyKey {
			pairs = append(pairs, pair(values.Args[i+1], NewList(Digits)))
		} else {
			pairs = append(pairs, pair(NewConst("key"), values.Args[i+1]))
		}
	}
	if len(pairs) == 0 {
		return whole
	}
	return NewChoice(pairs...)
}

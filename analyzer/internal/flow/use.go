package flow

import (
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// use records what becomes of a value here.
func (f *frame) use(kind text.UseKind, t *text.Term) { f.record(text.Use{Kind: kind, Text: t}) }

func (f *frame) record(u text.Use) {
	if !f.matters(u) {
		return
	}
	u.InTest, u.Func = f.inTest, f.fn.Pos()
	if u.Kind == text.Invoke && !mayResolve(u.Text.Args[0]) {
		for _, arg := range u.Text.Args[1:] {
			f.record(text.Use{Kind: named(text.Leave, u.Text.Str, arg), Text: arg, Site: u.Site})
		}
		return
	}
	if u.Kind == text.Store && u.Text.Kind == text.Format && !u.Text.Has(text.Notable|text.HasSyntax) {
		u.Text = text.Anything // a message, whatever the callers pass
	}
	if !u.Kind.IsFollowed() || isPlain(u) {
		f.setAside(u)
		f.note(u, f.keep)
		return
	}
	if u.Kind == text.Take || u.Kind == text.Decode || u.Kind == text.Formatted || u.Text.Has(text.Notable) && u.Kind != text.Invoke && u.Kind != text.Store {
		u.Text = text.Under(f.guards(), u.Text)
	}
	f.keep(u)
}

func (f *frame) keep(u text.Use) {
	if hash := u.Hash(); !f.kept[hash] {
		f.kept[hash], f.uses = true, append(f.uses, u)
	}
}

// isPlain reports whether text goes out of sight with nothing around it that could show a URL.
func isPlain(u text.Use) bool {
	isJoined := u.Text.Kind == text.Concat || u.Text.Kind == text.Format || u.Text.Kind == text.Join
	return (u.Kind == text.Leave || u.Kind == text.Return) && !isJoined && !u.Text.Has(text.Notable|text.HasHeld|text.HasSyntax) &&
		!u.Text.Contains(func(t *text.Term) bool { return t.Kind == text.Func }) // what a closure captures does not leave with it
}

// matters reports whether a rule could come to care about a use.
func (p *program) matters(u text.Use) bool {
	switch {
	case u.Text.Kind == text.Never:
		return false
	case u.Kind == text.Take, u.Kind == text.Store:
		return true
	case u.Kind == text.Formatted:
		format := u.Text.Unguarded().Args[0]
		return format.Has(text.HasParam|text.HasShared|text.Notable) ||
			format.Contains(func(t *text.Term) bool { return t.Kind == text.Const && text.HasEscapeLike(t.Str) })
	case !u.Kind.IsFollowed():
		return u.Text.Has(text.HasParam | text.HasShared | text.HasLocal | text.Notable)
	case u.Kind == text.Leave || u.Kind == text.Return || u.Kind == text.Flush:
		if u.Text.Has(text.HasHeld) || p.options.Routes && u.Text.Has(text.HasSyntax) {
			return true
		}
	}
	return u.Text.Has(text.HasParam | text.HasShared | text.Notable)
}

// setAside keeps a use that is not followed, if its text may be spelled as that of a URL is.
func (p *program) setAside(u text.Use) {
	if u.Kind.IsFollowed() || u.Text.Size() > text.MaxSize || !u.Text.Has(text.Notable) && u.Kind != text.Mask {
		return
	}
	if hash := text.Mix(u.Hash(), uint64(u.Func)); !p.aside[hash] {
		p.aside[hash], p.result.Asides = true, append(p.result.Asides, u)
	}
}

// note records a use that is not followed for the sites in its text, and passes on the parts that are not known yet.
func (p *program) note(u text.Use, later func(text.Use)) {
	if !u.Kind.IsFollowed() {
		u.Site = text.Site{}
	}
	u.Text.Walk(func(t *text.Term) bool {
		if t.Site != nil && t.Site.Pos.IsValid() && u.Binds(*t.Site, p.pass.Fset) {
			p.result.Others.Add(*t.Site, u.Kind)
		}
		if t.Kind == text.Func {
			for _, result := range t.Body.Results {
				p.note(u.Of(result), func(text.Use) {})
			}
		}
		if t.Kind == text.Select {
			for _, fallback := range t.Args[1:] {
				p.note(u.Of(fallback), later)
			}
			if t = t.Bare(); !u.Kind.IsFollowed() {
				t = t.Outermost()
			}
		}
		if t.IsSymbolic() && !t.IsOversized() {
			later(u.Of(t))
			return false
		}
		return t.Has(text.HasParam | text.HasShared | text.HasLocal | text.Notable)
	})
}

// bounded returns t, or if it has grown too large what is left of it.
func (f *frame) bounded(t *text.Term) *text.Term {
	if !t.IsOversized() {
		return t
	}
	return text.Shrink(t, f.lose)
}

// lose gives up on a value: it is judged as it stands, and nothing in it is edited.
func (f *frame) lose(t *text.Term) {
	if t.Size() > maxWalked {
		f.result.Incomplete = true
		return
	}
	if t.Has(text.Notable|text.HasHeld) && t.Size() <= maxJudged {
		f.use(text.Leave, t)
	}
	f.use(text.Inspect, t)
}

// Bounds on the values that are still judged, and that are so much as walked.
const (
	maxJudged = 2 * text.MaxSize
	maxWalked = 20 * text.MaxSize
)

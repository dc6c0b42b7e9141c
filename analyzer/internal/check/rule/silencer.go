package rule

import (
	"go/token"
	"slices"
	"sync"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// silencers returns where directives would ignore all that a finding stands for. One in a generated file would not last.
func (r *Reporter) silencers(finding *fault) (silencers []outcome.Silencer) {
	for _, f := range finding.group {
		pos := r.ownPosition(f)
		isKnown := slices.ContainsFunc(silencers, func(s outcome.Silencer) bool { return s.Pos == pos })
		if f.Rule != finding.Rule || isKnown || r.generated[r.edit.FileAt(pos)] {
			continue
		}
		s := outcome.Silencer{Pos: pos, IsShared: r.isOnSharedLine(f, pos)}
		if pos == finding.at { // it covers the others too
			return []outcome.Silencer{s}
		}
		silencers = append(silencers, s)
	}
	return silencers
}

// ownPosition returns code that only this fault passes. That is where it stands, unless that is a helper, field or
// constant which is wrong only by how it is used.
func (r *Reporter) ownPosition(f *fault) token.Pos {
	if f.Trip == nil || r.isWhollyIn(f, f.at) {
		return f.at
	}
	candidates := []token.Pos{f.at}
	for _, site := range f.sites() {
		candidates = append(candidates, site.Via, site.Pos)
	}
	if i := slices.IndexFunc(candidates, func(pos token.Pos) bool { return r.edit.InOneFunction(pos, f.Use.Func) }); i >= 0 {
		return candidates[i]
	}
	// No step is in the function that brings the text. A call on the way will do, unless others pass it.
	if via := f.code().Via; via.IsValid() && !r.isOnSharedLine(f, via) {
		return via
	}
	return f.at
}

// isWhollyIn reports whether the function around pos has the fault whoever calls it: the source, the steps and the place are all there.
func (r *Reporter) isWhollyIn(f *fault, pos token.Pos) bool {
	isInside := func(site term.Site) bool {
		return r.edit.InOneFunction(pos, site.Pos) || r.edit.InOneFunction(pos, site.Via)
	}
	isOutside := func(site term.Site) bool { return !isInside(site) }
	return !slices.ContainsFunc(f.Sites(), isOutside) && (isInside(f.Use.Site) || r.edit.HasRoute(pos))
}

// isOnSharedLine reports whether other text that callers give passes the line of pos, as route does in
//
//	http.Get(base + route + "?key=" + url.PathEscape(key))
func (r *Reporter) isOnSharedLine(f *fault, pos token.Pos) bool {
	if f.Trip == nil {
		return false
	}
	isOther := func(root *term.Term) bool { return root.Form == term.Unknown && root.Str != f.Root.Str }
	for _, brought := range r.broughtUses(pos)[r.lineOf(pos)] {
		isSameSink := brought.Kind == term.Sink && brought.Site.Itself() == f.Use.Site.Itself() && brought.Place == f.Use.Place
		isHandedOnURL := brought.Kind.Exposes() && brought.Text.Has(term.HasSyntax)
		if (isSameSink || isHandedOnURL) && slices.ContainsFunc(brought.bareRoots(), isOther) {
			return true
		}
	}
	return false
}

// A broughtUse is a use of text that the callers of a function give it.
type broughtUse struct {
	term.Use
	bareRoots func() []*term.Term
}

// broughtUses returns those of the declaration around pos, by the lines that they pass.
func (r *Reporter) broughtUses(pos token.Pos) map[line][]*broughtUse {
	objects := r.options.Code.DefinedAround(pos)
	if len(objects) == 0 {
		return nil
	}
	if byLine, ok := r.brought[objects[0]]; ok {
		return byLine
	}
	byLine := map[line][]*broughtUse{}
	for use := range r.flow.HandedOn(objects) {
		if !hasBareParameter(use.Text) {
			continue
		}
		brought := &broughtUse{use, sync.OnceValue(func() []*term.Term { return bareRoots(use.Text) })}
		for at := range positionsIn(use) {
			if line := r.lineOf(at); !slices.Contains(byLine[line], brought) {
				byLine[line] = append(byLine[line], brought)
			}
		}
	}
	r.brought[objects[0]] = byLine
	return byLine
}

// hasBareParameter reports whether any parameter in a text passes no escaper. That is much cheaper to tell than which.
func hasBareParameter(text *term.Term) (found bool) {
	text.Walk(func(t *term.Term) bool {
		found = found || t.Form == term.Param
		return t.Form != term.Escape && t.Has(term.HasParam)
	})
	return found
}

type line struct {
	file   *token.File
	number int
}

func (r *Reporter) lineOf(pos token.Pos) line {
	file := r.pass.Fset.File(pos)
	if file == nil {
		return line{}
	}
	return line{file, file.Line(pos)}
}

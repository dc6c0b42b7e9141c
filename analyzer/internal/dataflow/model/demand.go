package model

import (
	"go/types"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// noFact is that of an object which has none.
var noFact = new(Fact)

// factOf asks for a fact as late and as seldom as it can, since the command analyses a dependency only to answer.
func (r *Registry) factOf(obj types.Object, e *entry) *Fact {
	if e.fact != nil {
		return e.fact
	}
	e.fact = noFact
	isImported := obj.Pkg() != nil && obj.Pkg() != r.pass.Pkg
	if !isImported || e.model != nil || r.IsStandard(obj) {
		return e.fact
	}
	if r.mayPassURLText(obj) && r.mayGiveText(obj) {
		e.fact = new(Fact)
		r.pass.ImportObjectFact(obj, e.fact)
	}
	return e.fact
}

// mayDeclareContracts reports whether any function or field of a package may have a contract in its fact.
func (r *Registry) mayDeclareContracts(pkg *types.Package) bool {
	return r.survey == nil || !r.survey.IsDependency(pkg) || r.survey.HasDirectives(pkg)
}

// mayPassURLText reports whether text can pass obj on its way to or from a URL.
func (r *Registry) mayPassURLText(obj types.Object) bool {
	if r.mayDeclareContracts(obj.Pkg()) {
		return true
	}
	fn, isFunc := obj.(*types.Func)
	switch t := obj.Type(); {
	case !isFunc: // only these have a summary
		isShared := gotype.IsShareable(t) || gotype.IsTime(t)
		isEmbedded := gotype.IsCharacters(t) || gotype.Is(t, "embed", "FS")
		return gotype.IsPackageLevel(obj) && (isShared || isEmbedded)
	case r.leadsToURLs(fn.Pkg()): // request.Send() may send what was stored long before
		return true
	case outcome.IsDownloaded(r.pass) && !gotype.IsInModule(fn.Pkg(), r.pass.Module): // aws.ToString(key), in a client
		return gotype.TakesText(fn) && gotype.GivesText(fn)
	}
	return gotype.TakesText(fn) || gotype.GivesText(fn) || gotype.HoldsTime(fn)
}

// leadsToURLs reports whether a dependency can call any API that has a contract.
func (r *Registry) leadsToURLs(pkg *types.Package) bool {
	for symbol := range r.contracts.Symbols() {
		if r.survey.Reaches(pkg, symbol) {
			return true
		}
	}
	return false
}

// mayGiveText reports whether the type of obj leads to any text. Bytes are seldom text, but may be in the module's own helpers.
func (r *Registry) mayGiveText(obj types.Object) bool {
	if gotype.CanReachText(obj.Type()) || gotype.IsCharacters(obj.Type()) {
		return true
	}
	sig, isFunc := obj.Type().(*types.Signature)
	return isFunc && gotype.Any(sig.Results(), gotype.IsCharacters) && gotype.IsInModule(obj.Pkg(), r.pass.Module)
}

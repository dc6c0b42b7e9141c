package interp

import (
	"cmp"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

// use records what becomes of a value here.
func (f *frame) use(how term.UseKind, t *term.Term) { f.record(term.Use{Kind: how, Text: t}) }

func (f *frame) record(u term.Use) {
	if !f.collector.matters(u) {
		return
	}
	u.InTest, u.Func, u.At = f.inTest, f.fn.Pos(), cmp.Or(u.At, f.pos)
	switch {
	case u.Kind == term.Invoke && !mayResolve(u.Text.Args[0]):
		for _, handed := range f.in.solver.handedOver(u) {
			f.record(handed)
		}
	case !u.Kind.IsFollowed(), isPlain(u):
		f.collector.addSideUse(u)
		f.collector.note(u, f.keep)
	case u.Kind == term.Store && isMessage(u.Text):
		f.keep(u.Of(term.Anything))
	case dependsOnConditions(u):
		f.keep(u.Of(term.Under(f.guards(), u.Text)))
	default:
		f.keep(u)
	}
}

func (f *frame) keep(u term.Use) {
	if hash := u.Hash(); !f.kept[hash] {
		f.kept[hash], f.uses = true, append(f.uses, u)
	}
}

// handedOver returns the uses that an Invoke comes to if its callee is never known.
func (s *solver) handedOver(invoke term.Use) (uses []term.Use) {
	for _, arg := range invoke.Text.Args[1:] {
		uses = append(uses, s.names.Named(term.Use{Kind: term.Leave, Text: arg, Site: invoke.Site, Note: invoke.Note}, invoke.Text.Str))
	}
	return uses
}

// isPlain reports whether text goes out of sight with nothing around it that could show a URL.
func isPlain(u term.Use) bool {
	isJoined := slices.Contains([]term.Form{term.Concat, term.Format, term.Join}, u.Text.Form)
	if !u.Kind.Exposes() || isJoined || u.Text.Has(term.Notable|term.HasHeld|term.HasSyntax) {
		return false
	}
	// What a closure captures does not leave with it.
	return !u.Text.Contains(func(t *term.Term) bool { return t.Form == term.Func })
}

// isMessage reports whether t is like fmt.Sprintf("no %s", name), whatever the callers pass.
func isMessage(t *term.Term) bool {
	return t.Form == term.Format && !t.Has(term.Notable|term.HasSyntax)
}

// dependsOnConditions reports whether a finding could come of the use, so that it matters when it happens.
func dependsOnConditions(u term.Use) bool {
	return u.Kind.IsJudged() || u.Text.Has(term.Notable) && u.Kind != term.Invoke && u.Kind != term.Store
}

// bounded returns t, or if it has grown too large what is left of it.
func (f *frame) bounded(t *term.Term) *term.Term {
	if !t.IsOversized() {
		return t
	}
	return term.Widen(t, f.giveUp)
}

// giveUp stops following a value: it is judged as it stands, and nothing in it is edited.
func (f *frame) giveUp(t *term.Term) {
	if t.Size() > maxWalked {
		f.collector.result.Incomplete = true
		return
	}
	overflow := term.Note{Loss: term.Overflow, Under: f.fn.Name()}
	if t.Has(term.Notable|term.HasHeld|term.HasSyntax) && t.Size() <= maxJudged {
		f.record(term.Use{Kind: term.Leave, Text: t, Note: overflow})
	}
	f.record(term.Use{Kind: term.Inspect, Text: t, Note: overflow})
}

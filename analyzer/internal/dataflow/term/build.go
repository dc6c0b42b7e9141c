package term

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// NewConcat returns the parts in a row.
func NewConcat(parts ...*Term) *Term {
	flat := make([]*Term, 0, len(parts))
	for _, part := range parts {
		if part.Form == Never {
			return Nothing
		}
		flat = append(flat, part.parts()...)
	}
	switch len(flat) {
	case 0:
		return Zero
	case 1:
		return flat[0]
	}
	return seal(Term{Form: Concat, Args: flat})
}

func (t *Term) parts() []*Term {
	switch {
	case t.Form == Concat:
		return t.Args
	case t.IsZero():
		return nil
	}
	return []*Term{t}
}

// NewChoice returns one of the options.
func NewChoice(options ...*Term) *Term {
	var flat []*Term
	for _, option := range options {
		earlier := flat // the options of one choice differ already
		for _, o := range option.Options() {
			if !slices.ContainsFunc(earlier, func(t *Term) bool { return t.id == o.id }) {
				flat = append(flat, o)
			}
		}
	}
	switch len(flat) {
	case 0:
		return Nothing
	case 1:
		return flat[0]
	}
	return seal(Term{Form: Choice, Args: flat})
}

// Options returns the values that t may be.
func (t *Term) Options() []*Term {
	switch t.Form {
	case Choice:
		return t.Args
	case Never:
		return nil
	}
	return []*Term{t}
}

// MapOptions applies f below the choices and guards at the top of t.
func (t *Term) MapOptions(f func(*Term) *Term) *Term {
	switch t.Form {
	case Never:
		return t
	case Guarded:
		return NewGuarded(t.Args[0], t.Args[1].MapOptions(f))
	case Choice:
		options := make([]*Term, len(t.Args))
		for i, option := range t.Args {
			options[i] = option.MapOptions(f)
		}
		return NewChoice(options...)
	}
	return f(t)
}

// derive returns t, unless what it is made from does not exist.
func derive(t Term) *Term {
	if t.Args[0].Form == Never {
		return Nothing
	}
	return seal(t)
}

// NewEscape returns t escaped for a place.
func NewEscape(dest place.Place, op Op, site *Site, t *Term) *Term {
	return derive(Term{Form: Escape, Place: dest, Op: op, Site: site, Args: []*Term{t}})
}

// NewUnescape returns t decoded as text from a place.
func NewUnescape(dest place.Place, site *Site, t *Term) *Term {
	return derive(Term{Form: Unescape, Place: dest, Site: site, Args: []*Term{t}})
}

// NewReplace returns t after replacing by a list of old and new texts.
func NewReplace(op Op, site *Site, t, pairs *Term) *Term {
	return derive(Term{Form: Replace, Op: op, Site: site, Args: []*Term{t, pairs}})
}

// NewEdit returns t after an operation.
func NewEdit(op Op, t, operand *Term) *Term {
	if op.Narrows() && op != Trusted && t.IsConstant() {
		return t
	}
	return derive(Term{Form: Edit, Op: op, Args: []*Term{t, operand}})
}

// NewEditAt is NewEdit for an operation that a rule could object to.
func NewEditAt(op Op, site *Site, t, operand *Term) *Term {
	return derive(Term{Form: Edit, Op: op, Site: site, Args: []*Term{t, operand}})
}

// NewRebuilt returns what code that goes by characters, and is not followed, makes of t.
func NewRebuilt(t *Term) *Term { return NewEdit(Rebuilt, t, Zero) }

// NewFormat returns what fmt.Sprintf makes of a format and a list.
func NewFormat(site *Site, format, list *Term) *Term {
	return derive(Term{Form: Format, Site: site, Args: []*Term{format, list}})
}

// NewJoin returns the elements of a list with sep between them.
func NewJoin(list, sep *Term) *Term {
	return derive(Term{Form: Join, Args: []*Term{list, sep}})
}

// UTC stands for a time, or a location, whose offset prints as Z.
var UTC = NewConst("UTC")

// NewTime returns a formatted time.
func NewTime(site *Site, time, layout *Term) *Term {
	return derive(Term{Form: Time, Site: site, Args: []*Term{time, layout}})
}

// NewRender returns a url.URL or url.Values as text.
func NewRender(op Op, site *Site, object *Term) *Term {
	return derive(Term{Form: Render, Op: op, Site: site, Args: []*Term{object}})
}

// NewHeld returns t as kept in a slot that takes text of a state and place.
func NewHeld(state State, dest place.Place, site *Site, t *Term) *Term {
	return derive(Term{Form: Held, State: state, Place: dest, Site: site, Args: []*Term{t}})
}

// NewPlaced marks t as an operand at site, where a missing escape could go.
func NewPlaced(site *Site, operand int, t *Term) *Term {
	switch t.Form {
	case Never, Const, Number, Escape, Placed, Item, Many:
		return t
	case Concat, Format:
		// Have: (a + b) + c, which is one expression, or a part of a URL that is no one value
		if t.Has(HasSyntax|HasEscape) || t.Form == Concat && operand == 0 {
			return t
		}
	}
	return seal(Term{Form: Placed, Site: site, Int: operand, Args: []*Term{t}})
}

// NewGiven marks t as an argument of the call at site. That is where its escaper goes if it cannot go where the callee joins it.
func NewGiven(site *Site, argument int, t *Term) *Term {
	switch {
	case t.Form == Box: // the callee may still ask for its type
		return t.with(NewGiven(site, argument, t.Args[0]), NewGiven(site, argument, t.Args[1]))
	case t.IsContainer(), NewPlaced(site, argument, t) == t:
		return t
	}
	return seal(Term{Form: Placed, Op: Given, Site: site, Int: argument, Args: []*Term{t}})
}

// NewGivenList returns a list of elements that are the arguments of the call at site, from first on.
func NewGivenList(site *Site, first int, elements []*Term) *Term {
	given := make([]*Term, len(elements))
	for i, element := range elements {
		given[i] = NewGiven(site, first+i, element)
	}
	return NewList(given...)
}

// ungiven returns t without such marks.
func (t *Term) ungiven() *Term {
	for t.Op == Given {
		t = t.Args[0]
	}
	return t
}

// inside returns what t wraps if it has the form, and else t.
func (t *Term) inside(form Form) *Term {
	if t.Form == form {
		return t.Args[0]
	}
	return t
}

// NewBox returns an interface value.
func NewBox(typeName string, value, printed *Term, methods Methods) *Term {
	return derive(Term{Form: Box, Str: typeName, Methods: methods, Args: []*Term{value, printed}})
}

// NewFunc returns a function value that has params parameters.
func NewFunc(body *Summary, params int, freeVars ...*Term) *Term {
	return seal(Term{Form: Func, Body: body, Int: params, Args: freeVars})
}

// Unbox returns what an interface value holds.
func Unbox(t *Term) *Term {
	return t.MapOptions(func(t *Term) *Term { return t.inside(Box) })
}

// Prefix returns the constant text that t is seen to begin with.
func (t *Term) Prefix() string {
	switch t.Form {
	case Const:
		return t.Str
	case Concat, Format, Placed:
		prefix, _, _ := strings.Cut(t.Args[0].Prefix(), "%")
		return prefix
	}
	return ""
}

// HasScheme reports whether any literal in t holds "://".
func (t *Term) HasScheme() bool {
	return t.Contains(func(t *Term) bool { return t.Form == Const && strings.Contains(t.Str, "://") })
}

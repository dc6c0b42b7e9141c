package rule

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A bareValue is text that goes into a place without an escaper. If the source
// shows that it can hold a delimiter, that is a missing-escape, and else an unescaped-input.
type bareValue struct {
	what     string // where it comes from, or what it is taken for; nothing for a password
	site     term.Site
	place    place.Place // as which it has to be read back; none if the value is not bare
	samples  []string
	isProven bool
}

// bareValueOf returns what the source shows of t, if it has no escaper.
func bareValueOf(t *trip.Trip) bareValue {
	if isSpaceInValue(t) { // "/authorize?scope=" + strings.Join(scopes, " ")
		return bareValue{"text with a space", t.Operand.Site, placeForValue(t), []string{"a b"}, true}
	}
	if t.IsLiteral() || t.IsEscapedByAPI() {
		return bareValue{}
	}
	state := t.State()
	dest, isNamed := placeForAnyBytes(t, state), isNamedUnknown(t.Root)
	switch {
	case isNested(t, state): // "/login?next=" + r.RequestURI
		return bareValue{"a URL from " + state.Site.String(), state.Site, t.Place, nil, true}
	case hasOnlySpacesReplaced(t): // "/ask?text=" + strings.ReplaceAll(line, " ", "%20")
		return bareValue{"text with only its spaces replaced", joiningSite(t), dest, kind.FreeText.Row().Witnesses, true}
	case len(t.Layers) > 0, state.Coding == term.Escaped:
		return bareValue{}
	case t.Root.State == term.Made && t.Root.Site != nil: // base64.StdEncoding.EncodeToString(b)
		return bareValue{t.Root.Kind.String() + " from " + t.Root.Site.String(), *t.Root.Site, placeForValue(t), t.Samples(), true}
	case t.Root.State == term.Made, t.Root.IsGap(): // strconv.Itoa(n)
		return bareValue{}
	case state.Coding == term.Raw: // r.FormValue("q")
		isProven := holdsAnyByte(t, state) || t.IsPassword() || isLocalPath(t)
		return bareValue{"decoded text from " + state.Site.String(), state.Site, dest, kind.Decoded.Row().Witnesses, isProven}
	case t.Root.Origin == term.Requested && t.Root.State == term.Either && !state.IsAddress() && t.IsForServer(): // r.Header.Get("X-Tenant")
		return bareValue{"a client's text from " + t.Root.Site.String(), *t.Root.Site, dest, kind.Decoded.Row().Witnesses, true}
	case state.Coding == term.Plain && t.Root.Site != nil: // entry.Name()
		k := cmp.Or(t.Root.Kind, kind.Plain)
		return bareValue{k.String() + " from " + state.Site.String(), state.Site, dest, k.Row().Witnesses, true}
	case !joiningSite(t).Pos.IsValid():
		return bareValue{}
	case t.IsPassword() && isNamed: // "db://app:" + s + "@host"
		return bareValue{"", joiningSite(t), t.Place, kind.Password.Row().Witnesses, t.Root.Origin != term.Answered}
	case isLocalPath(t) && isNamed: // "file://" + s
		return bareValue{"a path after " + t.Scheme + ":", joiningSite(t), dest, kind.File.Row().Witnesses, true}
	}
	return bareValue{"", joiningSite(t), dest, kind.Plain.Row().Witnesses, false}
}

// holdsAnyByte reports whether the source shows that decoded text can bring a delimiter to where t lands.
// That it was decoded does not show that: an id in a server's link is decoded too.
func holdsAnyByte(t *trip.Trip, state variant.State) bool {
	switch {
	case state.Step > 0: // url.QueryUnescape(s), which had escapes to undo
		return true
	case t.Root.Origin == term.Tagged: // clients fill such structs too
		return false
	case t.Root.Origin != term.Requested: // a contract says so, unless it is a part of some other URL
		return t.Root.Site.Symbol.Path() != "net/url"
	case t.IsForServer(): // an injection, whatever the value is meant to be
		return true
	case t.Root.Place == place.Path: // r.URL.Path, but not a piece that is cut from it
		return !t.Passes(func(s variant.Step) bool { return s.Op.Cuts() && !s.TrimsSlash() })
	}
	return t.Root.Place == place.QueryValue && t.Place.Part() == place.Query
}

func isSpaceInValue(t *trip.Trip) bool {
	isAsWritten := len(t.Steps) == 0 && !t.IsEscapedByAPI() && t.Root.Site == nil // a longer constant is for malformed-url
	return t.IsPartOfValue && t.IsLiteral() && isAsWritten && strings.Contains(t.Literal, " ")
}

func isLocalPath(t *trip.Trip) bool { return t.IsLocal() && t.Place == place.Path }

// isNamedUnknown reports whether root is a value of unknown origin that the source names, and not one that was lost track of.
func isNamedUnknown(root *term.Term) bool {
	return root.Form == term.Unknown && root.Str != "" && !root.IsGap()
}

func hasOnlySpacesReplaced(t *trip.Trip) bool {
	escapesMore := func(s variant.Step) bool { return !s.EscapesOnlySpaces() && (s.IsEscaper() || s.AddsEscapes()) }
	isAnyText := t.Root.State != term.Made && t.Root.State != term.Escaped && t.Root.State != term.Either
	return isAnyText && t.Passes(variant.Step.EscapesOnlySpaces) && !t.Passes(escapesMore)
}

// joiningOperand returns where a value, or some text that begins with it, is first joined to other text.
func joiningOperand(t *trip.Trip) variant.Operand {
	i := slices.IndexFunc(t.Within, func(o variant.Operand) bool { return !o.IsArgument })
	if t.Operand.Site.Pos.IsValid() || i < 0 {
		return t.Operand
	}
	return t.Within[i]
}

// joiningSite returns the code that should escape a value: the replacement that does a part of that, or else its operand.
func joiningSite(t *trip.Trip) term.Site {
	if i := slices.IndexFunc(t.Steps, variant.Step.EscapesOnlySpaces); i >= 0 {
		return t.Steps[i].Site
	}
	return joiningOperand(t).Site
}

// describeBare returns the finding that a bare value does not arrive.
func (c *checker) describeBare(t *trip.Trip, v bareValue, w trip.Witness) finding {
	proof := w.String()
	if w.Value == dotDot {
		proof = fmt.Sprintf("%q leads to %q", dotDot, reached(t, dotDot))
	}
	return finding{
		site: v.site, stands: c.placeToEscape(t, v), point: joiningOperand(t), other: t.Use.Site, what: v.subject(t), proof: proof,
		fix: func(advice *string) (change *edit.Change) {
			change, *advice = c.repair(t, v)
			return change
		},
	}
}

func (v bareValue) witnesses(t *trip.Trip) []trip.Witness {
	switch {
	case v.samples == nil:
		return nestedWitness(t)
	case t.IsPathOnly() && t.Root.State != term.Made:
		return t.Witnesses(v.place, append(slices.Clip(v.samples), "100%"))
	case v.place == place.Path && canClimb(t):
		return slices.Concat(t.Witnesses(place.Segment, []string{dotDot}), t.Witnesses(v.place, v.samples))
	}
	return t.Witnesses(v.place, v.samples)
}

// canClimb reports whether the sender of a request chooses a segment of one that the server sends, slashes and all.
// A router keeps those out of its parameters.
func canClimb(t *trip.Trip) bool {
	isOneValue := t.Root.Place == place.Verbatim || t.Root.Place == place.QueryValue
	return t.Root.Origin == term.Requested && isOneValue && t.IsForServer() && strings.HasSuffix(t.Before, "/") && len(t.Steps) == 0
}

func (v bareValue) subject(t *trip.Trip) subject {
	return func(value string) string {
		if value == "" && isNamedUnknown(t.Root) {
			value = t.Root.Str
		}
		// Have: r.FormValue("q"), which needs no word on where it is from
		isOwnSource := t.Root.Site != nil && strings.Contains(value, "."+identifierOf(t.Root)) && strings.HasSuffix(v.what, t.Root.Site.String())
		switch {
		case value == "":
			value = cmp.Or(v.what, "a value")
		case v.what != "" && !isOwnSource:
			value += ", " + v.what + ","
		}
		return value + " is not escaped for " + v.place.Describe()
	}
}

// isNested reports whether t is a whole URL that is put in a query value.
func isNested(t *trip.Trip, state variant.State) bool {
	isWholeURL := state.Place == place.URL && state.Whole && !t.Passes(variant.Step.Changes)
	return len(t.Layers) == 1 && isWholeURL && t.Place == place.QueryValue
}

func nestedWitness(t *trip.Trip) []trip.Witness {
	nested := kind.URL.Row().Witnesses[0]
	read, _ := t.Place.Read(nested)
	return []trip.Witness{{Value: nested, Sent: nested, Read: read}}
}

// placeForValue returns the place of t if one value is meant to come out of it whole.
func placeForValue(t *trip.Trip) place.Place {
	switch {
	case t.Place.Row().TakesBare:
		return ""
	case t.Place.Part() == place.Path && t.Place != place.PlusPath:
		return place.Segment
	}
	return t.Place
}

// placeForAnyBytes is placeForValue for text whose slashes may be meant, or that may be all of a path or query.
func placeForAnyBytes(t *trip.Trip, state variant.State) place.Place {
	dest := placeForValue(t)
	switch {
	case dest == place.Segment, state.IsAddress() && beginsPath(t):
		return place.Path
	case t.Place == place.Query && t.IsCertain() && wasQuery(t, state):
		return place.QueryValue
	}
	return dest
}

// beginsPath reports whether t stands where the path of a URL can begin: http.Get(s), base + s or "https://h" + s.
func beginsPath(t *trip.Trip) bool {
	switch {
	case !t.IsCertain(), t.Use.Place == place.Body, t.Use.Place == place.DSN:
		return false
	case t.Place == "":
		return strings.Trim(t.Preceding, place.HoleMark) == "" || followsHost(t)
	}
	return t.Place == place.URL || t.Place == place.Host
}

// wasQuery reports whether t was all of a query, or was escaped in sight, before it was decoded.
func wasQuery(t *trip.Trip, state variant.State) bool {
	return state.Place == place.Query || state.Step > 1 && t.Steps[state.Step-2].IsEscaper()
}

package term

import (
	"go/token"
	"testing"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var (
	a, b    = NewUnknown("a", 1), NewUnknown("b", 2)
	param   = NewParam(0, "p")
	escaper = &Site{Symbol: symbol.New("net/url", "url", "QueryEscape"), Pos: 7}
)

func escaped(t *Term) *Term { return NewEscape(place.QueryValue, 0, escaper, t) }

func call(result *Term, args ...*Term) *Term {
	return Bind(&Summary{Results: []*Term{result}}, args, token.NoPos).Result(0)
}

func TestConstructorsSimplify(t *testing.T) {
	route := NewConst("/items/")
	for want, got := range map[string]*Term{
		`"/items/" + ?a + ?b`:    NewConcat(NewConcat(route, Zero), NewConcat(a, b)),
		`Never()`:                NewConcat(route, escaped(Nothing)),
		`(?a | "/items/")`:       NewChoice(a, NewChoice(route, a), Nothing),
		`"/items/"`:              Get(With(With(a, "Path", b), "Path", route), "Path", nil),
		`?Host`:                  Get(With(a, "Path", route), "Host", nil),
		`$p.Path`:                Get(param, "Path", nil),
		`?b`:                     Get(NewList(a, b), Index(1), nil),
		`url.QueryEscape(?a)`:    call(escaped(Get(param, "Path", nil)), With(Zero, "Path", a)),
		`"/items/" + ("" | "?")`: Merge([]Branch{{Value: route}, {Value: NewConcat(route, NewConst("?"))}}),
	} {
		if got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnArgumentDecidesACondition(t *testing.T) {
	result := NewChoice(NewGuarded(param, NewConst("on")), NewGuarded(NewNot(param), NewConst("off")))
	for arg, want := range map[*Term]string{True: `"on"`, Zero: `"off"`} {
		if got := call(result, arg).String(); got != want {
			t.Errorf("with %s it returns %s, want %s", arg, got, want)
		}
	}
}

func TestCallsWithOtherArgumentsGiveOtherValues(t *testing.T) {
	if first, again := call(a, b), call(a, b); first.Shape() != again.Shape() {
		t.Error("the same call gives two values")
	}
	if call(a, b).Shape() == call(a, True).Shape() {
		t.Error("two calls give one value")
	}
}

func TestWidenKeepsTheBeginningOfAText(t *testing.T) {
	text, lost := NewConst("https://h/"), 0
	for range MaxSize {
		text = NewConcat(text, escaped(a), NewConst("/"))
	}
	wide := Widen(text, func(*Term) { lost++ })
	if wide.IsOversized() || wide.Prefix() != "https://h/" || lost != 1 {
		t.Errorf("it has %d terms and the prefix %q, and gave up %d values", wide.Size(), wide.Prefix(), lost)
	}
}

func TestAFactHoldsAllButPositions(t *testing.T) {
	source := NewSource(Raw, place.QueryValue, escaper, 99).Under(Key(NewConst("q"))).From(Requested)
	summary := &Summary{Results: []*Term{NewConcat(source, escaped(param)), OnlyHere(source)}}
	read := Unmarshal(Marshal(summary, func(site Site) Site { return Site{Symbol: site.Symbol} }))
	if got := read.Results[0].Args[0]; got.Key != "q" || got.Origin != Requested || got.State != Raw || got.Site.Pos.IsValid() {
		t.Errorf("the source is read as %+v", *got)
	}
	if got, want := read.Results[0].String(), summary.Results[0].String(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := read.Results[1].State; got != Either {
		t.Errorf("a state that holds only in its package is read as %s", got)
	}
}

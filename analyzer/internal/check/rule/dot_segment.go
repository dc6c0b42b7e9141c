package rule

import (
	"cmp"
	"fmt"
	"go/ast"
	"path"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/audit"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var dotSegment = &Rule{
	Doc{
		ID:      excuse.DotSegment,
		Summary: "A function sends requests whose path has a segment that can be `..`, `.` or empty.",
		Why: "No escaper changes those, and `JoinPath`, proxies and many servers resolve them: a request to delete the member `..` of a team deletes the team. " +
			"`urlencvet audit` reports it once for each function that sends such requests.",
		Bad: `func send(method, route string) (*http.Request, error) {
	return http.NewRequest(method, "https://git.example/"+route, nil)
}

func removeMember(name string) (*http.Request, error) {
	return send("DELETE", "teams/core/members/"+url.PathEscape(name))
}`,
		Good: `func send(method, route string) (*http.Request, error) {
	routePath, _, _ := strings.Cut(route, "?")
	for _, segment := range strings.Split(strings.TrimPrefix(routePath, "/"), "/") {
		if segment == "" || segment == "." || segment == ".." {
			return nil, fmt.Errorf("the route %q has an empty or dot segment", routePath)
		}
	}
	return http.NewRequest(method, "https://git.example/"+route, nil)
}

func removeMember(name string) (*http.Request, error) {
	return send("DELETE", "teams/core/members/"+url.PathEscape(name))
}`,
		Fix: "None.",
	},
	checkDotSegments,
}

func checkDotSegments(c *checker) (found []*suspicion) {
	senders := findSenders(c)
	testsOneValue := map[*term.Use]bool{} // its function's test is of that value, and not of the whole URL
	for _, t := range c.index.Trips {
		testsOneValue[t.Use] = testsOneValue[t.Use] || t.Passes(variant.Step.RefusesDots)
	}
	// Of the trips of one value, the one to a request tells the most.
	trips := slices.DeleteFunc(slices.Clone(c.index.Trips), func(t *trip.Trip) bool { return !canBeDots(t) })
	slices.SortStableFunc(trips, func(a, b *trip.Trip) int { return falseLast(a.IsFetched()) - falseLast(b.IsFetched()) })

	var sinks []term.Site
	values, seen := map[term.Site][]*suspicion{}, map[routeValue]bool{}
	for _, t := range trips {
		sink, isTested := senders.of(t), t.Use.IsDotTested && !testsOneValue[t.Use]
		if isTested || !sink.Pos.IsValid() || seen[valueOf(t)] {
			continue
		}
		s := &suspicion{trip: t, site: sink, witnesses: dotWitness(t)}
		if _, isFaulty := c.firstUnexcused(excuse.DotSegment, t, s); !isFaulty {
			continue
		}
		if values[sink] == nil {
			sinks = append(sinks, sink)
		}
		values[sink], seen[valueOf(t)] = append(values[sink], s), true
	}
	for _, sink := range sinks {
		found = append(found, describeDots(values[sink])...)
	}
	return found
}

func falseLast(holds bool) int {
	if holds {
		return 0
	}
	return 1
}

// A routeValue tells one value in the source from another, whichever callers lead to it.
type routeValue struct {
	operand variant.Operand // its escaper, or else where it is joined or passed
	route   string
}

func valueOf(t *trip.Trip) routeValue {
	if i := slices.IndexFunc(t.Steps, isOwnEscaper); i >= 0 { // it may be in a helper
		return routeValue{variant.Operand{Site: t.Steps[i].Site.Itself()}, routeWith(t, "..")}
	}
	if isOwn := t.Operand.Site.Pos.IsValid(); !isOwn && len(t.Arguments) > 0 {
		return routeValue{operand: t.Arguments[0].Itself()}
	}
	return routeValue{operand: t.Join().Itself()}
}

// senders holds one call for each piece of code that sends requests.
type senders struct {
	edit       *edit.Editor
	byFunction map[ast.Node]term.Site
	byPackage  map[string]term.Site // the first call into another one
	general    term.Site            // one that takes any URL and does not test it
}

func findSenders(c *checker) *senders {
	s := &senders{edit: c.edit, byFunction: map[ast.Node]term.Site{}, byPackage: map[string]term.Site{}}
	for _, t := range c.index.Trips {
		if !t.IsFetched() || t.Use.InTest || t.Use.Site.IsImported() {
			continue
		}
		decl := c.edit.DeclarationAt(t.Use.Site.Pos)
		s.byFunction[decl] = cmp.Or(s.byFunction[decl], t.Use.Site.Itself())
		if (t.IsAll() || t.State().IsAddress()) && !t.IsLiteral() && !t.Use.IsDotTested {
			s.general = cmp.Or(s.general, s.byFunction[decl])
		}
	}
	return s
}

// of returns the call that stands for the sender of t, if there is one.
func (s *senders) of(t *trip.Trip) term.Site {
	sink := t.Use.Site.Itself()
	if pkg, _, isImported := strings.Cut(sink.In, "."); isImported {
		s.byPackage[pkg] = cmp.Or(s.byPackage[pkg], sink)
		return s.byPackage[pkg]
	}
	fetch := s.byFunction[s.edit.DeclarationAt(sink.Pos)]
	if t.IsReadByNetURL() { // base.JoinPath("users", id), whose result is not followed
		return cmp.Or(fetch, s.general)
	}
	return cmp.Or(fetch, sink)
}

// describeDots makes the values of one sender a single finding. Its example is a short route that ends in the value.
func describeDots(values []*suspicion) []*suspicion {
	slices.SortStableFunc(values, func(a, b *suspicion) int {
		x, y := routeWith(a.trip, ".."), routeWith(b.trip, "..")
		return cmp.Or(
			falseLast(strings.HasSuffix(x, ".."))-falseLast(strings.HasSuffix(y, "..")),
			falseLast(strings.Contains(x, "/x/"))-falseLast(strings.Contains(y, "/x/")),
			len(x)-len(y),
		)
	})
	sink, count := values[0].site, "1 value" // the command adds up the counts of several packages
	if len(values) > 1 {
		count = fmt.Sprintf("%d values", len(values))
	}
	for _, s := range values {
		s.describe = func(trip.Witness) finding {
			return finding{
				site: sink, what: plainly(fmt.Sprintf(`%s can make a path segment ".." for %s`, count, sink)),
				proof:  fmt.Sprintf("%q leads to %q", routeWith(s.trip, ".."), reached(s.trip, "..")),
				advice: `refuse the segments "..", "." and "" before sending`,
				doubt:  audit.LastDoubt, reason: "no escaper changes a dot",
				fix: noFix("only you know how the function should fail"),
			}
		}
	}
	return values
}

// canBeDots reports whether t is a value that fills a segment of a request's path, escaped or not.
func canBeDots(t *trip.Trip) bool {
	isRequest := t.IsForServer() && t.IsWeb() && !t.Carried && !t.IsUnread() && !t.IsEscapedByAPI() && !t.Use.InTest
	fillsSegment := strings.HasSuffix(t.Before, "/") && place.UpTo(t.After, "/?#") == ""
	isAnyText := !t.IsLiteral() && !t.Root.IsGap() && t.Root.State != term.Made && !t.StateAt(0).IsAddress()
	isOwn := t.Root.Site != nil && !t.Root.Site.IsImported() || t.Passes(isOwnEscaper) || slices.ContainsFunc(t.Operands(), variant.Operand.IsOwn)
	return isRequest && t.Place.Part() == place.Path && fillsSegment && isAnyText && isOwn && !t.Passes(variant.Step.RefusesDots)
}

func isOwnEscaper(s variant.Step) bool { return s.IsEscaper() && s.Op == 0 && !s.Site.IsImported() }

func dotWitness(t *trip.Trip) []trip.Witness {
	// Have: strings.ReplaceAll(url.PathEscape(s), ".", "%2E"), which only some servers still resolve
	if w, ok := t.Send(".."); ok && w.Sent == ".." {
		return []trip.Witness{w}
	}
	return nil
}

var someValue = strings.NewReplacer(place.HoleMark, "x", place.GapMark, "x")

// routeWith returns the path of t, without its base, for one value.
func routeWith(t *trip.Trip, value string) string {
	before := cmp.Or(t.Preceding, t.Before)
	return "/" + someValue.Replace(strings.TrimLeft(before, "/"+place.HoleMark)+value+place.UpTo(t.After, "?#"))
}

// reached returns that path once its dot segments are resolved.
func reached(t *trip.Trip, value string) string { return path.Clean(routeWith(t, value)) }

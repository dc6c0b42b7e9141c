// Package directives silences findings and declares contracts.
package directives

import (
	"net/http"
	"net/url"

	"lib/declared"
	"lib/web"
)

func onTheLine(s string) {
	http.Get("/a/" + url.QueryEscape(s)) //urlencvet:ignore wrong-escape the server wants a plus
	http.Get("/b/" + url.QueryEscape(s)) // want `wrong-escape`
	http.Get("/c/" + url.QueryEscape(s)) //nolint:errcheck,urlencvet // as above
	http.Get("/d/" + url.QueryEscape(s)) //nolint:errcheck // want `wrong-escape`
	http.Get("/e/" + url.QueryEscape(s)) //urlencvet:ignore double-escape another rule // want `wrong-escape` `the finding here is wrong-escape`
}

func aboveAStatement(s string) {
	//urlencvet:ignore wrong-escape the server wants a plus
	http.Get("/a/" +
		url.QueryEscape(s))
	http.Get("/b/" + url.QueryEscape(s)) // want `wrong-escape`
}

// legacy is ignored for its callers too.
//
//urlencvet:ignore wrong-escape,unescaped-input the server is odd
func legacy(s string) string { // why: excused (ignored)
	return url.QueryEscape(s)
}

func caller(s string) { http.Get("/a/" + legacy(s)) }

func faulty(s string) {
	//urlencvet:ignore wrong-escap a typo // want `unknown rule "wrong-escap"; the rules are .*wrong-escape.*\(directive\)`
	//urlencvet:ignore wrong-escape // want `needs a reason`
	//urlencvet:disable // want `unknown directive`
	//urlencvet:contract arg0=raw // want `belongs in the comment of a function`
	http.Get("/a/" + url.QueryEscape(s)) // want `wrong-escape`
}

//urlencvet:contract nome=raw // want `the slot must be`
func misnamed(name string) {}

func contracts(store declared.Store, s string) (declared.Route, error) {
	store.Fetch(url.PathEscape(s))                                  // want `escaped again by declared.Store.Fetch`
	declared.Unlisted(url.PathEscape(s))                            // want `escaped again by declared.Unlisted`
	name, err := url.PathUnescape(declared.Param(nil))              // want `decoded from declared.Param`
	return declared.Route{Wire: "/a/" + url.QueryEscape(name)}, err // want `wrong-escape`
}

func routerOfAnotherPackage() (string, error) { return url.PathUnescape(web.Param()) } // why: right

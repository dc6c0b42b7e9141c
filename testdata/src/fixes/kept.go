package fixes

import (
	"net/http"
	"net/url"
	"os"
)

func errorUsedLater(r *http.Request) (string, error) {
	name, err := url.PathUnescape(r.URL.Path) // want `double-unescape`
	return name, err
}

func orphansAVariable(r *http.Request, report func(int)) string {
	status := 400
	name, err := url.PathUnescape(r.URL.Path) // want `double-unescape`
	if err != nil {
		report(status)
	}
	return name
}

func swapped(r *http.Request) (string, error) {
	return url.QueryUnescape(r.URL.EscapedPath()) // want `wrong-unescape`
}

func declarationIsNeeded(r *http.Request, next func() error) (string, error) {
	a, err := url.QueryUnescape(r.FormValue("a")) // want `double-unescape`
	if err != nil {
		return "", err
	}
	b, err := url.QueryUnescape(r.FormValue("b")) // want `double-unescape`
	if err != nil {
		return "", err
	}
	err = next()
	return a + b, err
}

func resetsAResult(r *http.Request, first func() error) (s string, err error) {
	err = first()
	s, err = url.QueryUnescape(r.FormValue("a")) // want `double-unescape`
	return
}

func protectsTheComma(v url.Values, a, b string) {
	v.Set("tags", url.QueryEscape(a)+","+b) // want `double-escape`
}

var forBoth = url.QueryEscape // want `wrong-escape`

func inURL(s string) { http.Get("https://h.example/a/" + forBoth(s)) }

func onDisk(s string) { os.Create(forBoth(s)) }

func oneUseIsIgnored(s string) {
	e := url.QueryEscape(s) // want `wrong-escape`
	http.Get("https://h.example/a/" + e)
	http.Get("https://odd.example/a/" + e) //urlencvet:ignore wrong-escape this one wants a plus
}

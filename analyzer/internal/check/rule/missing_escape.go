package rule

import (
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
)

var missingEscape = &Rule{
	Doc{
		ID:      excuse.MissingEscape,
		Default: true,
		Summary: "Text that is shown to hold a delimiter goes into a URL unescaped.",
		Why: "The receiver ends the value at the delimiter, or reads another. It is reported only where the source shows what the text is: " +
			"a password, by its place or the key `password`; a time, standard base64, a name from the file system, a whole URL or a decoder's result; " +
			"a path after `file:` or `sqlite:`; text that has only its spaces replaced; the path of an incoming request, or a value of its query that goes into a query; " +
			"and any text of an incoming request in a request that the server sends. Every other bare value is an `unescaped-input`.",
		Bad: `func moved(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/search?q="+r.FormValue("q"), http.StatusFound)
}`,
		Good: `func moved(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/search?q="+url.QueryEscape(r.FormValue("q")), http.StatusFound)
}`,
		Fix: "Yes, an escaper is added to text that is seen to be plain. Only with `-unsafe-fixes` is one added to text that may be escaped already, " +
			"such as a password, or `URL.Path` made `EscapedPath()`. Not for other decoded text in a path, whose slashes may be meant.",
	},
	eachTrip(judgeUnescaped),
}

func judgeUnescaped(c *checker, t *trip.Trip) *suspicion {
	v := bareValueOf(t)
	if !v.isProven || !v.place.IsReadable() {
		return nil
	}
	return &suspicion{site: v.site, from: t.State(), witnesses: v.witnesses(t), describe: func(w trip.Witness) finding { return c.describeBare(t, v, w) }}
}

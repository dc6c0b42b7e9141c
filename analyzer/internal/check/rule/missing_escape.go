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
		Why: "The receiver ends the value at the delimiter. The source shows that for a password; a time, standard base64, JSON, a file name, a whole URL or a decoder's result; " +
			"a path after `file:` or `sqlite:`; text with a space; and a client's text in a query, or in a request that the server sends. " +
			"Any other unescaped value is an `unescaped-input`.",
		Bad: `func moved(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/search?q="+r.FormValue("q"), http.StatusFound)
}`,
		Good: `func moved(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/search?q="+url.QueryEscape(r.FormValue("q")), http.StatusFound)
}`,
		Fix: "An escaper is added. That is safe for text that is known to be plain, and unsafe for text that may be escaped already or whose slashes may be meant.",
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

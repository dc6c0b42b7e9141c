package rule

import (
	"fmt"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var missingUnescape = &Rule{
	Doc{
		ID:      excuse.MissingUnescape,
		Default: true,
		Summary: "Escaped text is used as if it were plain.",
		Why: "`EscapedPath`, `RequestURI` and a `Destination` header name no file until they are decoded, and `http.StripPrefix` " +
			"wants a decoded prefix. `Userinfo.String` is written for a URL, while nothing decodes the credentials in a Basic header.",
		Bad: `func basic(u *url.URL) string {
	return "Basic " + base64.StdEncoding.EncodeToString([]byte(u.User.String()))
}`,
		Good: `func basic(u *url.URL) string {
	password, _ := u.User.Password()
	return "Basic " + base64.StdEncoding.EncodeToString([]byte(u.User.Username()+":"+password))
}`,
		Fix: "No: the plain text has to be got another way.",
	},
	func(c *checker) []*suspicion { return judgeEach(c, c.index.SideTripsOf(takesPlain), judgePlainUse) },
}

// fileReaders take the name of a file that is there already. One that is made may be named in any way.
var fileReaders = []string{
	"os.Open", "os.ReadFile", "os.ReadDir", "os.Stat", "os.Lstat", "os.Rename", "http.ServeFile", "http.ServeFileFS", "http.StripPrefix", "fs.ReadFile", "fs.FS.Open",
}

// escapedPaths leaves out a whole URL, which code tells from a file name by its scheme, and RawPath, which some fill with a plain one.
var escapedPaths = []string{"URL.EscapedPath", "URL.RequestURI", "Request.RequestURI"}

func takesPlain(u term.Use) bool {
	return u.Kind == term.Identify && (isBase64(u) || slices.Contains(fileReaders, u.Site.Symbol.String()))
}

func isBase64(u term.Use) bool { return u.Site.Symbol.Path() == "encoding/base64" }

// isEscapedPath reports whether t comes of one of those, or is cut out of WebDAV's Destination header or href element.
func isEscapedPath(t *trip.Trip) bool {
	source := t.Layers[0].Site.Symbol.Member()
	isFromDAV := t.Root.Origin == term.Tagged || source == "Header.Get" && !t.State().Whole
	return isFromDAV || slices.Contains(escapedPaths, source)
}

func judgePlainUse(_ *checker, t *trip.Trip) *suspicion {
	if len(t.Layers) != 1 || t.IsLiteral() {
		return nil
	}
	layer, sample, advice := t.Layers[0], "docs/a b.txt", "use URL.Path or url.PathUnescape"
	switch {
	case isBase64(*t.Use) && layer.Place == place.Userinfo:
		sample, advice = "p@ss", "use Username and Password"
	case isBase64(*t.Use), layer.Step != variant.FromSource, !isEscapedPath(t):
		return nil
	}
	w, ok := t.Send(sample)
	if !ok || w.Sent == w.Value {
		return nil
	}
	return &suspicion{
		site: layer.Site, witnesses: []trip.Witness{w},
		describe: func(w trip.Witness) finding {
			return finding{
				site: layer.Site, other: t.Use.Site, what: plainly("escaped text from " + layer.Site.String()),
				proof: fmt.Sprintf("%q is taken for %q", w.Value, w.Sent), advice: advice, fix: noFix("the plain text has to be got another way"),
			}
		},
	}
}

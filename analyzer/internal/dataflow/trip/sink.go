package trip

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/page"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/word"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// Sink returns the API that takes the text, if any does.
func (t *Trip) Sink() symbol.Symbol { return t.Use.Site.Symbol }

var (
	redirects = word.Of("redirect")
	parses    = word.Of("parse bind unquote unquoted unescape decode")
)

// IsFetched reports whether the text is a URL that net/http requests, and so cannot be relative.
func (t *Trip) IsFetched() bool {
	isHTTP := t.Sink().Path() == "net/http" || t.Sink().Path() == "net/http/httputil"
	return t.Use.Place == place.URL && isHTTP && !t.IsRedirect() && !t.IsInHeader()
}

// IsForServer reports whether an API takes the text for a request of this program, and not for a link or redirect that its client follows.
func (t *Trip) IsForServer() bool {
	isLink := t.IsRedirect() || t.IsInHeader() || t.IsLink || t.Sink().Path() == page.Path
	return t.Use.Kind == term.Sink && !isLink
}

// IsSent reports whether the text leaves the program right there, in a request or a redirect.
// The result of http.NewRequest is a value like any other.
func (t *Trip) IsSent() bool {
	isBuilt := strings.HasPrefix(t.Sink().Member(), "NewRequest")
	return t.Use.Kind == term.Sink && (t.IsFetched() && !isBuilt || t.IsRedirect() || t.IsInHeader())
}

// IsWrittenToClient reports whether the text is only output, as that of fmt.Fprint(w, s) or w.Write(b) is.
func (t *Trip) IsWrittenToClient() bool {
	writers := []string{"fmt", "io", "net/http", "html/template"}
	return t.Use.Kind == term.Leave && slices.Contains(writers, t.Sink().Path())
}

// IsRedirect reports whether the text is where a client is sent.
func (t *Trip) IsRedirect() bool { return redirects.In(t.Sink().Member()) }

// IsInHeader reports whether the text is the value of an HTTP header.
func (t *Trip) IsInHeader() bool {
	return t.Sink().Path() == "net/http" && strings.HasPrefix(t.Sink().Member(), "Header.")
}

// IsParsed reports whether an API that takes escaped text returns its parts, rather than sends it.
func (t *Trip) IsParsed() bool {
	return t.Use.Kind == term.Sink && t.Use.State == term.Escaped && parses.In(t.Sink().Member())
}

// IsReadByNetURL reports whether the URL is parsed by net/url, which ends the password at the last "@".
func (t *Trip) IsReadByNetURL() bool {
	return t.Sink().Path() == "net/url" || t.Sink().Path() == "github.com/lib/pq"
}

// IsUnread reports whether the text is parsed, and nothing reads the part that t is in.
func (t *Trip) IsUnread() bool {
	reads := map[place.Place]term.Reading{
		place.Path: term.ReadsPath | term.ReadsRawPath, place.Query: term.ReadsQuery | term.ReadsRawQuery, place.Fragment: term.ReadsFragment,
	}[t.Place.Part()]
	return reads != 0 && t.Use.Reading != 0 && t.Use.Reading&reads == 0 && !t.Carried
}

// IsPathDecoded reports whether the text is parsed, and its path is read only as the field Path, where %2F is a slash again.
func (t *Trip) IsPathDecoded() bool {
	return t.Use.Reading&(term.ReadsPath|term.ReadsRawPath) == term.ReadsPath && !t.Carried
}

// IsQueryParsed reports whether the query of the text goes no further than url.ParseQuery, which accepts a raw space.
func (t *Trip) IsQueryParsed() bool {
	isOnlyParsed := t.Use.Reading != 0 && t.Use.Reading&term.ReadsRawQuery == 0
	return !t.Carried && (isOnlyParsed || t.Use.Place == place.Query && t.IsParsed())
}

// IsAtS3 reports whether the piece is in the path of a URL of Amazon's storage.
func (t *Trip) IsAtS3() bool {
	return t.Place == place.PlusPath && strings.Contains(t.Before, ".amazonaws.")
}

// IsReadByPgx reports whether the text is a connection string for that driver.
func (t *Trip) IsReadByPgx() bool { return strings.HasPrefix(t.Sink().Path(), "github.com/jackc/pgx") }

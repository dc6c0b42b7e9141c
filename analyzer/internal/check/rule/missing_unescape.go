package rule

import (
	"cmp"
	"fmt"
	"go/token"
	"regexp"
	"slices"
	"strings"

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
		Why: "What is cut out of a URL is as escaped as it was there. `EscapedPath`, `RequestURI` and the rest of a `file:` URL name no file until they are decoded, " +
			"and nothing decodes the credentials in a Basic header or in MySQL's connection string.",
		Bad: `func basic(u *url.URL) string {
	return "Basic " + base64.StdEncoding.EncodeToString([]byte(u.User.String()))
}`,
		Good: `func basic(u *url.URL) string {
	password, _ := u.User.Password()
	return "Basic " + base64.StdEncoding.EncodeToString([]byte(u.User.Username()+":"+password))
}`,
		Fix: "None.",
	},
	func(c *checker) []*suspicion {
		return slices.Concat(judgeEach(c, c.index.SideTripsOf(takesPlain), judgePlainUse), judgeEach(c, c.index.Trips, judgeCredentials))
	},
}

// fileReaders take the name of a file that is there already.
var fileReaders = []string{
	"os.Open", "os.ReadFile", "os.ReadDir", "os.Stat", "os.Lstat", "os.Rename", "ioutil.ReadFile", "ioutil.ReadDir", "filepath.Walk", "filepath.WalkDir",
	"http.ServeFile", "http.ServeFileFS", "http.StripPrefix", "fs.ReadFile", "fs.FS.Open",
}

// escapedPaths leaves out a whole URL, which code tells from a file name by its scheme, and RawPath, which some fill with a plain one.
var escapedPaths = []string{"URL.EscapedPath", "URL.RequestURI", "Request.RequestURI"}

func takesPlain(u term.Use) bool {
	return u.Kind == term.Identify && (isBase64(u) || excuse.MakesFile(u)) || readsFile(u)
}

func readsFile(u term.Use) bool {
	return u.Kind == term.Identify && slices.Contains(fileReaders, u.Site.Symbol.String())
}

func isBase64(u term.Use) bool { return u.Site.Symbol.Path() == "encoding/base64" }

func judgePlainUse(c *checker, t *trip.Trip) *suspicion {
	if isBase64(*t.Use) {
		return judgeCredentials(c, t)
	}
	state := t.State()
	isReceived := len(t.Layers) == 0 || len(t.Layers) == 1 && t.Layers[0].Step == variant.FromSource
	if state.Coding != term.Escaped || !isReceived || t.IsLiteral() || !state.Site.Pos.IsValid() {
		return nil
	}
	switch source := state.Site.Symbol.Member(); {
	case state.Place == place.ExtFilename, state.Place == place.QueryValue && t.Root.Place == place.QueryValue: // the name of a download, or the key in an S3 event
	case excuse.MakesFile(*t.Use): // a file may be named after a URL in any way
		return nil
	case state.IsFileURL() && c.isShownEscaped(t): // strings.TrimPrefix(u.String(), "file://")
	case t.Root.Place == place.Segment && t.Root.Origin == term.Requested: // a parameter that the router leaves escaped
	case t.Root.Origin == term.Tagged, source == "Header.Get" && !state.Whole: // WebDAV's href, or the path of its Destination
	case !slices.Contains(escapedPaths, source):
		return nil
	}
	return stillEscapedAt(t, state, "a b.txt", "decode it with "+c.edit.DecoderFor(token.NoPos, state.ReadAs()))
}

var anEscape = regexp.MustCompile(`%[2-7][0-9A-F]`)

// isShownEscaped reports whether text that has "file://" cut off is a URL: an API says so, or the code undoes some escape by hand.
// Many programs only take the prefix as a mark for the name of a file.
func (c *checker) isShownEscaped(t *trip.Trip) bool {
	return t.Root.State == term.Escaped || c.edit.HasLiteral(t.State().Site.Pos, anEscape)
}

// judgeCredentials finds those of a URL that go where nothing decodes them.
func judgeCredentials(_ *checker, t *trip.Trip) *suspicion {
	state := t.State()
	isCutByHand := state.Place == place.Userinfo && len(t.Layers) == 0
	switch {
	case t.IsLiteral():
	case t.Use.Place == place.DSN && printedURL(t.Use.Text) != nil: // sql.Open("mysql", strings.TrimPrefix(u.String(), "mysql://"))
		return stillEscapedAt(t, variant.State{Place: place.Userinfo, Site: *printedURL(t.Use.Text).Site}, "p@ss", "use Username and Password")
	case state.Coding != term.Escaped, state.Place != place.Userinfo, !state.Site.Pos.IsValid():
	case isBase64(*t.Use), isCutByHand && t.Use.Place == place.Basic:
		return stillEscapedAt(t, state, "p@ss", "use url.Parse, and then Username and Password")
	}
	return nil
}

// printedURL returns the url.URL.String that a text is, less its scheme, or nil.
func printedURL(text *term.Term) *term.Term {
	text = text.Unguarded().Core()
	if text.Op != term.Trim && text.Op != term.TrimPrefix || !strings.HasSuffix(text.Args[1].Str, "/") {
		return nil
	}
	if printed := text.Args[0].Core(); printed.Op == term.URLString && !term.Get(printed.Args[0], "User", nil).IsZero() {
		return printed
	}
	return nil
}

func stillEscapedAt(t *trip.Trip, state variant.State, value, advice string) *suspicion {
	sent := cmp.Or(state.ReadAs(), state.Place).Encode(value)
	taken, met, ok := trip.Replay(t.Steps[min(state.Step, len(t.Steps)):], sent)
	if !ok || taken == value {
		return nil
	}
	if t.Passes(func(s variant.Step) bool { return s.Rewrites(sent + "/") }) {
		met |= trip.Rewriting
	}
	return &suspicion{
		site: state.Site, from: state, witnesses: []trip.Witness{{Value: value, Sent: sent, Met: met}},
		describe: func(w trip.Witness) finding {
			return finding{
				site: state.Site, other: t.Use.Site, what: plainly("text from " + state.Site.String() + " is still escaped"),
				proof: fmt.Sprintf("%q arrives as %q", w.Value, w.Sent), advice: advice, fix: noFix("the plain text has to be got another way"),
			}
		},
	}
}

package rule

import (
	"github.com/urlencvet/urlencvet/analyzer/internal/check/audit"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
)

var undecodedInput = &Rule{
	Doc{
		ID:      excuse.UndecodedInput,
		Summary: "What follows `file://` is used as a file name, and the source does not show whether it is escaped.",
		Why: "Editors and browsers write a space in such a URL as `%20`, and then the file is not found. " +
			"But many programs take the prefix only as a mark before a plain name, so it is `urlencvet audit` that lists these.",
		Bad: `func read(uri string) ([]byte, error) {
	return os.ReadFile(strings.TrimPrefix(uri, "file://"))
}`,
		Good: `func read(uri string) ([]byte, error) {
	u, err := url.Parse(uri)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(u.Path)
}`,
		Fix: "None.",
	},
	func(c *checker) []*suspicion { return judgeEach(c, c.index.SideTripsOf(readsFile), judgeFileURL) },
}

func judgeFileURL(c *checker, t *trip.Trip) *suspicion {
	state := t.State()
	if !state.IsFileURL() || len(t.Layers) > 0 || t.IsLiteral() || !state.Site.Pos.IsValid() || c.isShownEscaped(t) {
		return nil
	}
	s := stillEscapedAt(t, state, "a b.txt", "use url.Parse, and then Path")
	if s != nil {
		describe := s.describe
		s.describe = func(w trip.Witness) finding {
			f := describe(w)
			f.what, f.doubt, f.reason = plainly("text from "+state.Site.String()+" may still be escaped"), audit.FirstDoubt, "cut from a file: URL"
			return f
		}
	}
	return s
}

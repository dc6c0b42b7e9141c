package rule

import (
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

var staleRawPath = &Rule{
	Doc{
		ID:      "stale-rawpath",
		Summary: "URL.Path is rebuilt from itself, and RawPath is not.",
		Why: "`RawPath` counts only while it decodes to `Path`. Once they differ, an escaped slash goes out as a real one. " +
			"Few URLs hold one, so this rule is off by default; it suits proxies.",
		Bad: `func index(u *url.URL) *url.URL {
	u.Path += "/index.yaml"
	return u
}`,
		Good: `func index(u *url.URL) *url.URL {
	return u.JoinPath("index.yaml")
}`,
		Fix: "None.",
	},
	findStalePaths,
}

func findStalePaths(c *checker) (found []*suspicion) {
	if len(c.flow.StalePaths) == 0 {
		return nil
	}
	dropped := judgeEach(c, c.index.Trips, judgeForwardedPath)
	for _, pos := range c.flow.StalePaths {
		if slices.ContainsFunc(dropped, func(s *suspicion) bool { return c.edit.InOneDeclaration(s.site.Pos, pos) }) {
			continue // dropped-rawpath says more
		}
		found = append(found, certain(finding{
			site: term.Site{Pos: pos},
			what: plainly("URL.Path is changed and RawPath is not"), proof: `"/a%2Fb" arrives as "/a/b"`,
			advice: "use JoinPath, or change both fields", fix: noFix("only you know how the escaped path should change"),
		}))
	}
	return found
}

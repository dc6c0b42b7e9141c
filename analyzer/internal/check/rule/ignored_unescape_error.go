package rule

var ignoredUnescapeError = &Rule{
	Doc{
		ID:      "ignored-unescape-error",
		Summary: "The error of a decoder is never read.",
		Why: "A decoder returns the empty string with its error, so one stray `%` silently turns a name into none. " +
			"Often the text is known to be valid, so this rule is off by default.",
		Bad: `func name(escaped string) string {
	plain, _ := url.PathUnescape(escaped)
	return plain
}`,
		Good: `func name(escaped string) (string, error) {
	return url.PathUnescape(escaped)
}`,
		Fix: "None.",
	},
	findDroppedErrors,
}

func findDroppedErrors(c *checker) (found []*suspicion) {
	for _, site := range c.flow.DroppedErrors {
		found = append(found, certain(finding{
			site: site,
			what: calling("the error of ", site, " is never read"), proof: `"100%" is decoded as ""`,
			advice: "handle the error", fix: noFix("only you know what should happen then"),
		}))
	}
	return found
}

package e2e

// The parts of a composed program: where its text comes from, what encodes or
// decodes it, and where it lands. No part says whether a program is faulty.

// A component is the part of a URL that text comes from or goes to, where that matters.
type component int

const (
	elsewhere component = iota
	inPath
	inQueryValue
	inPassword
	afterHash // after a literal "#"
)

// An origin is where a program gets its text.
type origin struct {
	step
	param string    // the program's parameter
	feed  string    // the runner's function that supplies arguments
	from  component // for text that is still encoded
}

func computed(name, param, feed, text string) origin {
	return origin{step: step{name: name, out: text}, param: param, feed: feed}
}

func received(name, feed string, from component, body, text string) origin {
	return origin{step{name: name, body: body, out: text}, "r *http.Request", feed, from}
}

func parsed(name, feed, body, text string) origin {
	return origin{step: step{name: name, body: "link, err := url.Parse(address)\n$check\n" + body, out: text}, param: "address string", feed: feed}
}

var parameter = computed("parameter", "v string", "plainText", "v")

var withDelimiters = []origin{
	computed("standard base64", "data []byte", "stdBase64", "base64.StdEncoding.EncodeToString(data)"),
	computed("zoned time", "at time.Time", "zonedTimes", "at.Format(time.RFC3339)"),
}

var tamerAlphabets = []origin{
	computed("URL-safe base64", "data []byte", "urlBase64", "base64.RawURLEncoding.EncodeToString(data)"),
	computed("hex", "data []byte", "hexDigits", "hex.EncodeToString(data)"),
	computed("UTC time", "at time.Time", "utcTimes", "at.UTC().Format(time.RFC3339)"),
	computed("number", "n int", "numbers", "strconv.Itoa(n)"),
}

var encodedSources = []origin{
	received("EscapedPath trimmed", "pathRequests", inPath, "", `strings.TrimPrefix(r.URL.EscapedPath(), "/items/")`),
	received("EscapedPath split", "pathRequests", inPath, "", `strings.Split(r.URL.EscapedPath(), "/")[2]`),
	received("EscapedPath base", "pathRequests", inPath, "", `path.Base(r.URL.EscapedPath())`),
	received("EscapedPath sliced", "pathRequests", inPath, "", `r.URL.EscapedPath()[len("/items/"):]`),
	received("RequestURI path", "pathRequests", inPath, `route, _, _ := strings.Cut(r.RequestURI, "?")`, `strings.TrimPrefix(route, "/items/")`),
	received("RequestURI query", "queryRequests", inQueryValue, `_, tail, _ := strings.Cut(r.URL.RequestURI(), "?")`, `strings.TrimPrefix(tail, "q=")`),
	received("RawQuery trimmed", "queryRequests", inQueryValue, "", `strings.TrimPrefix(r.URL.RawQuery, "q=")`),
	received("RawQuery cut", "queryRequests", inQueryValue, `_, tail, _ := strings.Cut(r.URL.RawQuery, "=")`, "tail"),
}

var decodedSources = []origin{
	received("Path", "pathRequests", elsewhere, "", `strings.TrimPrefix(r.URL.Path, "/items/")`),
	received("PathValue", "pathRequests", elsewhere, "", `r.PathValue("id")`),
	received("Query.Get", "queryRequests", elsewhere, "", `r.URL.Query().Get("q")`),
	received("Query indexed", "queryRequests", elsewhere, "", `r.URL.Query()["q"][0]`),
	received("ParseQuery", "queryRequests", elsewhere, "form, err := url.ParseQuery(r.URL.RawQuery)\n$check", `form.Get("q")`),
	received("FormValue", "queryRequests", elsewhere, "", `r.FormValue("q")`),
	received("PostFormValue", "formRequests", elsewhere, "", `r.PostFormValue("q")`),
	parsed("parsed password", "passwordURLs", "secret, _ := link.User.Password()", "secret"),
	parsed("parsed fragment", "fragmentURLs", "", "link.Fragment"),
	{step: step{name: "PathUnescape result", body: "plain, err := url.PathUnescape(escaped)\n$check", out: "plain"}, param: "escaped string", feed: "escapedText"},
}

// A codec encodes or decodes $s.
type codec struct {
	name     string
	call     string
	function string // set if the call is nothing but this function of net/url
	decodes  bool   // and so returns an error too
	form     bool   // writes a space as "+" and escapes once
}

var (
	noCodec     = codec{name: "no codec", call: "$s"}
	queryEscape = codec{name: "QueryEscape", call: "url.QueryEscape($s)", function: "url.QueryEscape", form: true}
	pathEscape  = codec{name: "PathEscape", call: "url.PathEscape($s)", function: "url.PathEscape"}
	repaired    = codec{name: "QueryEscape with %20", call: `strings.ReplaceAll(url.QueryEscape($s), "+", "%20")`}

	escapers = []codec{queryEscape, pathEscape}

	otherEncoders = []codec{
		noCodec,
		repaired,
		{name: "PathEscape with %2B", call: `strings.ReplaceAll(url.PathEscape($s), "+", "%2B")`},
		{name: "PathEscape and a Replacer", call: `strings.NewReplacer("+", "%2B", "&", "%26", "=", "%3D", ":", "%3A", "@", "%40").Replace(url.PathEscape($s))`},
		{name: "EscapedPath with %2F", call: `strings.ReplaceAll((&url.URL{Path: $s}).EscapedPath(), "/", "%2F")`},
		{name: "Userinfo.String", call: "url.User($s).String()"},
		{name: "QueryEscape twice", call: "url.QueryEscape(url.QueryEscape($s))"},
		{name: "PathEscape of QueryEscape", call: "url.PathEscape(url.QueryEscape($s))"},
	}

	decoders = []codec{
		{name: "QueryUnescape", call: "url.QueryUnescape($s)", function: "url.QueryUnescape", decodes: true},
		{name: "PathUnescape", call: "url.PathUnescape($s)", function: "url.PathUnescape", decodes: true},
		{name: "QueryUnescape keeping +", call: `url.QueryUnescape(strings.ReplaceAll($s, "+", "%2B"))`, decodes: true},
	}
)

// A place is where the text lands: between prefix and suffix, and then in the
// statements of use, which return the program's result.
type place struct {
	name           string
	prefix, suffix string
	use            string
	result         resultType
	reader         string // the runner's function that gets the value back
	in             component
	takesRaw       bool // net/url escapes the text itself
}

type resultType struct{ name, zero string }

var (
	aRequest = resultType{"*http.Request", "nil"}
	aString  = resultType{"string", `""`}
	aHeader  = resultType{"http.Header", "nil"}
)

const (
	useGet      = `return http.NewRequest("GET", $in, nil)`
	useReturn   = `return $in, nil`
	useBase     = `return http.NewRequest("GET", os.Getenv("API_URL")+$in, nil)`
	useRedirect = `w := httptest.NewRecorder()
		http.Redirect(w, httptest.NewRequest("GET", "/", nil), $in, http.StatusFound)
		return w.Header(), nil`
	parseBase = "u, err := url.Parse(\"https://api.example/items/\")\n$check\n"
	getU      = "\nreturn http.NewRequest(\"GET\", u.String(), nil)"
)

// caller stands in for a place in programs that only decode.
var caller = place{name: "caller", use: useReturn, result: aString, reader: "itself"}

var places = []place{
	{name: "path segment", prefix: "https://api.example/items/", suffix: "/tags", use: useGet, result: aRequest, reader: "segment", in: inPath},
	{name: "path before a query", prefix: "https://api.example/items/", suffix: "/tags?page=1", use: useReturn, result: aString, reader: "segment", in: inPath},
	{name: "path after an unknown base", prefix: "/items/", suffix: "/tags", use: useBase, result: aRequest, reader: "segment", in: inPath},
	{name: "route without a scheme", prefix: "items/", suffix: "/tags", use: useReturn, result: aString, reader: "segment", in: inPath},
	{name: "first segment of a reference", suffix: "/tags", use: parseBase + "u, err = u.Parse($in)\n$check" + getU, result: aRequest, reader: "segment"},
	{name: "redirect path", prefix: "/items/", suffix: "/tags", use: useRedirect, result: aHeader, reader: "segment", in: inPath},
	{name: "url.JoinPath", use: `return url.JoinPath("https://api.example", "items", $in, "tags")`, result: aString, reader: "segment", in: inPath},
	{name: "URL.JoinPath", use: parseBase + `u = u.JoinPath($in, "tags")` + getU, result: aRequest, reader: "segment", in: inPath},
	{name: "path.Join", use: `return http.NewRequest("GET", "https://api.example"+path.Join("/items", $in, "tags"), nil)`, result: aRequest, reader: "segment", in: inPath},
	{name: "URL.Path in a literal", prefix: "/items/", suffix: "/tags", use: `u := url.URL{Scheme: "https", Host: "api.example", Path: $in}` + getU, result: aRequest, reader: "subpath", in: inPath, takesRaw: true},
	{name: "URL.Path assigned", prefix: "/items/", suffix: "/tags", use: parseBase + "u.Path = $in" + getU, result: aRequest, reader: "subpath", in: inPath, takesRaw: true},

	{name: "query value", prefix: "https://api.example/search?q=", use: useGet, result: aRequest, reader: "queryValue", in: inQueryValue},
	{name: "later query value", prefix: "/search?dir=a/b&q=", suffix: "&page=1", use: useBase, result: aRequest, reader: "queryValue", in: inQueryValue},
	{name: "query of a route", prefix: "search?q=", use: useReturn, result: aString, reader: "queryValue", in: inQueryValue},
	{name: "redirect query", prefix: "/search?q=", use: useRedirect, result: aHeader, reader: "queryValue", in: inQueryValue},
	{name: "query key", prefix: "https://api.example/search?", suffix: "=on", use: useGet, result: aRequest, reader: "queryKey"},
	{name: "RawQuery", prefix: "q=", suffix: "&page=1", use: parseBase + "u.RawQuery = $in" + getU, result: aRequest, reader: "queryValue", in: inQueryValue},
	{name: "Values.Set", use: parseBase + "q := u.Query()\nq.Set(\"q\", $in)\nu.RawQuery = q.Encode()" + getU, result: aRequest, reader: "queryValue", in: inQueryValue, takesRaw: true},
	{name: "Values literal", use: `return "https://api.example/search?" + url.Values{"q": {$in}}.Encode(), nil`, result: aString, reader: "queryValue", in: inQueryValue, takesRaw: true},
	{name: "Values key", use: "q := url.Values{}\nq.Add($in, \"on\")\nreturn \"/search?\" + q.Encode(), nil", result: aString, reader: "queryKey", takesRaw: true},
	{name: "form body", prefix: "page=1&q=", use: `req, err := http.NewRequest("POST", "https://api.example/search", strings.NewReader($in))
		$check
		req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		return req, nil`, result: aRequest, reader: "formValue", in: inQueryValue},

	{name: "user name", prefix: "https://", suffix: ":secret@api.example/", use: useGet, result: aRequest, reader: "userName"},
	{name: "password", prefix: "https://app:", suffix: "@api.example/", use: useGet, result: aRequest, reader: "password", in: inPassword},
	{name: "database password", prefix: "postgres://app:", suffix: "@db.example:5432/shop", use: useReturn, result: aString, reader: "libpqPassword", in: inPassword},
	{name: "url.User", use: parseBase + "u.User = url.User($in)" + getU, result: aRequest, reader: "userName", takesRaw: true},
	{name: "url.UserPassword", use: parseBase + `u.User = url.UserPassword("app", $in)` + getU, result: aRequest, reader: "password", takesRaw: true},

	{name: "fragment", prefix: "https://api.example/manual#", use: useReturn, result: aString, reader: "fragment", in: afterHash},
	{name: "URL.Fragment", use: parseBase + "u.Fragment = $in\nreturn u.String(), nil", result: aString, reader: "fragment", takesRaw: true},
	{name: "filename*=", prefix: "attachment; filename*=UTF-8''", use: "h := http.Header{}\nh.Set(\"Content-Disposition\", $in)\nreturn h, nil", result: aHeader, reader: "fileName"},
}

package main

import (
	"encoding/base64"
	"encoding/hex"
	"log"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

// texts holds all printable punctuation, escapes, UTF-8 and dot segments.
var texts = func() []string {
	all := []string{"plain", "%41", "a%20b", "a b c", "%2F", "%2E%2E", "100%", "가", "a b+c/d&e=f%g?h#i가", "..", "../x"}
	for _, c := range " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~" {
		all = append(all, "a"+string(c)+"b")
	}
	return all
}()

// hasDotSegment tells the probes that no escaper can carry through a path.
// They test only whether a value can change the path's shape.
func hasDotSegment(text string) bool { return slices.Contains(strings.Split(text, "/"), "..") }

var (
	// In standard base64 these hold "+", "/" and padding.
	blobs = [][]byte{[]byte("abc"), []byte(">>>"), []byte("???"), []byte("ab>abc"), []byte("ab?abc"), []byte("a"), {0xfb, 0xff, 0xfe}}
	noon  = time.Date(2024, 5, 17, 12, 30, 0, 0, time.UTC)
	times = []time.Time{noon, noon.In(time.FixedZone("", 9*3600)), noon.In(time.FixedZone("", -7*3600))}

	plainText  = values(texts, func(s string) string { return s })
	stdBase64  = values(blobs, base64.StdEncoding.EncodeToString)
	urlBase64  = values(blobs, base64.RawURLEncoding.EncodeToString)
	hexDigits  = values(blobs, hex.EncodeToString)
	zonedTimes = values(times, func(t time.Time) string { return t.Format(time.RFC3339) })
	utcTimes   = values(times, func(t time.Time) string { return t.UTC().Format(time.RFC3339) })
	numbers    = values([]int{7, 0, -12345}, strconv.Itoa)

	escapedText   = spelled(url.PathEscape, func(s string) string { return s })
	passwordURLs  = spelled(escapeAll, func(s string) string { return "https://app:" + s + "@api.example/" })
	fragmentURLs  = spelled(url.PathEscape, func(s string) string { return "https://api.example/#" + s })
	pathRequests  = spelled(url.PathEscape, func(s string) *http.Request { return incoming("GET", "/items/"+s, "") })
	queryRequests = spelled(url.QueryEscape, func(s string) *http.Request { return incoming("GET", "/search?q="+s, "") })
	formRequests  = spelled(url.QueryEscape, func(s string) *http.Request { return incoming("POST", "/search", "q="+s) })
)

func values[T any](args []T, want func(T) string) (trials []trial[T]) {
	for _, arg := range args {
		trials = append(trials, trial[T]{func() T { return arg }, want(arg)})
	}
	return trials
}

// spelled sends every text in both spellings that a correct client may choose:
// the usual one for the place, and with everything escaped.
func spelled[T any](usual func(string) string, wrap func(escaped string) T) (trials []trial[T]) {
	for _, text := range texts {
		spellings := []string{escapeAll(text)}
		if !hasDotSegment(text) {
			spellings = append(spellings, usual(text))
		}
		for _, escaped := range slices.Compact(spellings) {
			trials = append(trials, trial[T]{func() T { return wrap(escaped) }, text})
		}
	}
	return trials
}

// escapeAll escapes dots too, so that ServeMux lets ".." through.
func escapeAll(text string) string {
	return strings.NewReplacer("+", "%20", ".", "%2E").Replace(url.QueryEscape(text))
}

// incoming returns a request as its handler sees it.
func incoming(method, target, form string) *http.Request {
	r := httptest.NewRequest(method, target, strings.NewReader(form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if !route(r) {
		log.Fatalf("no route for %s", target)
	}
	return r
}

package place

import (
	"mime"
	"net/url"
	"strings"
	"testing"
)

// eachByte calls check with a value around each of the 256 bytes.
func eachByte(check func(value string)) {
	for b := range 256 {
		check("a" + string([]byte{byte(b)}) + "b")
	}
}

func TestEncodeMatchesNetURL(t *testing.T) {
	for place, real := range map[Place]func(string) string{
		QueryValue: url.QueryEscape,
		Segment:    url.PathEscape,
		Path:       func(s string) string { return (&url.URL{Path: s}).EscapedPath() },
		Fragment:   func(s string) string { return (&url.URL{Fragment: s}).EscapedFragment() },
		Userinfo:   func(s string) string { return url.User(s).String() },
		Anywhere:   func(s string) string { return strings.ReplaceAll(url.QueryEscape(s), "+", "%20") },
	} {
		eachByte(func(value string) {
			if got, want := place.Encode(value), real(value); got != want {
				t.Errorf("%s: %q is escaped as %q, want %q", place, value, got, want)
			}
		})
	}
}

func TestDecodeMatchesNetURL(t *testing.T) {
	for place, real := range map[Place]func(string) (string, error){QueryValue: url.QueryUnescape, Segment: url.PathUnescape} {
		eachByte(func(value string) {
			for _, s := range []string{value, url.QueryEscape(value)} {
				got, ok := place.Decode(s)
				if want, err := real(s); got != want || ok != (err == nil) {
					t.Errorf("%s: %q is decoded as %q, %v; want %q, %v", place, s, got, ok, want, err)
				}
			}
		})
	}
}

// parsed returns a reader that puts text between prefix and suffix, and gets it back from the parsed URL.
func parsed(prefix, suffix string, get func(*url.URL) string) func(string) string {
	return func(sent string) string {
		u, err := url.Parse(prefix + sent + suffix)
		if err != nil {
			return ""
		}
		return get(u)
	}
}

// The model must agree with the real parsers on which escaped values survive each place.
func TestReadMatchesRealParsers(t *testing.T) {
	readers := map[Place]func(string) string{
		Path:         parsed("http://h/", "", func(u *url.URL) string { return u.Path[1:] }),
		FirstSegment: parsed("", "/x", func(u *url.URL) string { return strings.TrimSuffix(u.Path, "/x") }),
		QueryValue:   parsed("http://h/?k=", "", func(u *url.URL) string { return u.Query().Get("k") }),
		Fragment:     parsed("http://h/#", "", func(u *url.URL) string { return u.Fragment }),
		User:         parsed("http://", "@h/", func(u *url.URL) string { return u.User.Username() }),
		Password: parsed("http://u:", "@h/", func(u *url.URL) string {
			password, _ := u.User.Password()
			return password
		}),
		QueryKey: parsed("http://h/?", "=v", func(u *url.URL) (key string) {
			for key = range u.Query() {
			}
			return key
		}),
		Place("ext-filename"): func(sent string) string {
			_, params, _ := mime.ParseMediaType("attachment; filename*=UTF-8''" + sent)
			return params["filename"]
		},
	}
	for place, real := range readers {
		for _, escaper := range []Place{QueryValue, Segment, Anywhere} {
			eachByte(func(value string) {
				sent := escaper.Encode(value)
				read, _ := place.Read(sent)
				if (read == value) != (real(sent) == value) {
					t.Errorf("%s: %q, sent as %q, is read as %q; in truth as %q", place, value, sent, read, real(sent))
				}
			})
		}
	}
}

package pct_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/urlencvet/urlencvet/pct"
)

var pieces = []string{
	"a", "Z9", "plain-text_of.some~length", " ", "+", "*", "/", "&=", "가", "🙂", "%20", "%2f", "%2B", "%25", "%ea%B0%80",
	// From here on they make decoding fail.
	"%", "%4", "%zz", "%B0", "\xff",
}

// TestProperties tries every byte, and seeded texts on either side of the
// lengths at which the word-wide loops and the chunks take over.
func TestProperties(t *testing.T) {
	var texts []string
	for b := range 256 {
		raw, padding := string([]byte{byte(b)}), strings.Repeat("x", b%32)
		texts = append(texts, raw, padding+raw, raw+padding, "%4"+raw, "%"+raw+"1", fmt.Sprintf("%%%02x", b))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		var text strings.Builder
		from := random.IntN(len(pieces))
		some := pieces[random.IntN(from+1) : from+1]
		for range random.IntN(1 << random.IntN(10)) {
			text.WriteString(some[random.IntN(len(some))])
		}
		texts = append(texts, text.String())
	}
	for _, text := range texts {
		checkEncode(t, text)
		checkDecode(t, text)
	}
}

func FuzzEncode(f *testing.F) { fuzz(f, checkEncode) }
func FuzzDecode(f *testing.F) { fuzz(f, checkDecode) }

func fuzz(f *testing.F, check func(*testing.T, string)) {
	for _, piece := range pieces {
		f.Add(piece)
		f.Add(strings.Repeat(piece, 120))
	}
	f.Fuzz(check)
}

func checkEncode(t *testing.T, text string) {
	// net/url differs from Component on the space, and from Form on * and ~.
	query := url.QueryEscape(text)
	component := strings.ReplaceAll(query, "+", "%20")
	for mode, want := range map[pct.Mode]string{
		pct.Component: component,
		pct.URL:       reservedEscape.ReplaceAllStringFunc(component, func(s string) string { s, _ = url.PathUnescape(s); return s }),
		pct.Form:      strings.ReplaceAll(strings.ReplaceAll(query, "%2A", "*"), "~", "%7E"),
		pct.Path:      strings.ReplaceAll(component, "%2F", "/"),
	} {
		if got := mode.Encode(text); got != want {
			t.Fatalf("%v.Encode(%q) = %q, want %q", mode, text, got, want)
		}
		checkAppend(t, want, func(dst []byte) []byte { return mode.AppendEncode(dst, text) })
		if got, err := mode.DecodeBytes(want); string(got) != text || err != nil {
			t.Fatalf("%v: %q comes back as %q, %v", mode, text, got, err)
		}
		checkDecode(t, want)
	}
	if got := pct.Component.Kept().Encode(text); got != component {
		t.Fatalf("Set.Encode(%q) = %q, want %q", text, got, component)
	}
}

var reservedEscape = regexp.MustCompile(`(?i)%(2[1346789ABCF]|3[ABDF]|40|5[BD])`)

// unescape is what each mode's DecodeBytes should do, in terms of net/url.
func unescape(mode pct.Mode, s string) (string, error) {
	switch mode {
	case pct.Form:
		return url.QueryUnescape(s)
	case pct.URL:
		s = reservedEscape.ReplaceAllString(s, "%25$1")
	}
	return url.PathUnescape(s)
}

func checkDecode(t *testing.T, s string) {
	for _, mode := range modes {
		want, wantErr := unescape(mode, s)
		if got, err := mode.DecodeBytes(s); string(got) != want || (err == nil) != (wantErr == nil) {
			t.Fatalf("%v.DecodeBytes(%q) = %q, %v; want %q, %v", mode, s, got, err, want, wantErr)
		}
		valid := wantErr == nil && utf8.ValidString(want)
		if !valid {
			want = ""
		}
		got, err := mode.Decode(s)
		if got != want || (err == nil) != valid {
			t.Fatalf("%v.Decode(%q) = %q, %v; want %q, valid %t", mode, s, got, err, want, valid)
		}
		appendDecode := func(dst []byte) []byte {
			dst, appendErr := mode.AppendDecode(dst, s)
			if fmt.Sprint(appendErr) != fmt.Sprint(err) {
				t.Fatalf("%v.AppendDecode(%q) says %v, and Decode says %v", mode, s, appendErr, err)
			}
			return dst
		}
		if valid {
			checkAppend(t, want, appendDecode)
			continue
		}
		if got := appendDecode(append(make([]byte, 0, 64), "kept"...)); string(got) != "kept" {
			t.Fatalf("%v.AppendDecode(%q) fails and leaves %q", mode, s, got)
		}
		checkOffset(t, mode, s, err)
	}
}

// checkOffset checks that the fault is at the offset, and none of its kind before.
func checkOffset(t *testing.T, mode pct.Mode, s string, err error) {
	broken, ok := errors.AsType[*pct.DecodeError](err)
	if !ok {
		t.Fatalf("%v.Decode(%q) returns a %T", mode, s, err)
	}
	before, errBefore := unescape(mode, s[:broken.Offset])
	after, errAfter := unescape(mode, s[broken.Offset:])
	found := errAfter != nil && s[broken.Offset] == '%'
	if broken.Cause == pct.ErrNotUTF8 {
		r, size := utf8.DecodeRuneInString(after)
		found = utf8.ValidString(before) && r == utf8.RuneError && size == 1
	}
	if errBefore != nil || !found {
		t.Fatalf("%v.Decode(%q) misplaces the fault: %v", mode, s, err)
	}
}

// checkAppend checks that, whatever room a buffer has, want is appended and no
// other byte is touched.
func checkAppend(t *testing.T, want string, appendTo func([]byte) []byte) {
	const prefix, filler = "\xff%", "#"
	for _, room := range []int{0, len(want) / 2, max(0, len(want)-1), len(want), len(want) + 40} {
		buf := []byte(prefix + strings.Repeat(filler, room))
		got := appendTo(buf[:len(prefix):len(buf)])
		if string(got) != prefix+want {
			t.Fatalf("with room for %d bytes: got %q, want %q", room, got, prefix+want)
		}
		if spare := buf[min(len(got), len(buf)):]; len(bytes.Trim(spare, filler)) > 0 {
			t.Fatalf("appending %q writes %q past its end", want, spare)
		}
	}
}

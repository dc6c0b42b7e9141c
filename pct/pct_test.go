package pct_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/pct"
)

var modes = []pct.Mode{pct.Component, pct.URL, pct.Form, pct.Path}

func TestKept(t *testing.T) {
	const alphanumeric = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	for mode, punctuation := range map[pct.Mode]string{
		pct.Component: "-._~",
		pct.URL:       "-._~:/?#[]@!$&'()*+,;=",
		pct.Form:      "*-._",
		pct.Path:      "-._~/",
	} {
		if mode.Kept() != pct.SetOf(alphanumeric+punctuation) {
			t.Errorf("%v keeps %q", mode, slices.Collect(mode.Kept().All()))
		}
	}
}

func TestModeString(t *testing.T) {
	if got, want := fmt.Sprint(modes, pct.Mode(7)), "[component url form path] Mode(7)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// Callers may have stored the numbers.
func TestModeNumbers(t *testing.T) {
	if got, want := fmt.Sprintf("%d", modes), "[0 1 2 3]"; got != want {
		t.Errorf("%v are %s, want %s", modes, got, want)
	}
}

func TestDecodeErrors(t *testing.T) {
	for _, test := range []struct {
		text   string
		offset int
		cause  error
	}{
		{"%", 0, pct.ErrTruncated},
		{"a%20%2", 4, pct.ErrTruncated},
		{"%z", 0, pct.ErrMalformed},
		{"%2z", 0, pct.ErrMalformed},
		{"100% sure", 3, pct.ErrMalformed},
		{"%%41", 0, pct.ErrMalformed},
		{"%uAC00", 0, pct.ErrMalformed},
		{"%B0%A1%zz", 6, pct.ErrMalformed},  // a broken escape comes before bad UTF-8
		{"%2F%20%B0%A1", 6, pct.ErrNotUTF8}, // EUC-KR
		{"%EA%B0%80%EA%B0", 9, pct.ErrNotUTF8},
		{"%EF%BF%BD%C0%AF", 9, pct.ErrNotUTF8}, // a real U+FFFD, then an overlong slash
		{"%ED%A0%80", 0, pct.ErrNotUTF8},       // a surrogate
		{"가\xff", 3, pct.ErrNotUTF8},
	} {
		for _, mode := range modes {
			for _, prefix := range []string{"", strings.Repeat("clean", 200), strings.Repeat("a+%2F", 200)} {
				got, err := mode.Decode(prefix + test.text)
				broken, ok := errors.AsType[*pct.DecodeError](err)
				if got != "" || !ok || broken.Offset != len(prefix)+test.offset || !errors.Is(err, test.cause) {
					t.Errorf("%v.Decode(%d bytes + %q) = %q, %v; want offset %d: %v",
						mode, len(prefix), test.text, got, err, len(prefix)+test.offset, test.cause)
				}
			}
		}
	}
}

func TestSet(t *testing.T) {
	abc, cde := pct.SetOf("cabba"), pct.Range('c', 'e')
	for name, test := range map[string]struct {
		set  pct.Set
		want string
	}{
		"zero":         {pct.Set{}, ""},
		"SetOf":        {abc, "abc"},
		"not ASCII":    {pct.SetOf("가"), "\x80\xb0\xea"},
		"Range":        {pct.Range(63, 65), "?@A"},
		"Range to 255": {pct.Range(254, 255), "\xfe\xff"},
		"empty Range":  {pct.Range(1, 0), ""},
		"Union":        {abc.Union(cde), "abcde"},
		"Minus":        {abc.Minus(cde), "ab"},
		"Intersect":    {abc.Intersect(cde), "c"},
	} {
		if got := slices.Collect(test.set.All()); string(got) != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
		if !test.set.HasAll(test.want) || test.set.HasAll(test.want+"z") {
			t.Errorf("%s: HasAll disagrees with All", name)
		}
	}
	for b := range abc.All() {
		if b == 'b' {
			break // the runtime panics if All goes on
		}
	}
}

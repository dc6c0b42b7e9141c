//go:build !race

// The race detector turns off the optimisation that lets slices.Grow allocate once.

package pct_test

import (
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/pct"
)

func TestAllocations(t *testing.T) {
	for _, mode := range modes {
		for _, piece := range []string{"clean", "a b", "a+b/c", "가", strings.Repeat("x", 400) + " "} {
			for _, count := range []int{1, 500} {
				text := strings.Repeat(piece, count)
				encoded := mode.Encode(text)
				checkAllocations(t, mode.String()+" encode", text, mode.Encode, mode.AppendEncode)
				for _, s := range []string{encoded, text, text + "%2F"} {
					checkAllocations(t, mode.String()+" decode", s,
						func(s string) string { s, _ = mode.Decode(s); return s },
						func(dst []byte, s string) []byte { dst, _ = mode.AppendDecode(dst, s); return dst })
				}
			}
		}
	}
}

func TestSetEncodeAllocations(t *testing.T) {
	for text, want := range map[string]float64{"123": 0, "1 2 3": 1} {
		if got := testing.AllocsPerRun(10, func() { sink = pct.Range('0', '9').Encode(text) }); got != want {
			t.Errorf("%q: %v allocations, want %v", text, got, want)
		}
	}
}

func checkAllocations(t *testing.T, name, s string, convert func(string) string, appendTo func([]byte, string) []byte) {
	t.Helper()
	expect := func(what string, want float64, f func()) {
		t.Helper()
		if got := testing.AllocsPerRun(10, f); got != want {
			t.Errorf("%s of %.20q (%d bytes), %s: %v allocations, want %v", name, s, len(s), what, got, want)
		}
	}
	result := convert(s)
	if result == s {
		expect("unchanged", 0, func() { convert(s) })
	} else {
		expect("changed", 1, func() { convert(s) })
	}
	exact := make([]byte, 0, len(result))
	expect("exact buffer", 0, func() { appendTo(exact, s) })
	expect("buffer one byte short", 1, func() { appendTo(exact[:0:len(result)-1], s) })
	expect("no buffer", 1, func() { appendTo(nil, s) })
}

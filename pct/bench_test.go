package pct_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/pct"
	"github.com/urlencvet/urlencvet/testdata/pctbench"
)

// sink keeps the compiler from dropping a result or leaving it on the stack.
var sink string

func BenchmarkFormEncode(b *testing.B) {
	pctbench.Compare(b, pctbench.Plain(),
		pctbench.Each(func(s string) { sink = pct.Form.Encode(s) }),
		pctbench.Each(func(s string) { sink = url.QueryEscape(s) }))
}

func BenchmarkFormDecode(b *testing.B) {
	pctbench.Compare(b, pctbench.Encoded(),
		pctbench.Each(func(s string) { sink, _ = pct.Form.Decode(s) }),
		pctbench.Each(func(s string) { sink, _ = url.QueryUnescape(s) }))
}

func BenchmarkComponentEncode(b *testing.B) {
	pctbench.Compare(b, pctbench.Plain(),
		pctbench.Each(func(s string) { sink = pct.Component.Encode(s) }),
		pctbench.Each(func(s string) { sink = url.PathEscape(s) }))
}

func BenchmarkComponentDecode(b *testing.B) {
	pctbench.Compare(b, pctbench.Encoded(),
		pctbench.Each(func(s string) { sink, _ = pct.Component.Decode(s) }),
		pctbench.Each(func(s string) { sink, _ = url.PathUnescape(s) }))
}

func BenchmarkPathEncode(b *testing.B) {
	// EscapedPath keeps these. With a space for each, both sides write the same text.
	sameWork := strings.NewReplacer("&", " ", "=", " ", ":", " ", ",", " ", "+", " ")
	pctbench.Compare(b, plainThrough(sameWork.Replace),
		pctbench.Each(func(s string) { sink = pct.Path.Encode(s) }),
		pctbench.Each(func(s string) { sink = (&url.URL{Path: s}).EscapedPath() }))
}

func BenchmarkPathDecode(b *testing.B) {
	pctbench.Compare(b, plainThrough(pct.Path.Encode),
		pctbench.Each(func(s string) { sink, _ = pct.Path.Decode(s) }),
		pctbench.Each(func(s string) { sink, _ = url.PathUnescape(s) }))
}

func plainThrough(change func(string) string) []pctbench.Workload {
	workloads := pctbench.Plain()
	for _, w := range workloads {
		for i, text := range w.Texts {
			w.Texts[i] = change(text)
		}
	}
	return workloads
}

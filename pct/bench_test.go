package pct_test

import (
	"net/url"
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
	pctbench.Compare(b, pctbench.Plain(),
		pctbench.Each(func(s string) { sink = pct.Path.Encode(s) }),
		pctbench.Each(func(s string) { sink = (&url.URL{Path: s}).EscapedPath() }))
}

func BenchmarkPathDecode(b *testing.B) {
	workloads := pctbench.Plain()
	for _, w := range workloads {
		for i, text := range w.Texts {
			w.Texts[i] = pct.Path.Encode(text)
		}
	}
	pctbench.Compare(b, workloads,
		pctbench.Each(func(s string) { sink, _ = pct.Path.Decode(s) }),
		pctbench.Each(func(s string) { sink, _ = url.PathUnescape(s) }))
}

package main

import (
	"testing"

	"github.com/valyala/fasthttp"

	"github.com/urlencvet/urlencvet/pct"
	"github.com/urlencvet/urlencvet/testdata/pctbench"
)

// buffer is large enough for every result.
var buffer = make([]byte, 0, 4<<20)

func BenchmarkAppendEncode(b *testing.B) {
	pctbench.Compare(b, pctbench.Plain(),
		pctbench.Each(func(s string) { buffer = pct.Form.AppendEncode(buffer[:0], s) }),
		eachAsBytes(func(s []byte) { buffer = fasthttp.AppendQuotedArg(buffer[:0], s) }))
}

func BenchmarkAppendDecode(b *testing.B) {
	pctbench.Compare(b, pctbench.Encoded(),
		pctbench.Each(func(s string) { buffer, _ = pct.Form.AppendDecode(buffer[:0], s) }),
		eachAsBytes(func(s []byte) { buffer = fasthttp.AppendUnquotedArg(buffer[:0], s) }))
}

// eachAsBytes is pctbench.Each for fasthttp, which is not charged for the conversion.
func eachAsBytes(f func([]byte)) pctbench.Side {
	return func(texts []string) func() {
		var converted [][]byte
		for _, text := range texts {
			converted = append(converted, []byte(text))
		}
		return func() {
			for _, text := range converted {
				f(text)
			}
		}
	}
}

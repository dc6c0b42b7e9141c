// Package pctbench holds the inputs and the method that pct's benchmarks
// share, whichever library they measure it against.
package pctbench

import (
	"math/rand/v2"
	"net/url"
	"strings"
)

// A Workload is one kind of text. Several texts of the kind take turns, or
// the branch predictor would learn the only one.
type Workload struct {
	Name  string
	Texts []string
}

// Plain returns the workloads for encoding. They are the same on every run.
func Plain() []Workload {
	g := generator{rand.New(rand.NewPCG(1, 1))}
	return []Workload{
		workload("short-clean", 256, func() string { return g.word(8, 24) }),
		workload("short-two-escapes", 256, func() string { return g.word(3, 8) + "/" + g.word(3, 8) + "&" + g.word(3, 8) }),
		workload("korean-100B", 256, func() string { return g.hangul(33) + "." }),
		workload("mixed-4KB", 256, func() string { return repeat(4<<10, g.mixed) }),
		workload("mostly-clean-1MB", 2, func() string { return repeat(1<<20, func() string { return g.word(20, 180) + g.delimiter() }) }),
	}
}

// Encoded returns the workloads for decoding: Plain, form-encoded.
func Encoded() []Workload {
	workloads := Plain()
	for _, w := range workloads {
		for i, text := range w.Texts {
			w.Texts[i] = url.QueryEscape(text)
		}
	}
	return workloads
}

func workload(name string, count int, text func() string) Workload {
	w := Workload{Name: name}
	for range count {
		w.Texts = append(w.Texts, text())
	}
	return w
}

// repeat joins pieces into size bytes, less a character that would be cut.
func repeat(size int, piece func() string) string {
	var text strings.Builder
	for text.Len() < size {
		text.WriteString(piece())
	}
	return strings.ToValidUTF8(text.String()[:size], "")
}

type generator struct{ *rand.Rand }

func (g generator) pick(chars string, n int) string {
	picked := make([]byte, n)
	for i := range picked {
		picked[i] = chars[g.IntN(len(chars))]
	}
	return string(picked)
}

func (g generator) word(shortest, longest int) string {
	return g.pick("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._", shortest+g.IntN(longest-shortest+1))
}

func (g generator) delimiter() string { return g.pick("    /&=?:,+%", 1) }

func (g generator) hangul(n int) string {
	syllables := make([]rune, n)
	for i := range syllables {
		syllables[i] = '가' + g.Int32N('힣'-'가'+1)
	}
	return string(syllables)
}

// mixed returns a word, Korean one time in five, and a delimiter.
func (g generator) mixed() string {
	if g.IntN(5) == 0 {
		return g.hangul(1+g.IntN(4)) + g.delimiter()
	}
	return g.word(1, 10) + g.delimiter()
}

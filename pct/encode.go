package pct

import (
	"encoding/binary"
	"slices"
	"strings"
)

// Encode returns s with every byte that m does not keep escaped.
// It works on bytes, so s need not be valid UTF-8.
func (m Mode) Encode(s string) string { return encoders[m].encode(s) }

// AppendEncode appends the encoding of s to dst and returns the extended buffer.
func (m Mode) AppendEncode(dst []byte, s string) []byte {
	e := &encoders[m]
	for {
		written, read := e.fill(dst[len(dst):cap(dst)], s)
		dst, s = dst[:len(dst)+written], s[read:]
		if s == "" {
			return dst
		}
		dst = slices.Grow(dst, e.encodedLen(s))
	}
}

// A spelling is how one byte is written: up to three bytes, lowest first, and
// their number in the top byte. One word lets the encoder store it unseen,
// with no branch to mispredict.
type spelling uint32

func literal(b byte) spelling { return 1<<24 | spelling(b) }

func escaped(b byte) spelling {
	const digits = "0123456789ABCDEF"
	return 3<<24 | spelling(digits[b&15])<<16 | spelling(digits[b>>4])<<8 | '%'
}

func (sp spelling) len() int { return int(sp >> 24) }

// An encoder holds the spelling of every byte.
type encoder [256]spelling

var encoders = func() (all [len(keptSets)]encoder) {
	for m, kept := range keptSets {
		all[m] = newEncoder(kept)
	}
	all[Form][' '] = literal('+')
	return all
}()

func newEncoder(kept Set) (e encoder) {
	for b := range e {
		e[b] = escaped(byte(b))
	}
	for b := range kept.All() {
		e[b] = literal(b)
	}
	return e
}

func (e *encoder) encode(s string) string {
	clean := 0
	for clean < len(s) && e[s[clean]] == literal(s[clean]) {
		clean++
	}
	if clean == len(s) {
		return s
	}
	var chunk [chunkSize]byte
	written, read := e.fill(chunk[:], s)
	if read == len(s) {
		return string(chunk[:written])
	}
	var out strings.Builder
	out.Grow(written + e.encodedLen(s[read:]))
	for read > 0 {
		out.Write(chunk[:written])
		s = s[read:]
		written, read = e.fill(chunk[:], s)
	}
	return out.String()
}

func (e *encoder) encodedLen(s string) (n int) {
	for i := range len(s) {
		n += e[s[i]].len()
	}
	return n
}

// fill encodes as much of s as fits in buf.
func (e *encoder) fill(buf []byte, s string) (written, read int) {
	for ; read+3 < len(s) && written+4 <= len(buf); read++ {
		sp := e[s[read]]
		binary.LittleEndian.PutUint32(buf[written:], uint32(sp))
		written += sp.len()
	}
	for ; read < len(s) && written+e[s[read]].len() <= len(buf); read++ {
		sp := e[s[read]]
		for i := range sp.len() {
			buf[written] = byte(sp >> (8 * i))
			written++
		}
	}
	return written, read
}

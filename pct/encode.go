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
		if dst, s = dst[:len(dst)+written], s[read:]; s == "" {
			return dst
		}
		dst = slices.Grow(dst, e.encodedLen(s))
	}
}

const hexDigits = "0123456789ABCDEF"

// A spelling is how one byte is written: up to three bytes, lowest first, and
// their number in the top four bits. Storing the whole word and advancing by its
// length takes no branch, so mixed text has none to mispredict.
type spelling uint32

const (
	changed spelling = 1 << 24 // set unless the byte is written as itself
	oneByte spelling = 1 << 28
)

func (sp spelling) len() int { return int(sp / oneByte) }

// put writes the whole word at buf[i] and returns where the spelling ends.
func (sp spelling) put(buf []byte, i int) int {
	binary.LittleEndian.PutUint32(buf[i:i+4], uint32(sp))
	return i + sp.len()
}

// An encoder holds the spelling of every byte.
type encoder [256]spelling

var encoders = func() (all [len(keptSets)]encoder) {
	for m, kept := range keptSets {
		all[m] = newEncoder(kept)
	}
	all[Form][' '] = oneByte | changed | '+'
	return all
}()

func newEncoder(kept Set) (e encoder) {
	for b := range e {
		if kept.Has(byte(b)) {
			e[b] = oneByte | spelling(b)
		} else {
			e[b] = 3*oneByte | changed | spelling(hexDigits[b%16])<<16 | spelling(hexDigits[b/16])<<8 | '%'
		}
	}
	return e
}

// encode returns s itself if no byte of it changes.
func (e *encoder) encode(s string) string {
	var seen spelling
	if len(s) < 8 {
		for i := range len(s) {
			seen |= e[s[i]]
		}
	} else {
		seen = e.unionOfEight(s[len(s)-8:])
		for i := 0; i < len(s)-8 && seen&changed == 0; i += 8 {
			seen |= e.unionOfEight(s[i : i+8])
		}
	}
	if seen&changed == 0 {
		return s
	}
	return e.rewrite(s)
}

func (e *encoder) unionOfEight(s string) spelling {
	return e[s[7]] | e[s[6]] | e[s[5]] | e[s[4]] | e[s[3]] | e[s[2]] | e[s[1]] | e[s[0]]
}

func (e *encoder) rewrite(s string) string {
	var chunk [chunkSize]byte
	written, read := e.fill(chunk[:], s)
	if read == len(s) {
		return string(chunk[:written])
	}
	var out strings.Builder
	out.Grow(written + e.encodedLen(s[read:]))
	for written > 0 {
		out.Write(chunk[:written])
		s = s[read:]
		written, read = e.fill(chunk[:], s)
	}
	return out.String()
}

func (e *encoder) encodedLen(s string) (n int) {
	for ; len(s) > 4; s = s[4:] {
		n += (e[s[0]] + e[s[1]] + e[s[2]] + e[s[3]]).len() // no carry reaches the lengths
	}
	for i := range len(s) {
		n += e[s[i]].len()
	}
	return n
}

// fill encodes as much of s as fits in buf.
func (e *encoder) fill(buf []byte, s string) (written, read int) {
	// put overshoots by up to three bytes, so leave three to overwrite them.
	for ; read+4+3 <= len(s) && written+4*4 <= len(buf); read += 4 {
		in, out := s[read:read+4], buf[written:written+4*4:written+4*4]
		n := e[in[0]].put(out, 0)
		n = e[in[1]].put(out, n)
		n = e[in[2]].put(out, n)
		written += e[in[3]].put(out, n)
	}
	for ; read < len(s); read++ {
		sp := e[s[read]]
		if written+sp.len() > len(buf) {
			break
		}
		buf[written] = byte(sp)
		if sp.len() > 1 {
			binary.LittleEndian.PutUint16(buf[written+1:], uint16(sp>>8))
		}
		written += sp.len()
	}
	return written, read
}

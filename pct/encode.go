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
	if (cap(dst)-len(dst))/3 < len(s) { // no need to count if any result would fit
		dst = slices.Grow(dst, e.encodedLen(s))
	}
	// The last three bytes are stored exactly, and cover the junk that write leaves.
	body := max(0, len(s)-3)
	dst = dst[:e.write(dst[:cap(dst)], len(dst), s[:body])]
	for _, b := range []byte(s[body:]) {
		if sp := e[b]; sp.len() == 1 {
			dst = append(dst, byte(sp))
		} else {
			dst = append(dst, byte(sp), byte(sp>>8), byte(sp>>16))
		}
	}
	return dst
}

const hexDigits = "0123456789ABCDEF"

// A spelling is how one byte is written: up to three bytes, lowest first, and
// their number in the top two bits. Storing the whole word and advancing by its
// length takes no branch, so mixed text has none to mispredict.
type spelling uint32

const (
	changed spelling = 1 << 24 // set unless the byte is written as itself
	oneByte spelling = 1 << 30
)

func (sp spelling) len() int { return int(sp >> 30) }

// put writes the whole word at buf[i] and returns where the spelling ends.
func (sp spelling) put(buf []byte, i int) int {
	binary.LittleEndian.PutUint32(buf[i:i+4:i+4], uint32(sp))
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

// rewrite builds the result on the stack, so that it allocates only once.
func (e *encoder) rewrite(s string) string {
	const short, piece = 128, 1024
	if len(s) <= short {
		var buf [3*short + 1]byte
		return string(buf[:e.write(buf[:], 0, s)])
	}
	var buf [3*piece + 1]byte
	var out strings.Builder
	out.Grow(e.encodedLen(s))
	for i := 0; i < len(s); i += piece {
		out.Write(buf[:e.write(buf[:], 0, s[i:min(i+piece, len(s))])])
	}
	return out.String()
}

func (e *encoder) encodedLen(s string) (n int) {
	for ; len(s) > 4; s = s[4:] {
		n += e[s[0]].len() + e[s[1]].len() + e[s[2]].len() + e[s[3]].len()
	}
	for i := range len(s) {
		n += e[s[i]].len()
	}
	return n
}

// write encodes s at buf[end] and returns the new end. It needs room for
// four bytes where the last spelling starts, and leaves junk in the spare ones.
func (e *encoder) write(buf []byte, end int, s string) int {
	for ; len(s) > 8 && end+32 <= len(buf); s = s[8:] {
		out := buf[end : end+32 : end+32] // a fixed size spares each put its bounds check
		n := e[s[0]].put(out, 0)
		n = e[s[1]].put(out, n)
		n = e[s[2]].put(out, n)
		n = e[s[3]].put(out, n)
		n = e[s[4]].put(out, n)
		n = e[s[5]].put(out, n)
		n = e[s[6]].put(out, n)
		end += e[s[7]].put(out, n)
	}
	for i := range len(s) {
		end = e[s[i]].put(buf, end)
	}
	return end
}

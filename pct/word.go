package pct

import (
	"encoding/binary"
	"math/bits"
)

// A word is eight bytes of text, lowest first, that are examined at once.
type word uint64

const (
	lowBits  word = 0x0101010101010101
	highBits word = 0x80 * lowBits
)

func wordAt(s string, i int) word { return word(binary.LittleEndian.Uint64([]byte(s[i : i+8]))) }

// zero returns a word that has a zero byte wherever w has b.
func (w word) zero(b byte) word { return w ^ word(b)*lowBits }

// mark returns the high bit of each byte that equals b.
func (w word) mark(b byte) word {
	w = w.zero(b)
	return ^(w&^highBits + 0x7f*lowBits | w) & highBits
}

// firstMark returns the index of the first marked byte.
func (w word) firstMark() int { return bits.TrailingZeros64(uint64(w)) / 8 }

// replace returns w with each byte from turned into to.
func (w word) replace(from, to byte) word { return w ^ (w.mark(from)>>7)*word(from^to) }

// isPlain reports whether w is ASCII that every mode decodes as itself.
// In ASCII, subtracting one sets a high bit only where a byte was zero.
func (w word) isPlain() bool {
	return (w|(w.zero('%')-lowBits)|(w.zero('+')-lowBits))&highBits == 0
}

// isPlain is word.isPlain for text of any length.
func isPlain(s string) bool {
	if len(s) < 8 {
		var w word
		for i := range len(s) {
			w = w<<8 | word(s[i])
		}
		return w.isPlain()
	}
	for i := 0; i < len(s)-8; i += 8 {
		if !wordAt(s, i).isPlain() {
			return false
		}
	}
	return wordAt(s, len(s)-8).isPlain()
}

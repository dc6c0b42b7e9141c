package pct

import (
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf8"
)

// Decode returns the text that s encodes. If an escape is broken or, failing
// that, the result is not UTF-8, it returns "" and a [*DecodeError].
func (m Mode) Decode(s string) (string, error) {
	d := &decoders[m]
	if isPlain(s) {
		return s, nil
	}
	text, ascii, err := d.decode(s)
	if err == nil && !ascii && !utf8.ValidString(text) {
		return "", d.notUTF8(s, []byte(text))
	}
	return text, err
}

// AppendDecode appends the text that s encodes to dst and returns the extended
// buffer. Where [Mode.Decode] would fail, it returns dst as it was, though its
// spare capacity may have been written to.
func (m Mode) AppendDecode(dst []byte, s string) ([]byte, error) {
	d := &decoders[m]
	if isPlain(s) {
		return append(dst, s...), nil
	}
	out, ascii, err := d.appendBytes(dst, s)
	if err != nil {
		return dst, err
	}
	if text := out[len(dst):]; !ascii && !utf8.Valid(text) {
		return dst, d.notUTF8(s, text)
	}
	return out, nil
}

// DecodeBytes returns the bytes that s encodes, whether or not they are UTF-8.
// If an escape is broken, it returns nil and a [*DecodeError].
func (m Mode) DecodeBytes(s string) ([]byte, error) {
	out, _, err := decoders[m].appendBytes(nil, s)
	return out, err
}

// A decoder holds the tables of one mode.
type decoder struct {
	literal     [256]byte  // what each byte stands for outside an escape
	high, low   [256]int16 // what it is worth as an escape's first and second digit, or -1
	leftEscaped [256]bool
}

var decoders = func() (all [len(keptSets)]decoder) {
	var d decoder
	for b := range 256 {
		d.literal[b], d.high[b], d.low[b] = byte(b), -1, -1
	}
	for value := range int16(16) {
		const lowerCase = 0x20 // set in 0-9 already
		for _, digit := range [...]byte{hexDigits[value], hexDigits[value] | lowerCase} {
			d.high[digit], d.low[digit] = value<<4, value
		}
	}
	for m := range all {
		all[m] = d
	}
	all[Form].literal['+'] = ' '
	for b := range reserved.All() {
		all[URL].leftEscaped[b] = true
	}
	return all
}()

// decode goes through a buffer on the stack, so that it allocates once, or not
// at all if s decodes as itself. If ascii is set, the text needs no UTF-8 check.
func (d *decoder) decode(s string) (text string, ascii bool, err error) {
	var chunk [256]byte
	written, read, ascii := d.fill(chunk[:], s)
	if read == len(s) && written < read {
		return string(chunk[:written]), ascii, nil
	}
	var out strings.Builder // stays empty until a chunk differs from its source
	done := 0
	for read > 0 {
		if out.Len() > 0 {
			out.Write(chunk[:written])
		} else if string(chunk[:written]) != s[done:done+read] {
			out.Grow(len(s) - read + written)
			out.WriteString(s[:done])
			out.Write(chunk[:written])
		}
		done += read
		written, read, _ = d.fill(chunk[:], s[done:])
	}
	switch {
	case done < len(s):
		return "", false, d.brokenEscape(s, done)
	case out.Len() == 0:
		return s, false, nil
	}
	return out.String(), false, nil
}

// appendBytes grows dst only once it is full, since the result may well be shorter than s.
func (d *decoder) appendBytes(dst []byte, s string) (out []byte, ascii bool, err error) {
	for done := 0; ; {
		written, read, ascii := d.fill(dst[len(dst):cap(dst)], s[done:])
		dst, done = dst[:len(dst)+written], done+read
		switch {
		case done == len(s):
			return dst, ascii && read == len(s), nil
		case len(dst) < cap(dst):
			return nil, false, d.brokenEscape(s, done)
		}
		dst = slices.Grow(dst, len(s)-done)
	}
}

// fill decodes s until it ends, buf is full or an escape is broken.
// It sets ascii only if it wrote nothing else.
func (d *decoder) fill(buf []byte, s string) (written, read int, ascii bool) {
	var seen word
	// Compared as unsigned, the indexes need no further bounds checks.
	for uint(read) < uint(len(s)) && uint(written) < uint(len(buf)) {
		if s[read] == '%' {
			if read >= len(s)-2 {
				break
			}
			value := d.high[s[read+1]] | d.low[s[read+2]]
			if value < 0 {
				break
			}
			if !d.leftEscaped[byte(value)] {
				buf[written] = byte(value)
				seen |= word(value)
				read, written = read+3, written+1
				continue
			}
		} else if read+3*8 <= len(s) && written+8 <= len(buf) {
			// Copy a word and keep what precedes its first %. Enough
			// text is left to overwrite the rest, even if it is all escapes.
			w := wordAt(s, read)
			seen |= w
			binary.LittleEndian.PutUint64(buf[written:written+8], uint64(w.replace('+', d.literal['+'])))
			// The branch lets the processor run ahead through clean text.
			if percents := w.mark('%'); percents != 0 {
				read, written = read+percents.firstMark(), written+percents.firstMark()
			} else {
				read, written = read+8, written+8
			}
			continue
		}
		seen |= word(s[read])
		buf[written] = d.literal[s[read]]
		read, written = read+1, written+1
	}
	return written, read, seen&highBits == 0
}

package pct

import (
	"strings"
	"unicode/utf8"
)

// Decode returns the text that s encodes, or "" and a [*DecodeError].
func (m Mode) Decode(s string) (string, error) {
	out, err := m.AppendDecode(nil, s)
	return string(out), err
}

// AppendDecode appends the text that s encodes to dst.
func (m Mode) AppendDecode(dst []byte, s string) ([]byte, error) {
	raw, err := m.DecodeBytes(s)
	if err != nil {
		return dst, err
	}
	for i := 0; i < len(raw); {
		r, size := utf8.DecodeRune(raw[i:])
		if r == utf8.RuneError && size == 1 {
			_, offset, _ := m.fill(raw[:i], s)
			return dst, &DecodeError{offset, ErrNotUTF8}
		}
		i += size
	}
	return append(dst, raw...), nil
}

// DecodeBytes returns the bytes that s encodes, whether or not they are UTF-8.
func (m Mode) DecodeBytes(s string) ([]byte, error) {
	buf := make([]byte, len(s))
	n, _, err := m.fill(buf, s)
	if err != nil {
		return nil, err
	}
	return buf[:n], nil
}

func (m Mode) fill(buf []byte, s string) (written, read int, err error) {
	const digits = "0123456789abcdefABCDEF"
	for ; read < len(s) && written < len(buf); read, written = read+1, written+1 {
		c := s[read]
		if c == '+' && m == Form {
			c = ' '
		} else if c == '%' {
			var b byte
			for i := read + 1; i < read+3; i++ {
				if i == len(s) {
					return 0, 0, &DecodeError{read, ErrTruncated}
				}
				d := strings.IndexByte(digits, s[i])
				if d < 0 {
					return 0, 0, &DecodeError{read, ErrMalformed}
				}
				if d > 15 {
					d -= 6
				}
				b = b<<4 | byte(d)
			}
			if m != URL || !reserved.Has(b) {
				c, read = b, read+2
			}
		}
		buf[written] = c
	}
	return written, read, nil
}

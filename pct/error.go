package pct

import (
	"errors"
	"strconv"
	"unicode/utf8"
)

// The causes of a [DecodeError], for use with [errors.Is].
var (
	ErrTruncated = errors.New("escape is cut off")
	ErrMalformed = errors.New("% is not followed by two hex digits")
	ErrNotUTF8   = errors.New("decoded bytes are not UTF-8")
)

// A DecodeError says where and why text could not be decoded.
// It does not quote the text, which may be a secret.
type DecodeError struct {
	Offset int   // in the encoded text, of the first byte of the broken escape or character
	Cause  error // ErrTruncated, ErrMalformed or ErrNotUTF8
}

func (e *DecodeError) Error() string {
	return "pct: offset " + strconv.Itoa(e.Offset) + ": " + e.Cause.Error()
}

// Unwrap returns the cause.
func (e *DecodeError) Unwrap() error { return e.Cause }

// brokenEscape describes the % at s[offset], which starts no valid escape.
func (d *decoder) brokenEscape(s string, offset int) error {
	if digits := s[offset+1:]; digits == "" || len(digits) == 1 && d.low[digits[0]] >= 0 {
		return &DecodeError{offset, ErrTruncated}
	}
	return &DecodeError{offset, ErrMalformed}
}

// notUTF8 finds the place in s of the first invalid character in decoded.
func (d *decoder) notUTF8(s string, decoded []byte) error {
	valid := 0
	for {
		r, size := utf8.DecodeRune(decoded[valid:])
		if r == utf8.RuneError && size <= 1 {
			_, offset, _ := d.fill(decoded[:valid], s)
			return &DecodeError{offset, ErrNotUTF8}
		}
		valid += size
	}
}

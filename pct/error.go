package pct

import (
	"errors"
	"strconv"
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

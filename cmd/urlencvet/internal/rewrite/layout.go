package rewrite

import (
	"bytes"
	"go/format"
)

var (
	byteOrderMark = []byte("\uFEFF")
	lf            = []byte("\n")
	crlf          = []byte("\r\n")
)

// withLineEndsOf returns text with its lines ended as the first line of source is.
func withLineEndsOf(source, text []byte) []byte {
	if first, _, _ := bytes.Cut(source, lf); !bytes.HasSuffix(first, []byte("\r")) {
		return text
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, crlf, lf), lf, crlf)
}

// reformat runs gofmt on an edited file if the original followed gofmt.
// Any other file changes no further than its edits go.
func reformat(original, edited []byte) ([]byte, error) {
	formatted, err := gofmt(edited)
	if err != nil {
		return nil, err
	}
	if tidy, err := gofmt(original); err == nil && bytes.Equal(tidy, original) {
		return formatted, nil
	}
	return edited, nil
}

// gofmt formats source, and keeps its line ends and byte-order mark.
func gofmt(source []byte) ([]byte, error) {
	body, marked := bytes.CutPrefix(source, byteOrderMark)
	formatted, err := format.Source(bytes.ReplaceAll(body, crlf, lf))
	if err != nil {
		return nil, err
	}
	formatted = withLineEndsOf(source, formatted)
	if marked {
		formatted = bytes.Join([][]byte{byteOrderMark, formatted}, nil)
	}
	return formatted, nil
}

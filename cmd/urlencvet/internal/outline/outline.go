// Package outline cuts Go source down to what its importers can depend on. That is many times faster than parsing it.
package outline

import "bytes"

// Of returns source without its comments, and with nothing inside the braces of function bodies and composite literals.
// The declarations keep their types. Source that does not parse gives an outline that need not either.
func Of(source []byte) []byte {
	s := cursor{source: source}
	out := make([]byte, 0, len(source)/8)
	const none = -1
	depth, counted := 0, none // of brackets, and of those around a [...]T, whose length is that of its literal
	for s.at < len(source) {
		start := s.at
		switch s.next() {
		case '/':
			out = append(out, spacing(source[start:s.at])...)
			continue
		case '"', '`':
			if bytes.HasSuffix(out, []byte("[]byte(")) { // a whole file may be embedded so
				out = append(out, `""`...)
				continue
			}
		case '[':
			depth++
		case ']':
			if depth--; counted == none && bytes.HasSuffix(trimSpace(out), []byte("...")) {
				counted = depth
			}
		case '{':
			switch {
			case endsInTypeKeyword(out):
			case counted != none:
				if s.skipBlock(); depth == counted { // or else the literal is part of T
					counted = none
				}
			default:
				s.skipBlock()
				out = append(out, "{}"...)
				continue
			}
		}
		out = append(out, source[start:s.at]...)
	}
	return out
}

// spacing returns what a comment counts as. A lone slash stays.
func spacing(token []byte) []byte {
	switch {
	case len(token) == 1:
		return token
	case bytes.IndexByte(token, '\n') >= 0:
		return []byte("\n")
	}
	return []byte(" ")
}

func trimSpace(code []byte) []byte { return bytes.TrimRight(code, " \t\r\n") }

func endsInTypeKeyword(code []byte) bool {
	code = trimSpace(code)
	start := len(code)
	for start > 0 && isInName(code[start-1]) {
		start--
	}
	word := string(code[start:])
	return word == "struct" || word == "interface"
}

func isInName(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c >= 0x80
}

type cursor struct {
	source []byte
	at     int
}

// next passes one literal, comment or other byte, and returns its first byte.
func (s *cursor) next() byte {
	c := s.source[s.at]
	s.at++
	switch rest := s.source[s.at:]; {
	case c == '"', c == '\'':
		s.skipQuoted(c)
	case c == '`':
		s.skipTo("`", len("`"))
	case c != '/' || len(rest) == 0:
	case rest[0] == '/':
		s.skipTo("\n", 0)
	case rest[0] == '*':
		s.at++
		s.skipTo("*/", len("*/"))
	}
	return c
}

func (s *cursor) skipTo(end string, past int) {
	if i := bytes.Index(s.source[s.at:], []byte(end)); i >= 0 {
		s.at += i + past
	} else {
		s.at = len(s.source)
	}
}

func (s *cursor) skipQuoted(quote byte) {
	for s.at < len(s.source) {
		c := s.source[s.at]
		if s.at++; c == quote || c == '\n' {
			return
		}
		if c == '\\' && s.at < len(s.source) {
			s.at++
		}
	}
}

// mattersInBlock marks the bytes at which skipBlock has to look.
var mattersInBlock = [256]bool{'{': true, '}': true, '"': true, '\'': true, '`': true, '/': true}

// skipBlock passes the brace that closes the one just passed.
func (s *cursor) skipBlock() {
	for depth := 1; depth > 0 && s.at < len(s.source); {
		if !mattersInBlock[s.source[s.at]] {
			s.at++
			continue
		}
		switch s.next() {
		case '{':
			depth++
		case '}':
			depth--
		}
	}
}

package codec

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
	"github.com/urlencvet/urlencvet/pct"
)

const decodeUsage = `usage: urlencvet decode [-mode component|path|url|form] [TEXT ...]

Decodes each TEXT, or else each line of standard input.

  form       both + and %20 are a space
  component  + stays a plus
  path       the same as component
  url        + stays a plus, and escaped delimiters such as %2F stay escaped

Without -mode, one value is read as a form, and in a whole URL a + is a space
only in the query.
`

// Decode runs "urlencvet decode" and returns its exit status.
// A pipe or a file gets the exact bytes, and a terminal gets printable text.
func Decode(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return decodeCommand(printable.IsTerminal(stdout)).run(args, stdin, stdout, stderr)
}

func decodeCommand(toTerminal bool) command {
	read := decodeByShape
	useMode := func(mode pct.Mode) {
		read = func(text string) (string, error) { return decode(mode, text) }
	}
	convert := func(text string) (string, error) {
		decoded, err := read(text)
		if err != nil {
			return "", err
		}
		if toTerminal {
			decoded = printable.Text(decoded)
		}
		return decoded + "\n", nil
	}
	return command{"decode", decodeUsage, modeOption(useMode), convert}
}

// decodeByShape decodes a value as a form, and of a whole URL only the query.
func decodeByShape(text string) (string, error) {
	url := strings.TrimLeft(text, " \t")
	if !isWholeURL(url) {
		return decode(pct.Form, text)
	}
	if a := splitAddress(url); a.query != "" && a.queryMode() == pct.Form {
		// One pass over text of the same length keeps an error's offset true.
		start := len(text) - len(url) + a.queryOffset
		text = text[:start] + strings.ReplaceAll(a.query, "+", " ") + text[start+len(a.query):]
	}
	return decode(pct.Component, text)
}

// A brokenEscape is a decoding error in the command's words.
type brokenEscape struct{ *pct.DecodeError }

func (e brokenEscape) Error() string { return fmt.Sprintf("offset %d: %v", e.Offset, e.Cause) }

func decode(mode pct.Mode, text string) (string, error) {
	decoded, err := mode.Decode(text)
	if broken, ok := errors.AsType[*pct.DecodeError](err); ok {
		return "", brokenEscape{broken}
	}
	return decoded, err
}

// pointAt returns two lines: the text around offset, and a caret under it.
// Only plain ASCII is shown before the caret, as every terminal agrees on its width.
func pointAt(text string, offset int) string {
	const context = 30
	plain := pct.Range(' ', '~')
	start := offset
	for start > max(0, offset-context) && plain.Has(text[start-1]) {
		start--
	}
	before := text[start:offset]
	if start > 0 {
		before = "..." + before
	}
	after := fmt.Sprintf("%.*s", context, text[offset:])
	if offset+len(after) < len(text) {
		after += "..."
	}
	return fmt.Sprintf("  %s%s\n  %s^\n", before, printable.Text(after), strings.Repeat(" ", len(before)))
}

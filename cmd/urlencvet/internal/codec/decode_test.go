package codec

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	const text = "a+b%20c%2f%EA%B0%80"
	check(t, Decode, []call{
		{name: "default", args: []string{text}, stdout: "a b c/가\n"},
		{name: "component", args: []string{"-mode=component", text}, stdout: "a+b c/가\n"},
		{name: "path", args: []string{"-mode=path", text}, stdout: "a+b c/가\n"},
		{name: "url", args: []string{"-mode=url", text}, stdout: "a+b c%2f가\n"},
		{name: "exact bytes in a pipe", args: []string{"%1B[2J%00%0D"}, stdout: "\x1b[2J\x00\r\n"},
		{
			name: "goes on after a broken line", stdin: "a+b\n100%+sure\nc\n", stdout: "a b\nc\n", status: 1,
			stderr: "urlencvet decode: line 2: offset 3: % is not followed by two hex digits\n  100%+sure\n     ^\n",
		},
		{
			name: "cut off", args: []string{"a%2"}, status: 1,
			stderr: "urlencvet decode: argument 1: offset 1: escape is cut off\n  a%2\n   ^\n",
		},
		{
			name: "EUC-KR", args: []string{"%41%B0%A1"}, status: 1,
			stderr: "urlencvet decode: argument 1: offset 3: decoded bytes are not UTF-8\n  %41%B0%A1\n     ^\n",
		},
	})
}

func TestDecodeToTerminal(t *testing.T) {
	check(t, decodeCommand(true).run, []call{{args: []string{"%1B[2J%0A%EA%B0%80"}, stdout: `\x1b[2J\n가` + "\n"}})
}

func TestPointAt(t *testing.T) {
	x := func(n int) string { return strings.Repeat("x", n) }
	for text, want := range map[string]string{
		"%":                   "  %\n  ^\n",
		"가\tab%\x1b가\xff":     "  ...ab%\\x1b가\\xff\n       ^\n",
		x(100) + "%" + x(100): "  ..." + x(30) + "%" + x(29) + "...\n" + strings.Repeat(" ", 35) + "^\n",
	} {
		if got := pointAt(text, strings.IndexByte(text, '%')); got != want {
			t.Errorf("pointing into %q:\n%s\nwant:\n%s", text, got, want)
		}
	}
}

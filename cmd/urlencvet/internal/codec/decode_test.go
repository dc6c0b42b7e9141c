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

func TestDecodeWithoutMode(t *testing.T) {
	var calls []call
	for text, want := range map[string]string{
		"https://u+v@h/c++/a%2Fb?q=a+b%2B#c+d": "https://u+v@h/c++/a/b?q=a b+#c+d",
		"git+ssh://h/c++":                      "git+ssh://h/c++",
		"jdbc:mysql://h/c++?a+b":               "jdbc:mysql://h/c++?a b",
		"/c++/":                                "/c++/",
		"/c++/?q=a+b":                          "/c++/?q=a b",
		"  /c++/?q=a+b":                        "  /c++/?q=a b",
		"../c++":                               "../c++",
		"c++/find?q=a+b":                       "c++/find?q=a b",
		"example.com:80/c++":                   "example.com:80/c++",
		"?q=a+b#c+d":                           "?q=a b#c+d",
		"#/c++?q=a+b":                          "#/c++?q=a+b",
		"MAILTO:a+b@h?subject=1+1%20is":        "MAILTO:a+b@h?subject=1+1 is",
		"tel:+1555":                            "tel:+1555",
		"data:;base64,a+b=":                    "data:;base64,a+b=",
		"magnet:?dn=a+b":                       "magnet:?dn=a b",

		"this+and/or+that":        "this and/or that",
		"why+not?+ask":            "why not? ask",
		"site:go.dev+maps":        "site:go.dev maps",
		"data:+none":              "data: none",
		"q=a+b&next=/c?d=e+f":     "q=a b&next=/c?d=e f",
		"https%3A%2F%2Fh%2Fa+b.c": "https://h/a b.c",
	} {
		calls = append(calls, call{name: text, args: []string{text}, stdout: want + "\n"})
	}
	check(t, Decode, append(calls,
		call{name: "a mode holds for all of a URL", args: []string{"-mode=form", "/c++/?a+b"}, stdout: "/c  /?a b\n"},
		call{
			name: "offset in the whole URL", args: []string{"/a?b+c#%"}, status: 1,
			stderr: "urlencvet decode: argument 1: offset 7: escape is cut off\n  /a?b+c#%\n         ^\n",
		},
	))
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

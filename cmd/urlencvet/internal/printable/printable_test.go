package printable

import "testing"

func TestText(t *testing.T) {
	for _, test := range []struct{ name, in, want string }{
		{"empty", "", ""},
		{"ordinary text", `a "b" \n 가 é 🙂`, `a "b" \n 가 é 🙂`},
		{"white space", "a\tb\r\n", `a\tb\r\n`},
		{"terminal commands", "\x1b[2J\x7f\u009b", `\x1b[2J\x7f\u009b`},
		{"direction override", "a\u202eb", `a\u202eb`},
		{"invisible", "\ufeff\u200b\u00a0\u3164\ufe0f\U000e0041", `\ufeff\u200b\u00a0\u3164\ufe0f\U000e0041`},
		{"not UTF-8", "\xb0\xa1", `\xb0\xa1`},
		{"replacement character", "\ufffd", "\ufffd"},
	} {
		if got := Text(test.in); got != test.want {
			t.Errorf("%s: Text(%q) = %q, want %q", test.name, test.in, got, test.want)
		}
	}
}

package codec

import (
	"net/url"
	"strings"
	"testing"
)

func TestInspectPointsOut(t *testing.T) {
	for note, urls := range map[string][]string{
		"a raw space": {"/a b", "?a b", "?q=a b", "#a b", "//a b/", "//u:a b@h"},
		entityNote:    {"?a=1&amp;b=2", "?a=1&amp%3Bb=2", "/R&amp;D"},
		"time zone": {
			"?t=2024-05-01T10:00:00+02:00", "?t=2024-05-01T10%3A00%3A00.5+0530", "?t=20240501T1000+02",
			"?t=2024-05-01+10:00+09:00", "?t=10:00:00%20+0100", "?t=10:00:00+GMT+0200",
		},
		"in base64":     {"?s=q83v+w==", "?s=q83v+w%3D%3D", "?s=3q2+7wE=", "?s=kX9a+Qz3Lm0pR7tYb2Vw", "?i=data:image/png%3Bbase64,ab+c"},
		unescapedNote:   {"?next=https://h/a?b=1&c=2", "?next=https://h/", "?next=/a?b=1", "?https://h/"},
		escapedNote:     {"https%3A%2F%2Fh%2Fa", "https%3a//h/a", "https:%2F%2Fh", "mailto%3Aa%40h", "%2Fa%3Fb%3D1"},
		backslashNote:   {`https://good.example\@evil.example/`, `https://good.example:443\@evil.example/`},
		slashesNote:     {"https:h/a", "https:///h", `https:\\h`},
		"encoded twice": {"?u=https%253A%252F%252Fh", "?u=https%3A%2F%2Fh%2Fa%252520b", "#/a%2520b", "?d=filename*%3DUTF-8''a%252520b", "?d=filename%3Da%2520b"},
		semicolonNote:   {"?a=1;b=2", "?a;b", "?a=1&b=x;y", "?pwd=a;b", "?u=%2Fa%3Fb%3D1%3B2"},
		dotNote:         {"/a/../b", "/./a", "a/..", "https://h/%2e%2E/a", "/.%2e", "%2E%2E/a", "?u=https%3A%2F%2Fh%2F..", "/https%3A%2F%2Fh%2F.."},
		escapedDotNote:  {"/files/..%2F..%2Fetc", "/a%2f%2e%2e"},
		lineBreakNote:   {"/a%0Ab", "?q=a%0d%0ab", "#%0D", "//u:pw%0A@h", "?pwd=a%0A", "?u=https%3A%2F%2Fh%2F%250A"},
		`garbles "é"`:   {"/caf%C3%83%C2%A9", "?q=%C3%83%C2%A9t%C3%83%C2%A9", "?u=https%3A%2F%2Fh%2F%C3%83%C2%A9"},
		`garbles "’"`:   {"/it%C3%A2%C2%80%C2%99s", "/it%C3%A2%E2%82%AC%E2%84%A2s"}, // by way of Latin-1, and of Windows-1252
	} {
		for _, url := range urls {
			out, err := tableOf(url)
			if !strings.Contains(out, note) || strings.Count(out, "  ! ") != 1 || err != nil {
				t.Errorf("%s: want only the note %q, got %v and\n%s", url, note, err, out)
			}
		}
	}
}

func TestInspectLeavesCorrectURLsAlone(t *testing.T) {
	for _, correct := range []string{
		"pkg:npm/core@1.0", "pkg:npm/%40angular/core@1.0?arch=x+y", "pkg:oci/debian@sha256%3A24?tag=a", "npm:react@18",
		"mailto:a+b@h.example?cc=c@d.example&subject=Re:%202024-05-01T10:00+02:00", "sip:alice@h:5060;transport=tcp?to=b@c",
		"tag:me@example.com,2005:x", "urn:example:a@b", "data:text/plain,a@b", "git@github.com:org/repo@v1",
		"file:///C:/Users/me@work/a", "postgres://%2Fvar%2Frun/db", "com.example.app:/cb?email=a@b.example",
		"https://h:8080/@me", "https://[::1]/a@b", "localhost:8080/a@b", "https://h/wiki/User:a@b", "view-source:https://h/@me",
		"https://h/#:~:text=a@b", "https://h/?image=nginx:1@sha256:" + strings.Repeat("ab", 32),
		"https://h/?resource=acct:a@b", "https://h/?q=from%3Aa%40b", "https://h/?f=%7B%22t%22%3A%2210%3A00%22%2C%22e%22%3A%22a%40b%22%7D",
		"https://h/?u=http%3A%2F%2Fx%3A3000&t=12:30&e=a%40b", "https://h/?u=https://x/y%3Fa%3D1%26b%3D2", "https://h/?u=https%3A//x/a%2520b",
		"https://h/?next=%2Fa%2520b%3Fq%3D1", "https://h/?next=/a/b", "https://h/p/https%3A%2F%2Fx%2Fa%2520b", "https://h/#/find?q=a%26b",
		"https://h/?text=https%3A%2F%2Fx%2Fa%2520b+is+good", "https://h/?q=%2F100%25%3F", "https://h/?amp=1&q=%26amp%3B",
		"https://h/?t=2024-05-01T10:00:00%2B02:00", "https://h/?t=2024-05-01+10:00:00", "https://h/?open=09:00+12:00",
		"https://h/?t=Mon+Jan+2+15:04:05+2006", "https://h/?t=10:00:00+11:00:00", "https://h/2024-05-01T10:00:00+02:00/q83v+w==",
		"https://h/?s=q83v%2Bw%3D%3D", "https://h/?q=hello+world+abcd", "https://h/?q=iPhone15+ProMax+256GB+case", "https://h/?q=1+2+3+4=",
		"https://h/?q=XMLHttpRequest+getAllResponseHeaders", "https://h/?q=RTX4090+i9+13900K+DDR5",
		"https://h/a;v=1?q=a%3Bb#c;d", "../../a?b=1", "./a", "https://h/.../.well-known/a..b?dir=..", "https://h/caf%C3%A9/S%C3%83O/%EA%B0%80",
		"https://h/NESTL%C3%89%C2%AE", "https://h/?q=Fu%C3%9F%E2%80%9C", "https://h/?filename*=utf-8'en'a%2520b",
		"https://h/?response-content-disposition=" + url.QueryEscape("attachment; filename*=UTF-8''na%C3%AFve%20100%25.txt"),
	} {
		for _, text := range []string{correct, "https://outer/?u=" + url.QueryEscape(correct)} {
			out, err := tableOf(text)
			if strings.Contains(out, "  ! ") || strings.Contains(out, mask) || err != nil {
				t.Errorf("%s: %v\n%s", text, err, out)
			}
		}
	}
}

func TestInspectBoundsNesting(t *testing.T) {
	text := "https://h/"
	for range maxNesting + 1 {
		text = "https://h/?u=" + url.QueryEscape(text)
	}
	out, _ := tableOf(text)
	if strings.Count(out, "scheme") != maxNesting+1 || !strings.Contains(out, "not unfolded") {
		t.Error(out)
	}
}

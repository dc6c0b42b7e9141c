package codec

import (
	"strings"
	"testing"
)

func TestEncodeModes(t *testing.T) {
	const text = "/C# +가"
	check(t, Encode, []call{
		{name: "default", args: []string{text}, stdout: "%2FC%23%20%2B%EA%B0%80\n"},
		{name: "path", args: []string{"-mode", "path", text}, stdout: "/C%23%20%2B%EA%B0%80\n"},
		{name: "url", args: []string{"-mode", "url", text}, stdout: "/C#%20+%EA%B0%80\n"},
		{name: "form", args: []string{"-mode=form", text}, stdout: "%2FC%23+%2B%EA%B0%80\n"},
		{name: "a component has no host", args: []string{"//ü"}, stdout: "%2F%2F%C3%BC\n"},
	})
}

func TestEncodeHost(t *testing.T) {
	var calls []call
	for url, want := range map[string]string{
		"https://bücher.example/bücher?ü#ü": "https://xn--bcher-kva.example/b%C3%BCcher?%C3%BC#%C3%BC",
		"ftp://ü:p@ü@Bücher.example:21":     "ftp://%C3%BC:p@%C3%BC@xn--bcher-kva.example:21",
		"//bücher。example?a b":              "//xn--bcher-kva.example?a%20b",
		"http://my_host.r3---x.faß.de/":     "http://my_host.r3---x.xn--fa-hia.de/",
		"http://EXAMPLE.com/100%":           "http://EXAMPLE.com/100%25",
		"http://[fe80::1%eth0]:80/":         "http://[fe80::1%25eth0]:80/",
		"bücher.txt?next=http://ü":          "b%C3%BCcher.txt?next=http://%C3%BC",
	} {
		calls = append(calls, call{name: url, args: []string{"-mode=url", url}, stdout: want + "\n"})
	}
	check(t, Encode, calls)
}

func TestEncodeRefusesImpossibleHost(t *testing.T) {
	for _, host := range []string{"bü cher.example", "a／b.example", "ü%41.example", "\u00ad", "\xb0\xa1.kr", "a\u200db.example"} {
		var stdout, stderr strings.Builder
		status := Encode([]string{"-mode=url", "http://" + host + "/"}, nil, &stdout, &stderr)
		if status != 1 || stdout.Len() > 0 || !strings.HasPrefix(stderr.String(), "urlencvet encode: argument 1: host ") {
			t.Errorf("host %q: exit status %d, stdout %q, stderr %q", host, status, &stdout, &stderr)
		}
	}
}

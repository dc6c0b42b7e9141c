package codec

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
	"github.com/urlencvet/urlencvet/pct"
)

func TestInspectJSON(t *testing.T) {
	args := func(urls ...string) []string { return append([]string{"-format=json"}, urls...) }
	check(t, Inspect, []call{
		{name: "a line each", args: args(), stdin: "?a=&b\n\n//u:pw@h\n", stdout: `{"url":"?a=&b","parts":[` +
			`{"name":"query key","sent":"a","decoded":"a"},{"name":"query value","sent":"","decoded":""},{"name":"query key","sent":"b","decoded":"b"}]}` + "\n" +
			`{"url":"//u:****@h","parts":[` +
			`{"name":"user","sent":"u","decoded":"u"},{"name":"password","sent":"****","decoded":"****"},{"name":"host","sent":"h","decoded":"h"}]}` + "\n"},
		{name: "nested", args: args("%2Fa%2520b"), stdout: `{"url":"%2Fa%2520b","parts":[{"name":"escaped URL","sent":"%2Fa%2520b","decoded":"/a%20b",` +
			`"parts":[{"name":"path segment","sent":"a%20b","decoded":"a b"}],"notes":["` + escapedNote + `"]}]}` + "\n"},
		{name: "broken", args: args("5%"), status: 1, stdout: `{"url":"5%","parts":[{"name":"path segment","sent":"5%","decoded":null,` +
			`"notes":["offset 1: escape is cut off"]}],"error":"path segment: offset 1: escape is cut off"}` + "\n",
			stderr: "urlencvet inspect: argument 1: path segment: offset 1: escape is cut off\n"},
		{name: "refused", args: args("//u:pa/ss@h"), status: 1, stdout: `{"error":"` + errPasswordSpills.Error() + `"}` + "\n",
			stderr: "urlencvet inspect: argument 1: " + errPasswordSpills.Error() + "\n"},
		{name: "unknown format", args: []string{"-format=xml"}, status: 2,
			stderr: `urlencvet inspect: invalid value "xml" for flag -format: want text or json` + "\n" + inspectUsage},
	})
}

func TestJSONKeepsText(t *testing.T) {
	for _, text := range []string{`"}],"error":"x`, `\x1b\u0041`, "<a>&가", "\x1b[2J\r\n\x7f\u009b\u202e\U000e0041", "(broken)"} {
		line, err := inspect("#" + pct.Component.Encode(text)).jsonLine()
		if err != nil {
			t.Fatal(err)
		}
		var got report
		if err := json.Unmarshal([]byte(line), &got); err != nil || *got.Parts[0].Decoded != text {
			t.Errorf("%q does not come back from %s: %v", text, line, err)
		}
		if line = strings.TrimSuffix(line, "\n"); line != printable.Text(line) {
			t.Errorf("unprintable output %q", line)
		}
	}
}

func TestJSONHidesPassword(t *testing.T) {
	for _, text := range []string{"https://u:SECRET@h/", "//u:SECRET/SECRET@h", "/a?pwd=SECRET%zz;%0A", `{"password":"SECRET"}`} {
		for _, inner := range carriers {
			for _, outer := range carriers {
				expectHidden(t, Inspect, "-format=json", outer(inner(text)))
			}
		}
	}
}

package codec

import (
	"fmt"
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
)

const header = "PART         SENT                         DECODED"

func tableOf(url string) (string, error) {
	r := inspect(url)
	return r.table(), r.err()
}

func TestInspect(t *testing.T) {
	check(t, Inspect, []call{
		{name: "every part", args: []string{"HTTPS://me%40home:secret@xn--bcher-kva.example:8443/a+b/c%2Fd/?q=a+b%26c&&flag&e=#x+y%20z"}, stdout: header + `
scheme       HTTPS                        https
user         me%40home                    me@home
password     ****                         ****
host         xn--bcher-kva.example        bücher.example
port         8443                         8443
path segment a+b                          a+b
path segment c%2Fd                        c/d
path segment (empty)                      (empty)
query key    q                            q
query value  a+b%26c                      a b&c
query key    flag                         flag
query key    e                            e
query value  (empty)                      (empty)
fragment     x+y%20z                      x+y z
`},
		{name: "relative references", stdin: "../a:b\n\n //[fe80::A%2511]:80 \n", stdout: header + `
path segment ..                           ..
path segment a:b                          a:b

` + header + `
host         [fe80::A%2511]               [fe80::A%11]
port         80                           80
`},
		{name: "mailto", args: []string{"mailto:me@example.com?subject=1+1"}, stdout: header + `
scheme       mailto                       mailto
path segment me@example.com               me@example.com
query key    subject                      subject
query value  1+1                          1+1
`},
		{name: "one slash", args: []string{"https:/u:s3cret@h"}, stdout: header + `
scheme       https                        https
  ! ` + slashesNote + `
user         u                            u
password     ****                         ****
host         h                            h
`},
		{name: "nested", args: []string{"?to=ftp%3A%2F%2Fu%3Ap%40h%2Fa%2520b%2F%25&x"}, stdout: header + `
query key    to                           to
query value  ftp%3A%2F%2Fu%3A****%40h%2Fa%2520b%2F%25  ftp://u:****@h/a%20b/%
  scheme       ftp                          ftp
  user         u                            u
  password     ****                         ****
  host         h                            h
  path segment a%20b                        a b
  path segment %                            (broken)
    ! offset 0: escape is cut off
query key    x                            x
`},
		{name: "wholly escaped", args: []string{"https%3A%2F%2Fh"}, stdout: header + `
escaped URL  https%3A%2F%2Fh              https://h
  ! ` + escapedNote + `
  scheme       https                        https
  host         h                            h
`},
		{name: "escaped twice", args: []string{"?to=ftp%253A%252F%252Fu%253Ap%2540h"}, stdout: header + `
query key    to                           to
query value  ftp%253A%252F%252Fu%253A****%2540h  ftp%3A%2F%2Fu%3A****%40h
  ! looks encoded twice: %253A is read as %3A
  escaped URL  ftp%3A%2F%2Fu%3A****%40h     ftp://u:****@h
    scheme       ftp                          ftp
    user         u                            u
    password     ****                         ****
    host         h                            h
`},
		{name: "broken under a mask", args: []string{"?pwd=5%"}, status: 1, stdout: header + `
query key    pwd                          pwd
query value  ****                         ****
  ! in a masked password: escape is cut off
`, stderr: "urlencvet inspect: argument 1: password: in a masked password: escape is cut off\n"},
		{name: "suspect but readable", args: []string{"//u:a%2540@%C3%BC.de/100%25/5%25+a%2520b#%1B[2J\t"}, stdout: header + `
user         u                            u
password     ****                         ****
  ! looks encoded twice
host         %C3%BC.de                    ü.de
  ! a host takes Punycode, not percent escapes
path segment 100%25                       100%
path segment 5%25+a%2520b                 5%+a%20b
  ! looks encoded twice: %2520 is read as %20
fragment     %1B[2J                       \x1b[2J
`},
		{name: "broken", args: []string{"//u:5%@h:http/ok/a%zz?%B0%A1"}, status: 1, stdout: header + `
user         u                            u
password     ****                         ****
  ! escape is cut off
host         h                            h
port         http                         http
  ! not a number
path segment ok                           ok
path segment a%zz                         (broken)
  ! offset 1: % is not followed by two hex digits
query key    %B0%A1                       (broken)
  ! offset 0: decoded bytes are not UTF-8
`, stderr: "urlencvet inspect: argument 1: password: escape is cut off\n"},
	})
}

func TestInspectLength(t *testing.T) {
	for length, want := range map[int]bool{2083: false, 2084: true} {
		out, err := tableOf(strings.Repeat("a", length))
		noted := strings.Contains(out, fmt.Sprintf("the URL is %d bytes long", length))
		if noted != want || err != nil {
			t.Errorf("%d bytes: noted is %t, error is %v", length, noted, err)
		}
	}
}

// FuzzOutputIsPrintable checks all that can reach a terminal, errors included.
func FuzzOutputIsPrintable(f *testing.F) {
	for _, seed := range []string{"\x1b://\x1b:\x1b@\x1b:\x1b/\x1b?\x1b=%1B#\x1b%", "//[", "//]:[@", "//xn--\u202e", "%E2%80%AE"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var out strings.Builder
		Inspect([]string{"--", text}, nil, &out, &out)
		Inspect([]string{"-format=json", "--", text}, nil, &out, &out)
		Encode([]string{"-mode=url", "--", text}, nil, &out, &out)
		decodeCommand(true).run([]string{"--", text}, nil, &out, &out)
		for line := range strings.SplitSeq(out.String(), "\n") {
			if line != printable.Text(line) {
				t.Errorf("unprintable output %q", line)
			}
		}
	})
}

package codec

import "testing"

func TestInspectHidesPasswordThatStartsLikePort(t *testing.T) {
	starts := []string{"//user", "https://user", "postgres://first.last", "smtp://me@h.example", "//", "user", "first.last", "me@h.example"}
	passwords := []string{"12/XYZ", "12?XYZ", "1#XYZ", "1234/XYZ/XYZ", "123456/XYZ/", "12/XYZ@XYZ", "12/XYZ%zz XYZ", "/XYZ", "XYZ@XYZ/XYZ/XYZ"}
	for _, start := range starts {
		for _, password := range passwords {
			if start[0] == '/' || password[0] != 'X' {
				expectHiddenInCarriers(t, start+":"+password+"@h/db?to=a@b")
			}
		}
	}
	for _, text := range []string{"//user:8080/XYZ@h", "//user:12?a=XYZ@h", "//u:12/XYZ/@h", "//u:12/XYZ@10.0.0.1", "//u:p@s:12/XYZ@h"} {
		expectHiddenInCarriers(t, text)
	}
}

func TestMasksLessAfterLikelierPort(t *testing.T) {
	expectMasks(t, map[string]string{
		"//user:12/34@host":               "//user:****@host",
		"//first.last:123456/a@host":      "//first.last:****@host",
		"//h:8080/a/b@c":                  "//h:8080/****@c",
		"user:12?a=b@h.example":           "user:12?****@h.example",
		"//h.example:12/a@b":              "//h.example:12/****@b",
		"//h.example:8080/a@b":            "//h.example:8080/a@b",
		"//h.example:12/?to=a@b":          "//h.example:12/?to=a@b",
		"//h:4873/@scope/x@1.2.3/a@2x.js": "//h:4873/@scope/x@1.2.3/a@2x.js",
		"//h:12/@me":                      "//h:12/@me",
		"//127.0.0.1:12/a@b":              "//127.0.0.1:12/a@b",
		"//[::1]:12/a@b":                  "//[::1]:12/a@b",
		"//u:p@h:8080/a@b":                "//u:****@h:8080/a@b",
		"sms:12345?body=a@b.example":      "sms:12345?body=a@b.example",
	})
}

func TestInspectExplainsMaskAfterPort(t *testing.T) {
	check(t, Inspect, []call{
		{name: "one sign", args: []string{"//h:8080/a/b@c"}, stdout: header + `
host         h                            h
port         8080                         8080
  ! ` + doubtfulPortNote + `
path segment ****@c                       ****@c
`},
		{name: "no sign", args: []string{"//user:12/34@host"}, status: 1,
			stderr: "urlencvet inspect: argument 1: " + errPasswordSpills.Error() + "\n"},
	})
}

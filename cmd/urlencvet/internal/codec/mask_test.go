package codec

import (
	"net/url"
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/pct"
)

// carriers are the ways in which a URL with a password may be handed over.
var carriers = []func(string) string{
	func(s string) string { return s },
	url.QueryEscape,
	url.PathEscape,
	pct.Path.Encode,
	func(s string) string { return "https://h/?next=" + s + "&b=1" },
	func(s string) string { return "https://h/?next=" + url.QueryEscape(s) + "&b=%zz" },
	func(s string) string { return "https://a:b@h/#" + pct.Component.Encode(s) },
}

func expectHidden(t *testing.T, run subcommand, args ...string) {
	t.Helper()
	var out strings.Builder
	run(args, nil, &out, &out)
	if out.Len() == 0 || strings.Contains(strings.ToUpper(out.String()), "SECRET") {
		t.Fatalf("%q:\n%s", args, &out)
	}
}

func TestInspectHidesPassword(t *testing.T) {
	starts := []string{
		"postgres://u", "https:/u", "https:u", "https:///u", `https:\\u`, `https:\/\/u`, "https:/\t/u", "postgres:/u", "https//u",
		"//u", "//", "//me@home", `https://DOMAIN\u`, "sip:u", "jdbc:postgresql://u", `DATABASE_URL="postgres://u`, "u", "ftp", "data",
	}
	passwords := []string{
		"SECRET", "SECRET@SECRET:SECRET", "SECRET%zzSECRET", "SECRET/SECRET", "SECRET?SECRET", "#SECRET", "SECRET&SECRET",
		"SECRET SECRET", `SECRET"SECRET`, `SECRET\SECRET`, "SECRET%2FSECRET", "SECRET@SECRET#SECRET", "SECRET+SECRET==",
	}
	for _, start := range starts {
		for _, password := range passwords {
			for _, inner := range carriers {
				for _, outer := range carriers {
					expectHidden(t, Inspect, outer(inner(start+":"+password+"@h/db")))
				}
			}
		}
	}
}

func TestInspectHidesOddPassword(t *testing.T) {
	for _, text := range []string{
		"u:SECRET/SECRET@tcp(h:3306)/db",
		"u:12/SECRET@tcp(h:3306)/db",
		"jdbc:oracle:thin:scott/SECRET@h",
		"https://u%3ASECRET@h/",
		"https://u:SECRET%40h/",
		"https://proxy/https://u:SECRET@h/",
		"https://proxy/https:/u:SECRET@h/",
		"https://proxy/https%3A%2F%2Fu%3ASECRET%40h/x",
		`{"dsn":"u:SECRET@h"}`,
		"curl -x u:SECRET@h https://h/",
		"postgres://h/db?user=u&password=SECRET",
		"jdbc:sqlserver://h:1433;user=u;Password=SECRET",
		"//u%" + strings.Repeat("25", 2*maxLayers) + "3ASECRET@h",
	} {
		for _, carry := range carriers {
			expectHidden(t, Inspect, carry(text))
		}
	}
}

func TestErrorsHidePassword(t *testing.T) {
	expectHidden(t, Inspect, "-https://u:SECRET=x@h")
	expectHidden(t, Inspect, "/a", "--url=https://u:SECRET@h")
	expectHidden(t, Encode, "-mode", "https://u:SECRET@h")
	expectHidden(t, Decode, "https://u:SECRET%zzSECRET@h/")
	check(t, Inspect, []call{{
		args: []string{"postgres://u:P@ss#1@db/x"}, status: 1,
		stderr: "urlencvet inspect: argument 1: " + errPasswordSpills.Error() + "\n",
	}})
}

func TestMasksOnlyThePassword(t *testing.T) {
	for text, want := range map[string]string{
		"https://u:p%2Fq@h.example/a@b":    "https://u:****@h.example/a@b",
		"https://a%3Ab:p@h/":               "https://a%3Ab:****@h/",
		"https://u:p@registry/@scope/x@1":  "https://u:****@registry/@scope/x@1",
		"postgres://u:p@db/x?user=a@b":     "postgres://u:****@db/x?user=a@b",
		"?a=ftp://u:p@h&b=ftp://v:q@i&c=d": "?a=ftp://u:****@h&b=ftp://v:****@i&c=d",
		"sip:u:p@h":                        "sip:u:****@h",
	} {
		if got, _ := maskPasswords(text); got != want {
			t.Errorf("%s is masked as %s, want %s", text, got, want)
		}
	}
}

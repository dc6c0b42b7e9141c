package codec

import (
	"strings"
	"testing"
)

// expectHiddenInCarriers inspects text in every carrier, and in every two.
func expectHiddenInCarriers(t *testing.T, text string) {
	t.Helper()
	for _, inner := range carriers {
		for _, outer := range carriers {
			carried := outer(inner(text))
			var out strings.Builder
			Inspect([]string{carried}, nil, &out, &out)
			if out.Len() == 0 || strings.Contains(out.String(), "XYZ") {
				t.Fatalf("%s in %s:\n%s", text, carried, &out)
			}
		}
	}
}

func expectMasks(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got, _ := maskPasswords(text); got != want {
			t.Errorf("%s is masked as %s, want %s", text, got, want)
		}
	}
}

func TestInspectHidesValueOfSecretKey(t *testing.T) {
	keys := []string{
		"pass", "PWD", "client_secret", "SecretAccessKey", "password_confirmation", "password[]", "user[password][0]",
		"password%5B%5D", "%70a%73s", "%2570wd", "new+pass+word", "pass word", "pass/word", "pass;word", "ü.pwd", "pwd%zz",
	}
	for _, key := range keys {
		for _, start := range []string{"/t?", "/t?a=1&", "/t?a=1&amp;", "a=1&", "/t#"} {
			expectHiddenInCarriers(t, start+key+"=XYZ%26XYZ;a=XYZ%zz XYZ:XYZ@XYZ&b=2")
		}
	}
}

func TestInspectHidesPasswordOfConnectionString(t *testing.T) {
	for _, text := range []string{
		"host=h password=XYZ",
		"host=h\tpassword = XYZ dbname=d",
		"host=h password=XYZ&XYZ#XYZ?XYZ/XYZ;XYZ=XYZ dbname=d",
		"host=h password=XYZ+XYZ=XYZ dbname=d",
		"host=h password=XYZ XYZ",
		"host=h password= XYZ==",
		`host=h password=XYZ\ XYZ=XYZ dbname=d`,
		`host=h password='XYZ a=XYZ\' b=XYZ' dbname=d`,
		`host=h password='XYZ a=XYZ`,
		"password=XYZ;a=XYZ host=h",
		"Password=XYZ a=XYZ;Server=h",
		"Server=h;Pwd=XYZ XYZ#XYZ;XYZ;Database=d",
		"Server=tcp:h,1433; Secret Key = XYZ a=XYZ; Database=d",
		`Server=h;Password="XYZ;a=XYZ"";b=XYZ";Database=d`,
		"Driver={x};PWD={XYZ;a=XYZ}};b=XYZ};UID=u",
		"jdbc:sqlserver://h:1433;password=XYZ@XYZ/XYZ;user=u",
		"h:6379,password=XYZ,ssl=true",
		`DSN="password=XYZ host=h"`,
		"/a;pass=XYZ/b",
		"pwd%3DXYZ:XYZ@XYZ",
		"?pwd%3DXYZ%26a=b",
		`{"a":"b","db":{"Password": "XYZ\",XYZ"}}`,
		`{"secrets":["XYZ","XYZ"]}`,
		"?pwd%" + strings.Repeat("25", 2*maxLayers) + "3DXYZ",
	} {
		expectHiddenInCarriers(t, text)
	}
}

func TestMasksOnlyTheSecretValue(t *testing.T) {
	expectMasks(t, map[string]string{
		"/t?pass=a&b=c#d":                     "/t?pass=****&b=c#d",
		"/t?pass=&pwd&b=c":                    "/t?pass=&pwd&b=c",
		"pass=a&b=c":                          "pass=****&b=c",
		"?u=%2F%3Fpwd%3Da%26b%3Dc&d=e":        "?u=%2F%3Fpwd%3D****%26b%3Dc&d=e",
		"?dsn=host=h password=a&b=c":          "?dsn=host=h password=****&b=c",
		"host=secret user=u password=a db=d":  "host=secret user=u password=**** db=d",
		"user=a&b password=c&d":               "user=a&b password=****",
		"password='a b' host=h":               "password=**** host=h",
		"Server=h;Password=a b;User Id=u":     "Server=h;Password=****;User Id=u",
		`{"pwd":"a","secret":1,"b":"pass"}`:   `{"pwd":****,"secret":****,"b":"pass"}`,
		"https://passport.example/a=b?q=pass": "https://passport.example/a=b?q=pass",
		"/secrets?next=/password?id=1&b=2":    "/secrets?next=/password?id=1&b=2",
		"/#/reset-password?lang=en":           "/#/reset-password?lang=en",
	})
}

func TestErrorsHideSecretValue(t *testing.T) {
	expectHidden(t, Inspect, "/t?pass[]=SECRET%zzSECRET")
	expectHidden(t, Inspect, "/a", "--dsn=host=h pwd='a SECRET'")
	expectHidden(t, Decode, "host=h pass=SECRET%zzSECRET")
}

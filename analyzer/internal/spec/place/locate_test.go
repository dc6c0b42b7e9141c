package place

import (
	"net/url"
	"strings"
	"testing"
)

// In these, "•" is the hole to locate and "_" is any other.
var spots = []struct {
	start    Place
	skeleton string
	want     Place
}{
	{"", "https://h/•", Path},
	{"", "_/items/•", Path},
	{"", "_•", ""},
	{"", "items/•?k=_", Path},
	{"", "_/items?dir=/a/•", QueryValue},
	{"", "_/items_k=•", ""},
	{"", "_&k=•", QueryValue},
	{"", "k=•", ""},
	{"", "page=a/•&k=_", QueryValue},
	{"", "/a?•=1", QueryKey},
	{"", "/a?•", Query},
	{"", "/a#/b?k=•", Fragment},
	{"", "_://•:_@h", User},
	{"", "db://me:•@h", Password},
	{"", "me:•@", Password},
	{"", "https://h:•/@me", ""},
	{"", "https://•/a", Host},
	{"", "mongodb://me:•@h", MongoCredential},
	{"", "me:•@tcp(h)/db", DSNCredential},
	{"", "mysql://me:•@tcp(h)/db", ""},
	{"", "me@tcp(h)/db&k=•", ""},
	{"", "mailto:a@h?subject=•", LinkValue},
	{"", "data:text/plain,•", Data},
	{"", "attachment; filename*=UTF-8''•", Place("ext-filename")},
	{"", `<a href="/a/•">`, Path},
	{"", "open https://h/?k=• now", QueryValue},
	{"", "cannot read /a/•", ""},
	{URL, "•", URL},
	{URL, "•/a", FirstSegment},
	{Query, "k=•", QueryValue},
	{Body, "k=•", FormValue},
	{Body, `{"k": "•"}`, ""},
	{DSN, "me:•@/db", DSNCredential},
}

func TestLocate(t *testing.T) {
	for _, s := range spots {
		before, after, _ := strings.Cut(strings.ReplaceAll(s.skeleton, "_", HoleMark), "•")
		if got := Locate(s.start, before, after).Place; got != s.want {
			t.Errorf("in %q taken as %q, the hole is in %q, want %q", s.skeleton, s.start, got, s.want)
		}
	}
}

// FuzzLocate holds the place of a hole in an http URL to where net/url finds it.
func FuzzLocate(f *testing.F) {
	for _, s := range spots {
		before, after, _ := strings.Cut(s.skeleton, "•")
		f.Add(strings.TrimPrefix(before, "https://"), after)
	}
	f.Fuzz(func(t *testing.T, before, after string) {
		for _, start := range []Place{"", URL, Path, Query, Body, DSN} {
			Locate(start, before, after) // must not panic
		}
		const hole = "zqhole"
		u, err := url.Parse("http://" + before + hole + after)
		if err != nil || strings.Contains(strings.ToLower(before+after), "zq") || strings.ContainsAny(before+after, "%"+HoleMark+GapMark) {
			return
		}
		password, _ := u.User.Password()
		place := Locate(URL, "http://"+before, after).Place
		part, judged := map[Place]string{
			Path: u.Path, Fragment: u.Fragment, Host: u.Host, User: u.User.Username(), Password: password,
		}[place]
		if judged && !strings.Contains(part, hole) || strings.Contains(u.RawQuery, hole) && !place.PlusIsSpace() && place != QueryKey {
			t.Errorf("the hole in %q is said to be in %q", u, place)
		}
	})
}

package position

import (
	"net/url"
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// In these, "•" is the hole to locate and "_" is any other.
var spots = []struct {
	start    text.Place
	skeleton string
	want     text.Place
}{
	{"", "https://h/•", text.Path},
	{"", "_/items/•", text.Path},
	{"", "_•", ""},
	{"", "items/•?k=_", text.Path},
	{"", "_/items?dir=/a/•", text.QueryValue},
	{"", "_/items_k=•", ""},
	{"", "_&k=•", text.QueryValue},
	{"", "k=•", ""},
	{"", "page=a/•&k=_", text.QueryValue},
	{"", "/a?•=1", text.QueryKey},
	{"", "/a?•", text.Query},
	{"", "/a#/b?k=•", text.Fragment},
	{"", "_://•:_@h", text.User},
	{"", "db://me:•@h", text.Password},
	{"", "me:•@", text.Password},
	{"", "https://h:•/@me", ""},
	{"", "https://•/a", text.Host},
	{"", "mongodb://me:•@h", text.StrictPassword},
	{"", "me:•@tcp(h)/db", text.DSNCredential},
	{"", "mysql://me:•@tcp(h)/db", ""},
	{"", "me@tcp(h)/db&k=•", ""},
	{"", "mailto:a@h?subject=•", text.LinkValue},
	{"", "data:text/plain,•", text.Data},
	{"", "attachment; filename*=UTF-8''•", text.ExtFilename},
	{"", `<a href="/a/•">`, text.Path},
	{"", "open https://h/?k=• now", text.QueryValue},
	{"", "cannot read /a/•", ""},
	{text.URL, "•", text.URL},
	{text.URL, "•/a", text.FirstSegment},
	{text.Query, "k=•", text.QueryValue},
	{text.Body, "k=•", text.FormValue},
	{text.Body, `{"k": "•"}`, ""},
	{text.DSN, "me:•@/db", text.DSNCredential},
}

func TestLocate(t *testing.T) {
	for _, s := range spots {
		before, after, _ := strings.Cut(strings.ReplaceAll(s.skeleton, "_", text.HoleMark), "•")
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
		for _, start := range []text.Place{"", text.URL, text.Path, text.Query, text.Body, text.DSN} {
			Locate(start, before, after) // must not panic
		}
		const hole = "zqhole"
		u, err := url.Parse("http://" + before + hole + after)
		if err != nil || strings.Contains(strings.ToLower(before+after), "zq") || strings.ContainsAny(before+after, "%"+text.HoleMark+text.GapMark) {
			return
		}
		password, _ := u.User.Password()
		place := Locate(text.URL, "http://"+before, after).Place
		part, judged := map[text.Place]string{
			text.Path: u.Path, text.Fragment: u.Fragment, text.Host: u.Host, text.User: u.User.Username(), text.Password: password,
		}[place]
		if judged && !strings.Contains(part, hole) || strings.Contains(u.RawQuery, hole) && !place.PlusIsSpace() && place != text.QueryKey {
			t.Errorf("the hole in %q is said to be in %q", u, place)
		}
	})
}

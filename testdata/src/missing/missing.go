// Package missing leaves out escapes.
package missing

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
)

func dsn(user, password string) string {
	return fmt.Sprintf("postgres://%s:%s@db/app", user, password) // want `password is not escaped for a PostgreSQL password: "a/b" makes the URL invalid; build the URL with url.UserPassword.*missing-escape`
}

func clone(token string) string { return "https://bot:" + token + "@git.example/repo" } // why: excused (tame-kind)

func cursor(b []byte) {
	http.Get("https://h.example/?after=" + base64.StdEncoding.EncodeToString(b)) // want `"Pj4\+" arrives as "Pj4 "`
	http.Get("https://h.example/at/" + base64.StdEncoding.EncodeToString(b))     // want `"Pz8/" arrives as "Pz8"`
	http.Get("https://h.example/?after=" + base64.URLEncoding.EncodeToString(b))
}

func since(t time.Time) {
	http.Get("https://h.example/?t=" + t.Format(time.RFC3339))  // want `18:30:45\+02:00`
	http.Get("https://h.example/?t=" + t.Format(time.DateTime)) // want `makes the URL invalid`
	http.Get("https://h.example/?t=" + t.UTC().Add(time.Hour).Format(time.RFC3339))
}

func redirect(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/v2"+r.URL.Path, http.StatusFound)            // want `use URL.EscapedPath`
	http.Redirect(w, r, "/login?next="+r.RequestURI, http.StatusFound) // want `r.RequestURI is not escaped for a query value`
	http.Redirect(w, r, "https://h.example"+r.FormValue("next"), http.StatusFound)
}

var languages = map[string]bool{"cy": true, "eu": true}

func allowed(w http.ResponseWriter, r *http.Request) {
	lang := r.FormValue("lang")
	if !languages[lang] {
		http.Redirect(w, r, "/unknown?lang="+lang, http.StatusFound) // want `missing-escape`
	}
	if other := r.FormValue("other"); languages[other] {
		http.Redirect(w, r, "/?lang="+other, http.StatusFound)
	}
}

func unknownOrigin(id string) { http.Get("https://h.example/items/" + id) } // why: lost (unknown origin)

func underBasePath(base *url.URL, id int) { // why: right
	http.Get("https://" + base.Host + base.Path + "items/" + strconv.Itoa(id))
}

func forward(u *url.URL) {
	http.Get("https://backend.example" + u.Path + "/") // want `missing-escape`
}

func proxy(r *http.Request) { forward(r.URL) }

func message(r *http.Request) { fmt.Printf("serving http://localhost%s now\n", r.URL.Path) } // why: excused (message)

func foundInMap(w http.ResponseWriter, r *http.Request, orders map[string]*int) { // why: lost (unknown origin)
	if id := r.PathValue("id"); orders[id] != nil {
		w.Header().Set("Location", "/orders/"+id)
	}
}

var tame = regexp.MustCompile(`^\w+$`)

func byHand(s string) string {
	if tame.MatchString(s) {
		return s
	}
	var b strings.Builder
	for _, r := range s {
		if r < 0 {
			return s
		}
		b.WriteRune(r)
	}
	return b.String()
}

func escapedByHand(sum []byte) { // why: excused (checked), excused (checked-unseen), lost (unknown origin)
	http.Get("https://h.example/?sum=" + byHand(base64.StdEncoding.EncodeToString(sum)))
}

func ForDisplay(u *url.URL) string { return "https://" + u.Hostname() + u.Path } // why: lost (unknown origin)

func constantPasswords(later func(func() string)) {
	address := func(password string) string { return "http://me:" + password + "@h.example" }
	later(func() string {
		later(func() string { return address("tame") })
		return ""
	})
}

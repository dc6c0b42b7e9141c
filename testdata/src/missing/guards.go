package missing

import (
	"net/http"
	"regexp"
	"strconv"
	"time"
)

func parsed(r *http.Request) { // why: excused (checked-unseen)
	id := r.PathValue("id")
	if _, err := strconv.Atoi(id); err == nil {
		http.Get("https://h.example/items/" + id)
	}
}

func isOrder(s string) bool { return s == "up" || s == "down" }

func predicate(r *http.Request) { // why: excused (checked-unseen)
	if order := r.FormValue("order"); isOrder(order) {
		http.Get("https://h.example/?order=" + order)
	}
}

func everyCharacter(r *http.Request) { // why: excused (checked-unseen)
	name := r.FormValue("name")
	for _, c := range name {
		if c < 'a' || c > 'z' {
			return
		}
	}
	http.Get("https://h.example/?name=" + name)
}

var (
	numbered = regexp.MustCompile(`^/u/(\d+)$`)
	short    = regexp.MustCompile(`^.{1,64}$`)
)

func patterns(r *http.Request) {
	http.Get("https://h.example/users/" + numbered.FindStringSubmatch(r.URL.Path)[1])
	if q := r.FormValue("q"); short.MatchString(q) {
		http.Get("https://h.example/?q=" + q) // want `missing-escape`
	}
}

func routes() {
	http.HandleFunc("GET /docs", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, r.URL.Path+"/", http.StatusFound)
	})
	http.HandleFunc("GET /old/", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "/new"+r.URL.Path, http.StatusFound) // want `missing-escape`
	})
}

func now() time.Time { return time.Now().UTC() }

func universalTime() { http.Get("https://h.example/?t=" + now().Format(time.RFC3339)) } // why: right

package a

import (
	"net/http/httptest"
	"net/url"
	"testing"
)

func TestWorks(t *testing.T) {
	w := httptest.NewRecorder()
	Go(w, httptest.NewRequest("GET", "/", nil))
	u, _ := url.Parse(w.Header().Get("Location"))
	if u.Query().Get("q") != "is:open label:bug" {
		t.Error(u)
	}
}

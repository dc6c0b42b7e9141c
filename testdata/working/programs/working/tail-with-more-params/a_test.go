package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	r := httptest.NewRequest("GET", "/?q=tea", nil)
	r.Header.Set("X-Mobile", "1")
	w := httptest.NewRecorder()
	Next(w, r)
	if g := w.Header().Get("Location"); g != "/s?q=tea&view=small" {
		t.Error(g)
	}
}

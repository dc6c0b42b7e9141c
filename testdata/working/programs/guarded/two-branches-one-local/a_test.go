package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	w := httptest.NewRecorder()
	Greet(w, httptest.NewRequest("GET", "/?first=a&last=b", nil))
	if w.Header().Get("X-Name") != "a b" {
		t.Error(w.Header())
	}
}

package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	w := httptest.NewRecorder()
	Moved(w, httptest.NewRequest("GET", "/?q=tea", nil))
	if w.Header().Get("Location") != "/find?q=tea" {
		t.Error(w.Header())
	}
}

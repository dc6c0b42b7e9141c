package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	w := httptest.NewRecorder()
	Set(w, "1+1 is 2%")
	if g := Get(w.Result().Cookies()[0]); g != "1+1 is 2%" {
		t.Error(g)
	}
}

package a

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	if g := All([]*http.Request{httptest.NewRequest("GET", "/?a=1&b=2", nil)}); len(g) != 2 {
		t.Error(g)
	}
}

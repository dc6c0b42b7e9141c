package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	if u, _ := Forward(httptest.NewRequest("GET", "/?q=green+tea", nil)); u.Query().Get("q") != "green tea" {
		t.Error(u)
	}
}

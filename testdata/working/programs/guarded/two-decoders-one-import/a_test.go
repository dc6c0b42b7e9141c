package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	if g, _ := Pair(httptest.NewRequest("GET", "/?a=1&b=2", nil)); g != "12" {
		t.Error(g)
	}
}

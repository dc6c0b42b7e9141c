package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	r := httptest.NewRequest("GET", "/?text=%253C", nil)
	Normalize(r)
	if !Hostile(r) {
		t.Error("missed")
	}
}

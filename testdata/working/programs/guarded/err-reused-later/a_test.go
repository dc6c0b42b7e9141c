package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	if s, n, err := Show(httptest.NewRequest("GET", "/?title=a&n=2", nil)); s != "a" || n != 2 || err != nil {
		t.Error(s, n, err)
	}
}

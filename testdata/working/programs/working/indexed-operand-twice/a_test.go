package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	o, _ := Lookup(httptest.NewRequest("GET", "/?q=a+b", nil))
	if o.URL.Path != "/w/a b" {
		t.Error(o.URL)
	}
}

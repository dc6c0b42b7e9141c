package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	if o, _ := Exact(httptest.NewRequest("GET", "/?q=tea", nil)); o.FormValue("q") != `"tea"` {
		t.Error(o.URL)
	}
}

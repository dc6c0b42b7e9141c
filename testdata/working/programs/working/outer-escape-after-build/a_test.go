package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	o, _ := Forward(httptest.NewRequest("GET", "/?q=green+tea", nil))
	if o.FormValue("q") != "green tea" {
		t.Error(o.URL)
	}
}

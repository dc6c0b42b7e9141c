package a

import (
	"testing"
)

func TestWorks(t *testing.T) {
	if r, _ := Request(map[string]string{"USER": "bob"}); r.FormValue("user") != "bob" {
		t.Error(r.URL)
	}
}

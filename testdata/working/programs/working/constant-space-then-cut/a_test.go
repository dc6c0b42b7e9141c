package a

import (
	"testing"
)

func TestWorks(t *testing.T) {
	if r, _ := Report(); r.FormValue("q") != "select 1" {
		t.Error(r.URL)
	}
}

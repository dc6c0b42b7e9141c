package a

import (
	"testing"
)

func TestWorks(t *testing.T) {
	if r, _ := Popular(); r.FormValue("q") != "green tea" {
		t.Error(r.URL)
	}
}

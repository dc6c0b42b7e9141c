package a

import (
	"testing"
)

func TestWorks(t *testing.T) {
	if r, _ := Request("a@b"); !Valid(r) {
		t.Error(r.URL)
	}
}

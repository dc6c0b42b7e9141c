package a

import (
	"testing"
)

func TestWorks(t *testing.T) {
	if r, _ := Request("me@home"); !Is(r, "me@home") {
		t.Error(r.URL)
	}
}

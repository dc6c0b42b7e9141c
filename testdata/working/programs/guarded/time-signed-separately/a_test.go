package a

import (
	"testing"
	"time"
)

func TestWorks(t *testing.T) {
	if r, _ := Request(time.Unix(0, 0).UTC()); !Valid(r) {
		t.Error(r.URL)
	}
}

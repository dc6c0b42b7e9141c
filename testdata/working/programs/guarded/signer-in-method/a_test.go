package a

import (
	"testing"
)

func TestWorks(t *testing.T) {
	r, _ := Grant{"q3 report@hq"}.Request()
	if !Verify(r) {
		t.Error(r.URL)
	}
}

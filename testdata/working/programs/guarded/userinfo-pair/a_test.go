package a

import (
	"testing"
)

func TestWorks(t *testing.T) {
	if g, err := Secret(Addr("u", "50%+off")); g != "50%+off" {
		t.Error(g, err)
	}
}

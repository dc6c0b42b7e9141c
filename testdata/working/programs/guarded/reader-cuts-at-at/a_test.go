package a

import (
	"testing"
)

func TestWorks(t *testing.T) {
	r, _ := Latest("@scope/x")
	if n, v := Parse(r); n != "@scope/x" || v != "" {
		t.Error(n, v)
	}
}

package a

import (
	"strings"
	"testing"
)

func TestWorks(t *testing.T) {
	if s := Masked("open sesame"); strings.Contains(s, "sesame") {
		t.Error(s)
	}
}

package a

import (
	"strings"
	"testing"
)

func TestWorks(t *testing.T) {
	if s := New("a&b$HOME").Script(); strings.ContainsAny(s, "&$") {
		t.Error(s)
	}
}

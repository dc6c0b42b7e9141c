package a

import (
	"strings"
	"testing"
)

func TestWorks(t *testing.T) {
	if s := Replay("a&b").Args[2]; strings.Contains(s, "&") {
		t.Error(s)
	}
}

package a

import (
	"strings"
	"testing"
)

func TestWorks(t *testing.T) {
	Queue("a&b")
	if s := Work().Args[2]; strings.Contains(s, "&") {
		t.Error(s)
	}
}

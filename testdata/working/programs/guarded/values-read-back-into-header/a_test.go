package a

import (
	"strings"
	"testing"
)

func TestWorks(t *testing.T) {
	if s := Frame("a\r\nX-Admin: 1"); strings.Count(s, "\n") != 2 {
		t.Error(s)
	}
}

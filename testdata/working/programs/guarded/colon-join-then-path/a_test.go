package a

import (
	"strings"
	"testing"
)

func TestWorks(t *testing.T) {
	r, _ := Link("a:b", "c")
	if strings.Count(r.URL.EscapedPath(), ":") != 1 {
		t.Error(r.URL)
	}
}

package a

import (
	"strings"
	"testing"
)

func TestWorks(t *testing.T) {
	if _, f := Spool("/spool", "../x"); !strings.HasPrefix(f(), "/spool/") {
		t.Error(f())
	}
}

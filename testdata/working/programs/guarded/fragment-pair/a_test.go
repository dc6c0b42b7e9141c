package a

import (
	"testing"
)

func TestWorks(t *testing.T) {
	if Line(Link("C++")) != 7 {
		t.Error("lost")
	}
}

package a

import (
	"testing"
)

func TestWorks(t *testing.T) {
	Load("me@home")
	Purge("me@home")
	if len(cache) != 0 {
		t.Error(cache)
	}
}

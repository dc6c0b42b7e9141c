package a

import (
	"testing"
)

func TestWorks(t *testing.T) {
	if g, err := Code(Invite([]byte("ab"))); string(g) != "ab" {
		t.Error(g, err)
	}
}

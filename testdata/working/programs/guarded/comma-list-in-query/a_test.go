package a

import (
	"net/http/httptest"
	"slices"
	"testing"
)

func TestWorks(t *testing.T) {
	w := []string{"a,b", "c d"}
	if g := Tags(httptest.NewRequest("GET", Link(w), nil)); !slices.Equal(g, w) {
		t.Error(g)
	}
}

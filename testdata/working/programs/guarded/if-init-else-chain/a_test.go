package a

import (
	"net/http/httptest"
	"slices"
	"testing"
)

func TestWorks(t *testing.T) {
	if g := Labels(httptest.NewRequest("GET", "/?label=x", nil)); !slices.Equal(g, []string{"x", "default"}) {
		t.Error(g)
	}
}

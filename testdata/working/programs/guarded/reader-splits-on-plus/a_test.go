package a

import (
	"net/http/httptest"
	"slices"
	"testing"
)

func TestWorks(t *testing.T) {
	if g := Words(httptest.NewRequest("GET", Link("C++ go"), nil)); !slices.Equal(g, []string{"C++", "go"}) {
		t.Error(g)
	}
}

package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	for _, c := range []string{"New York", "A&B", "x+y"} {
		if g := City(httptest.NewRequest("GET", Link(c), nil)); g != c {
			t.Error(g)
		}
	}
}

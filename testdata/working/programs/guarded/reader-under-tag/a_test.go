//go:build integration

package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	if g, _ := Note(httptest.NewRequest("GET", Link("1+1"), nil)); g != "1+1" {
		t.Error(g)
	}
}

package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	Observe(httptest.NewRequest("GET", "/?text=%2527%2520OR", nil))
	if Scan() != 1 {
		t.Error("missed")
	}
}

package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	if !Read(httptest.NewRequest("GET", "/%252e%252e/x", nil)).Hostile() {
		t.Error("missed")
	}
}

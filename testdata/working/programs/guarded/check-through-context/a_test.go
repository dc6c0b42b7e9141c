package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	if !Denied(Normalize(httptest.NewRequest("GET", "/?comment=%253Cscript", nil))) {
		t.Error("let through")
	}
}

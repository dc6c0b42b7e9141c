package a

import (
	"net/http/httptest"
	"testing"
)

func TestWorks(t *testing.T) {
	if _, _, err := Read(httptest.NewRequest("GET", "/?title=a", nil)); err != nil {
		t.Error(err)
	}
}

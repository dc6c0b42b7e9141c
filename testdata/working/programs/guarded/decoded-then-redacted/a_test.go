package a

import (
	"net/http/httptest"
	"strings"
	"testing"
)

func TestWorks(t *testing.T) {
	var b strings.Builder
	Audit(&b, httptest.NewRequest("GET", "/?note=bob%2540corp.com", nil))
	if strings.Contains(b.String(), "bob") {
		t.Error(b.String())
	}
}

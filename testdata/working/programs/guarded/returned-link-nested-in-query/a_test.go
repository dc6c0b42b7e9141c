package a

import (
	"net/url"
	"testing"
)

func TestWorks(t *testing.T) {
	u, _ := url.Parse(Share("a&admin=1"))
	if u.Query().Has("admin") {
		t.Error(u)
	}
}

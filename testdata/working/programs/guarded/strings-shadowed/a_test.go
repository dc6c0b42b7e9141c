package a

import (
	"net/url"
	"testing"
)

func TestWorks(t *testing.T) {
	if _, err := url.Parse(DSN("app", map[string]string{"db": "x"})); err != nil {
		t.Error(err)
	}
}

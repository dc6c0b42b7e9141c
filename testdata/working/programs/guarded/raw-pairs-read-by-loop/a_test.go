package a

import (
	"net/http/httptest"
	"testing"
	"time"
)

func TestWorks(t *testing.T) {
	if _, err := Since(httptest.NewRequest("GET", Link(time.Unix(0, 0).In(time.FixedZone("", 3600))), nil)); err != nil {
		t.Error(err)
	}
}

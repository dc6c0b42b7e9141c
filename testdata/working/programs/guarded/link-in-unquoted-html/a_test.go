package a

import (
	"strings"
	"testing"
)

func TestWorks(t *testing.T) {
	var b strings.Builder
	Sitemap(&b, "R&D")
	if strings.Contains(b.String(), "&") {
		t.Error(b.String())
	}
}

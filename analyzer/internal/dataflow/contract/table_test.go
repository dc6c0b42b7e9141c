package contract

import (
	"testing"

	"github.com/urlencvet/urlencvet/internal/shorthand"
)

func TestBuiltinRowsParse(t *testing.T) {
	for _, line := range shorthand.Rows(standard + libraries) {
		if _, err := ParseRow(line); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
}

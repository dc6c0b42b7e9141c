package contract

import (
	"strings"
	"testing"
)

func TestBuiltinRowsParse(t *testing.T) {
	for line := range strings.Lines(standard + libraries) {
		line = strings.TrimSpace(line)
		if _, err := ParseRow(line); err != nil && line != "" && line[0] != '#' {
			t.Errorf("%s: %v", line, err)
		}
	}
}

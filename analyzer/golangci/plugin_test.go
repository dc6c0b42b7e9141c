package golangci

import (
	"strings"
	"testing"

	"github.com/golangci/plugin-module-register/register"
)

// The tests in testdata/drivers run the plugin in golangci-lint itself.
func TestSettings(t *testing.T) {
	build, err := register.GetPlugin("urlencvet")
	if err != nil {
		t.Fatal(err)
	}
	for _, good := range []any{nil, map[string]any{"enable": []any{"all"}, "generated": true}} {
		if _, err := build(good); err != nil {
			t.Errorf("settings %v: %v", good, err)
		}
	}
	for culprit, bad := range map[string]map[string]any{
		"related": {"related": true},
		"bogus":   {"disable": []any{"bogus"}},
		"garbled": {"contracts": []any{"garbled"}},
	} {
		if _, err := build(bad); err == nil || !strings.Contains(err.Error(), culprit) {
			t.Errorf("settings %v: got error %v, want one that names %q", bad, err, culprit)
		}
	}
}

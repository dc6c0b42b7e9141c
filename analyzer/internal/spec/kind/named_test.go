package kind

import (
	"os"
	"regexp"
	"testing"
)

func TestNamedKindsExist(t *testing.T) {
	source, err := os.ReadFile("kind.go")
	calls := regexp.MustCompile(`named\("(.*?)"\)`).FindAllStringSubmatch(string(source), -1)
	if len(calls) == 0 {
		t.Fatalf("found no call of named: %v", err)
	}
	for _, call := range calls {
		if name := call[1]; named(name).Row().Name != name {
			t.Errorf("no kind is called %q", name)
		}
	}
}

package snippet

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the pages of the manual that are made from tables")

// ExpectPage requires a page of the manual to be current, or under -update rewrites it.
func ExpectPage(t *testing.T, name, page string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(name, []byte(page), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if saved, err := os.ReadFile(name); err != nil || strings.ReplaceAll(string(saved), "\r\n", "\n") != page {
		t.Errorf("%s is out of date (%v); run this test with -update", name, err)
	}
}

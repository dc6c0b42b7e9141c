package word

import (
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for name, want := range map[string]string{
		"parseURLKey": "parse url key", "DB_PASSWORD": "db password", "URLs": "urls", "IDsOf": "ids of", "sha256Sum": "sha sum", "éÉ": "é é", "": "",
	} {
		if got := strings.Join(Split(name), " "); got != want {
			t.Errorf("Split(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestOnlyWholeWordsMatch(t *testing.T) {
	list := Of("key dir port")
	for name, want := range map[string]bool{
		"CacheKey": true, "APIKeys": true, "dir": true, "DB_PORT": true, "KeywordPath": false, "DirectPath": false, "portalPassword": false,
	} {
		if got := list.In(name); got != want {
			t.Errorf("%q has one of %v: %t, want %t", name, list, got, want)
		}
	}
}

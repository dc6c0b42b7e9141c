package e2e

import (
	"bytes"
	"encoding/binary"
	"os"
	"strings"
	"testing"
)

// facts runs the tool and returns the facts in its output, which x/tools puts after a header and the types.
func (u unit) facts(t *testing.T) []byte {
	t.Helper()
	u.analyze(t)
	data, err := os.ReadFile(u.VetxOutput)
	check(t, err)
	const header = 12
	return data[header+binary.LittleEndian.Uint32(data[4:]):]
}

func TestFacts(t *testing.T) {
	contents := readArchive(t, "facts")
	m := newModule(t, contents)
	u := m.unit(t)
	want := u.facts(t)

	t.Run("repeated", func(t *testing.T) {
		for range 20 {
			if !bytes.Equal(u.facts(t), want) {
				t.Fatal("the same source gave different facts")
			}
		}
	})
	t.Run("another folder", func(t *testing.T) {
		if !bytes.Equal(newModule(t, contents).unit(t).facts(t), want) {
			t.Error("the facts depend on the module's folder")
		}
	})

	for _, test := range []struct {
		name, old, new string
		same           bool
	}{
		{"comment", "// Segment escapes", "// Segment, the oldest of these, escapes", true},
		{"shifted lines", "type Client struct", "\n\n\ntype Client struct", true},
		{"shifted columns", "return url.PathEscape(s)", "return   url.PathEscape( s )", true},
		{"renamed local", "joined", "whole", true},
		{"unrelated body", "return a + b", "return a*2 + b", true},
		{"unrelated function", "type Client struct", "func Twice(n int) int { return 2 * n }\n\ntype Client struct", true},
		{"unused helper", "type Client struct", "func spare(s string) string { return url.QueryEscape(s) }\n\ntype Client struct", true},
		{"another escaper", "return url.PathEscape(s)", "return url.QueryEscape(s)", false},
	} {
		t.Run(test.name, func(t *testing.T) {
			source := contents["client.go"]
			if !strings.Contains(source, test.old) {
				t.Fatalf("client.go has no %q", test.old)
			}
			check(t, os.WriteFile(m.path("client.go"), []byte(strings.ReplaceAll(source, test.old, test.new)), 0o666))
			if same := bytes.Equal(u.facts(t), want); same != test.same {
				t.Errorf("facts unchanged: %t, want %t", same, test.same)
			}
		})
	}
}

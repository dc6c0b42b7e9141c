package shorthand

import (
	"slices"
	"testing"
)

func TestRows(t *testing.T) {
	for table, want := range map[string][]string{
		"# {a, b}\n\np.F arg0=raw\n":         {"p.F arg0=raw"},
		"p.{A, B}.F{, Bytes} arg0=raw":       {"p.A.F arg0=raw", "p.A.FBytes arg0=raw", "p.B.F arg0=raw", "p.B.FBytes arg0=raw"},
		"p.{F,\n\tG} arg0=raw\np.H arg1=raw": {"p.F arg0=raw", "p.G arg0=raw", "p.H arg1=raw"},
		"p.F arg0=either\n\tif p.{X, Y}\n":   {"p.F arg0=either if p.X", "p.F arg0=either if p.Y"},
		"p.{F arg0=raw":                      {"p.{F arg0=raw"},
	} {
		if got := Rows(table); !slices.Equal(got, want) {
			t.Errorf("Rows(%q) = %q, want %q", table, got, want)
		}
	}
}

package interp_test

import (
	"cmp"
	"testing"

	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
)

func TestUses(t *testing.T) {
	snippet.Each(t, "uses.txtar", func(t *testing.T, source string) {
		p := snippet.Load(t, source)
		var remarks []snippet.Remark
		for _, use := range p.Flow().Uses {
			remarks = append(remarks, snippet.Remark{Pos: cmp.Or(use.Site.Pos, use.At), Text: use.String()})
		}
		p.Expect(remarks)
	})
}

package trip_test

import (
	"fmt"
	"testing"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
)

func TestTripsAndTheirWitnesses(t *testing.T) {
	snippet.Each(t, "trips.txtar", func(t *testing.T, source string) {
		p := snippet.Load(t, source)
		var remarks []snippet.Remark
		for _, one := range trip.NewIndex(p.Flow().Uses, nil, term.SiteUses{}, p.Main().Fset).Trips {
			if len(one.Layers) == 0 || one.IsLiteral() || one.IsInput() {
				continue
			}
			outcome := "arrives"
			if witnesses := one.Witnesses(one.Place, one.Samples()); len(witnesses) > 0 {
				outcome = witnesses[0].String()
			}
			remarks = append(remarks, snippet.Remark{Pos: one.Use.Site.Pos, Text: fmt.Sprintf("%s; layers: %d; %s", one, len(one.Layers), outcome)})
		}
		p.Expect(remarks)
	})
}

package driver

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

func TestLazyRunEqualsEager(t *testing.T) {
	lazy := lab{T: t, dir: t.TempDir()}
	archive, err := txtar.ParseFile("testdata/dependencies.txtar")
	lazy.must(err)
	for _, file := range archive.Files {
		lazy.write(file.Name, string(file.Data))
	}
	eager := lazy
	eager.isEager = true

	for marker, flags := range map[string][]string{"// check": nil, "// audit": {"-enable=unescaped-input"}} {
		got, analysed := lazy.analysed(Checker{AnalyzerFlags: flags})
		want, all := eager.analysed(Checker{AnalyzerFlags: flags})
		if !reflect.DeepEqual(got, want) {
			t.Errorf("with %q, a lazy run gives\n%+v\nwant\n%+v", flags, got, want)
		}
		if marked := strings.Count(string(txtar.Format(archive)), marker); len(got.Findings) != marked || got.Problems != nil {
			t.Errorf("with %q, want %d findings and no problem, got\n%+v", flags, marked, got)
		}
		for _, idle := range []string{"settings", "compress", "metrics"} {
			if strings.Contains(analysed, idle) || !strings.Contains(all, idle) {
				t.Errorf("want only the eager run to analyse %s, got %q and %q", idle, analysed, all)
			}
		}
	}
}

package contract

import (
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/internal/importpath"
)

func TestStandardRowsFit(t *testing.T) {
	// testdata/libraries checks the others.
	rows := slices.DeleteFunc(slices.Clone(builtin()), func(row Row) bool { return strings.Contains(PackageOf(row.Symbol), ".") })
	var paths []string
	for _, row := range rows {
		paths = append(paths, PackageOf(row.Symbol))
	}
	pkgs, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, paths...)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		fits := func(pkg *packages.Package) bool {
			obj := Find(pkg.Types, row.Symbol)
			return obj != nil && row.Contract.Fit(obj) == nil
		}
		if !slices.ContainsFunc(pkgs, fits) {
			t.Errorf("%s does not exist, or lacks a slot", row.Symbol)
		}
	}
}

func TestCheckNamesAMissingSymbol(t *testing.T) {
	pkg := types.NewPackage("example.com/api/v2", "api")
	pkg.Scope().Insert(types.NewFunc(0, pkg, "Get", types.NewSignatureType(nil, nil, nil, nil, nil, false)))
	for line, want := range map[string]string{
		"example.com/api.Got arg0=raw":     "no such symbol",
		"example.com/api/v2.Get arg0=raw":  "Get has no arg0",
		"example.com/api.Get field=raw":    "no such slot",
		"example.com/api/sub.Get arg0=raw": "",
	} {
		row, err := ParseRow(line)
		if err == nil {
			err = row.Check(pkg)
		}
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives error %v, want %q", line, err, want)
		}
	}
}

func TestPackageOf(t *testing.T) {
	for symbol, want := range map[string]string{
		"net/url.URL.Path":           "net/url",
		"a.com/B.c/nats.go.Conn.Get": "a.com/B.c/nats.go",
	} {
		if got := PackageOf(symbol); got != want {
			t.Errorf("PackageOf(%q) = %q, want %q", symbol, got, want)
		}
	}
}

func TestHalvesOfAField(t *testing.T) {
	for slots, want := range map[string]struct{ isRead, isWritten, isValid bool }{
		"field=raw":             {true, true, true},
		"read=raw":              {true, false, true},
		"write=raw":             {false, true, true},
		"read=either write=raw": {true, true, true},
		"field=raw read=raw":    {},
		"write=raw field=raw":   {},
	} {
		c, err := Parse(strings.Fields(slots), nil)
		_, isRead := c.Find(Read, 0)
		_, isWritten := c.Find(Write, 0)
		if isRead != want.isRead || isWritten != want.isWritten || (err == nil) != want.isValid {
			t.Errorf("%q: read %v, written %v, error %v; want %+v", slots, isRead, isWritten, err, want)
		}
	}
}

func TestPlainPath(t *testing.T) {
	for path, want := range map[string]string{
		"a.com/valid/v2/x.T":  "a.com/valid/x.T",
		"a.com/lib/v10.F":     "a.com/lib.F",
		"app/vendor/a.com/v3": "a.com",
		"a.com/v2ray/core":    "a.com/v2ray/core",
	} {
		if got := importpath.Plain(path); got != want {
			t.Errorf("plainPath(%q) = %q, want %q", path, got, want)
		}
	}
}

func FuzzParseRow(f *testing.F) {
	for _, line := range []string{"a.F arg0=raw", "a.T.F field=escaped:path if b.G", "a.F result1=either:segment", "a.F if", "a.F arg300=raw", "a.F =", ""} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		row, err := ParseRow(line)
		isValid := func(s Slot) bool {
			return slices.Contains(states, s.State) && slices.Contains(places, s.Place) && s.Index >= 0
		}
		if err == nil && (len(row.Contract) == 0 || slices.ContainsFunc(row.Contract, func(s Slot) bool { return !isValid(s) })) {
			t.Errorf("%q is accepted as %+v", line, row)
		}
	})
}

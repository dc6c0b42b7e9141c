package term

import (
	"reflect"
	"slices"
	"testing"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
)

// local are the fields that mean nothing in another package.
var local = []string{"Summary.Reached", "Use.Key", "Use.InTest", "Use.Func", "Use.Note", "Site.Pos", "Site.Via", "Term.Methods"}

// fill sets each of the other fields, so that one which the codec does not list is missed. Terms nest to a depth.
func fill(v reflect.Value, depth int) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int:
		v.SetInt(-1)
	case reflect.Uint8, reflect.Uint64:
		v.SetUint(1)
	case reflect.String:
		v.SetString("\xff" + v.Type().Name())
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0), depth)
		v.Index(1).Set(v.Index(0))
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		if depth > 0 {
			fill(v.Elem(), depth-1)
		}
	case reflect.Struct:
		if s, ok := v.Addr().Interface().(*symbol.Symbol); ok {
			*s = symbol.URLPath
		}
		for field, value := range v.Fields() {
			if field.IsExported() && !slices.Contains(local, v.Type().Name()+"."+field.Name) {
				fill(value, depth)
			}
		}
	}
}

// unsealed drops from a term what reading adds.
func unsealed(t *Term) *Term {
	t.shape, t.id, t.size, t.has, t.params = 0, 0, 0, 0, 0
	for _, arg := range t.Args {
		unsealed(arg)
	}
	if t.Body != nil {
		t.Body.Map(unsealed)
	}
	return t
}

func TestCodecKeepsEveryField(t *testing.T) {
	var want Summary
	fill(reflect.ValueOf(&want).Elem(), 2)
	var c codec
	c.summary(&want)

	got := Unmarshal(c.data)
	if got == nil {
		t.Fatal("the summary cannot be read")
	}
	if got.Map(unsealed); !reflect.DeepEqual(got, &want) {
		t.Errorf("got\n%#v\nwant\n%#v", *got.Results[0], *want.Results[0])
	}
	for size := range len(c.data) {
		if Unmarshal(c.data[:size]) != nil {
			t.Errorf("%d of %d bytes give a summary", size, len(c.data))
		}
	}
}

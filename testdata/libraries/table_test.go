package libraries

import (
	"errors"
	"fmt"
	"go/types"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/internal/shorthand"
)

const (
	repository = "../.."
	table      = repository + "/analyzer/internal/dataflow/contract/libraries.txt"
	untested   = "# The libraries from here on are too large"
)

func TestTableNamesRealSymbols(t *testing.T) {
	text, err := os.ReadFile(table)
	if err != nil {
		t.Fatal(err)
	}
	tested, _, _ := strings.Cut(string(text), untested)
	libraries := loadLibraries(t)
	rows := shorthand.Rows(tested)
	for _, row := range rows {
		if err := libraries.check(row); err != nil {
			t.Error(err)
		}
	}
	if len(rows) == 0 {
		t.Error("the table is empty")
	}
}

func TestMistakenRowsAreNoticed(t *testing.T) {
	const resty = "github.com/go-resty/resty"
	libraries := loadLibraries(t)
	for row, want := range map[string]string{
		resty + ".Request.SetPathParm arg1=raw":                  "no such symbol",
		resty + ".Request.SetPathParam arg2=raw":                 "no slot arg2",
		resty + ".Request.SetPathParam field=raw":                "no slot field",
		resty + ".Response.StatusCode result=raw":                "holds no text",
		resty + ".Request.Get arg0=raw if " + resty + ".Nothing": "never holds",
		resty + ".Request.Get arg0=raw if example.com/nothing":   "never holds",
		"github.com/gin-gonic/gin.Engine.BasePath result=raw":    "no such symbol", // promoted from RouterGroup
	} {
		if err := libraries.check(row); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", row, err, want)
		}
	}
}

// An index maps the table's name of a package to its major versions.
type index map[string][]*types.Package

var majorVersion = regexp.MustCompile(`/v\d+(/|$)`)

// loadLibraries indexes everything that the programs and the listed package import.
func loadLibraries(t *testing.T) index {
	t.Helper()
	mode := packages.NeedName | packages.NeedImports | packages.NeedTypes
	importers, err := packages.Load(&packages.Config{Mode: packages.NeedImports}, "./programs/...", "./listed")
	if err != nil {
		t.Fatal(err)
	}
	var paths []string
	for _, importer := range importers {
		for path := range importer.Imports {
			paths = append(paths, path)
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: mode}, paths...)
	if err != nil {
		t.Fatal(err)
	}
	if packages.PrintErrors(loaded) > 0 {
		t.Fatal("the libraries do not load")
	}
	libraries := index{}
	for _, pkg := range loaded {
		name := majorVersion.ReplaceAllString(strings.Replace(pkg.PkgPath, "resty.dev", "github.com/go-resty/resty", 1), "$1")
		libraries[name] = append(libraries[name], pkg.Types)
	}
	return libraries
}

// check requires that some major version has the row's symbol with all its slots.
func (x index) check(row string) error {
	row, condition, conditional := strings.Cut(row, " if ")
	if conditional && x[condition] == nil && x.lookup(condition) == nil {
		return fmt.Errorf("the condition %s never holds", condition)
	}
	fields := strings.Fields(row)
	err := errors.New("no such symbol")
	for _, object := range x.lookup(fields[0]) {
		if err = checkSlots(object, fields[1:]); err == nil {
			return nil
		}
	}
	return fmt.Errorf("%s: %w", fields[0], err)
}

// lookup returns the symbol's object in each major version that declares it.
func (x index) lookup(symbol string) []types.Object {
	dir, rest := path.Split(symbol)
	base, name, _ := strings.Cut(rest, ".")
	name, member, isMember := strings.Cut(name, ".")
	var objects []types.Object
	for _, pkg := range x[dir+base] {
		object := pkg.Scope().Lookup(name)
		if object != nil && isMember {
			object = declaredMember(object, member)
		}
		if object != nil {
			objects = append(objects, object)
		}
	}
	return objects
}

// declaredMember returns a field or method, unless the type has it only by embedding.
func declaredMember(owner types.Object, name string) types.Object {
	member, steps, _ := types.LookupFieldOrMethod(owner.Type(), true, owner.Pkg(), name)
	if len(steps) != 1 {
		return nil
	}
	if method, ok := member.(*types.Func); ok {
		receiver := method.Signature().Recv().Type()
		if types.IsInterface(receiver) && receiver != owner.Type() {
			return nil
		}
	}
	return member
}

func checkSlots(object types.Object, assignments []string) error {
	for _, assignment := range assignments {
		slot, _, _ := strings.Cut(assignment, "=")
		typ := slotTypes(object)[slot]
		if typ == nil {
			return fmt.Errorf("no slot %s", slot)
		}
		if !holdsText(typ) {
			return fmt.Errorf("%s is a %s, which holds no text", slot, typ)
		}
	}
	return nil
}

func slotTypes(object types.Object) map[string]types.Type {
	function, ok := object.(*types.Func)
	if !ok {
		return map[string]types.Type{"field": object.Type(), "read": object.Type(), "write": object.Type()}
	}
	slots := map[string]types.Type{}
	for prefix, tuple := range map[string]*types.Tuple{"arg": function.Signature().Params(), "result": function.Signature().Results()} {
		for i := range tuple.Len() {
			slots[prefix+strconv.Itoa(i)] = tuple.At(i).Type()
		}
	}
	slots["result"] = slots["result0"]
	return slots
}

func holdsText(typ types.Type) bool {
	switch typ := typ.Underlying().(type) {
	case *types.Basic:
		return typ.Kind() == types.String || typ.Kind() == types.Byte
	case *types.Interface:
		return typ.NumMethods() == 0 // any, or the constraint of a generic getter
	case interface{ Elem() types.Type }:
		return holdsText(typ.Elem())
	}
	return false
}

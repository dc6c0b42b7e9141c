package vettool

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

func TestReachableFrom(t *testing.T) {
	// An importer can call the methods named Yes..., and none named No....
	const source = `package p
type result struct{ private; hidden hidden }
type private struct{}
type hidden struct{}
type key struct{}
type argument struct{}
type callback struct{}
type box[T any] struct{ Value T; Next *box[T] }
type unused struct{}
type alias = key

func (result) YesResult()     {}
func (private) YesPromoted()  {}
func (hidden) NoField()       {}
func (key) YesKey()           {}
func (argument) YesArgument() {}
func (callback) YesCallback() {}
func (box[T]) YesGeneric()    {}
func (unused) NoUse()         {}

func New() []*result { return nil }
func Each(func(callback)) {}
var Table map[alias]chan box[argument]
var Value interface{ YesAbstract() }
var local unused
`
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "p.go", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	info := &types.Info{Defs: make(map[*ast.Ident]types.Object)}
	pkg, err := new(types.Config).Check("p", fset, []*ast.File{file}, info)
	if err != nil {
		t.Fatal(err)
	}
	reachable := reachableFrom(pkg)
	for id, object := range info.Defs {
		want := strings.HasPrefix(id.Name, "Yes")
		if (want || strings.HasPrefix(id.Name, "No")) && reachable[object] != want {
			t.Errorf("%s: reachable is %t, want %t", id.Name, !want, want)
		}
	}
}

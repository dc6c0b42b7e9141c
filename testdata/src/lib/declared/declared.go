// Package declared declares contracts in comments.
package declared

type Store interface {
	//urlencvet:contract name=raw:segment
	Fetch(name string)
}

type Route struct {
	//urlencvet:contract field=escaped:path
	Wire string
}

//urlencvet:contract result=raw:segment
func Param(r any) string { return lookup() }

var lookup func() string

func Unlisted(s string) {}

func NewRouter() {}

func Var() string { return lookup() }

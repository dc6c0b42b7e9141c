// Package web builds a router, whose options its importers may still change.
package web

import "lib/declared"

func Param() string {
	declared.NewRouter()
	return declared.Var()
}

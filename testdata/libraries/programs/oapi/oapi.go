// Package oapi calls oapi-codegen's runtime as generated code does.
package oapi

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/oapi-codegen/runtime"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return getItem(url.PathEscape(value)) // want double-escape
}

func Sound(value string) (string, error) {
	return getItem(value)
}

func SoundBind(value string) (string, error) {
	segment := strings.TrimPrefix(wire.Request(value).URL.EscapedPath(), "/items/")
	var name string
	err := runtime.BindStyledParameterWithLocation("simple", false, "name", runtime.ParamLocationPath, segment, &name)
	return name, err
}

func getItem(name string) (string, error) {
	segment, err := runtime.StyleParamWithLocation("simple", false, "name", runtime.ParamLocationPath, name)
	if err != nil {
		return "", err
	}
	return wire.Segment(func(base string) error {
		resp, err := http.Get(fmt.Sprintf("%s/items/%s", base, segment))
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}

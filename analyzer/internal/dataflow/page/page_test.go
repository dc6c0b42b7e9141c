package page_test

import (
	"html/template"
	"strings"
	"testing"
)

// The model rests on these.
func TestWhatHTMLTemplateEscapes(t *testing.T) {
	for action, want := range map[string]string{
		"/{{.}}":               "/a%20b#c?d%41",
		"/?q={{.}}":            "/?q=a%20b%23c%3fd%2541",
		"/?q={{. | urlquery}}": "/?q=a&#43;b%23c%3Fd%2541",
		"/{{. | urlquery}}":    "/a&#43;b%23c%3Fd%2541",
		"/?q={{urlquery .}}":   "/?q=a&#43;b%23c%3Fd%2541",
	} {
		var got strings.Builder
		err := template.Must(template.New("").Parse(`<a href="`+action+`">`)).Execute(&got, "a b#c?d%41")
		if want = `<a href="` + want + `">`; err != nil || got.String() != want {
			t.Errorf("%s writes %s (error %v), want %s", action, &got, err, want)
		}
	}
}

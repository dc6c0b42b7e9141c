package analyzer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
)

func TestNoPasswordIsQuoted(t *testing.T) {
	for _, body := range []string{
		`url.Parse("https://app:" + url.QueryEscape("hunter two") + "@h/")`,
		`url.UserPassword("app", "hunter%40two")`,
		`url.UserPassword("app", url.QueryEscape("hunter/two"))`,
		`url.Parse("https://app:hunter%zz@h/")`,
		`http.Get("https://h/?password=hunter two")`,
		`http.Get("https://h/?client_secret=" + url.PathEscape("hunter&two"))`,
		`http.PostForm("https://h/", url.Values{"pwd": {url.QueryEscape("hunter/two")}})`,
		`http.Get(url.QueryEscape("https://app:hunter@h/" + s))`,
		`http.Get("https://a:hunter@h/?q=" + r.FormValue("q"))`,
		`http.Redirect(nil, r, "https://a:hunter@h" + r.URL.Path, 302)`,
		`http.Get(fmt.Sprintf("https://app:hunter%40two@%s/", s))`,
		`sql.Open("mysql", "app:" + url.QueryEscape("hunter#two") + "@tcp(h)/db")`,
		`sql.Open("postgres", "host=h password=" + url.QueryEscape("hunter#two"))`,
		`e := url.QueryEscape("hunter two"); http.Get("https://h/" + e); url.Parse("db://app:" + e + "@h/"); log.Print(e)`,
		`url.Parse("db://app:" + url.QueryEscape(s + "hunter") + "@h/")`,
	} {
		result := snippet.Load(t, "func F(s string, r *http.Request) { "+body+" }").AskWhy().Run(analyzer.Analyzer)
		if len(result.Findings) == 0 {
			t.Errorf("%s is not reported", body)
		}
		shown := fmt.Sprint(result.Findings)
		for _, e := range result.Explanations {
			shown += fmt.Sprint(e, e.Steps)
		}
		if strings.Contains(shown, "hunter") || strings.Contains(shown, "two") {
			t.Errorf("%s gives %s", body, shown)
		}
	}
}

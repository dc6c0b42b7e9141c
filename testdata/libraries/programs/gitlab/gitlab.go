// Package gitlab calls a client that the table does not list, and that fills URL.Path by decoding what it sends as RawPath.
package gitlab

import (
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/xanzy/go-gitlab"
)

func Faulty(value string) (string, error) {
	return getProject(url.PathEscape(value)) // want double-escape
}

func Sound(value string) (string, error) {
	return getProject(value)
}

// A recorder keeps the name of the project that it is asked for.
type recorder struct{ project string }

func (r *recorder) RoundTrip(req *http.Request) (*http.Response, error) {
	sent, err := url.Parse(req.URL.String())
	if err != nil {
		return nil, err
	}
	r.project = strings.TrimPrefix(sent.Path, "/api/v4/projects/")
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader("{}"))}, nil
}

func getProject(name string) (string, error) {
	seen := new(recorder)
	client, err := gitlab.NewClient("token", gitlab.WithBaseURL("http://localhost"), gitlab.WithHTTPClient(&http.Client{Transport: seen}))
	if err != nil {
		return "", err
	}
	_, _, err = client.Projects.GetProject(name, nil)
	return seen.project, err
}

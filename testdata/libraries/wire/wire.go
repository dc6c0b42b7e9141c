// Package wire is the far end of the test programs: a correct client for those
// that serve, and a correct server for those that send.
package wire

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"strings"
)

// Request carries value twice: as the segment after /items/ and as the parameter q.
func Request(value string) *http.Request {
	return httptest.NewRequest(http.MethodGet, "/items/"+url.PathEscape(value)+"?q="+url.QueryEscape(value), nil)
}

// Serve hands Request(value) to a router.
func Serve(router http.Handler, value string) {
	router.ServeHTTP(httptest.NewRecorder(), Request(value))
}

// A Sender makes one request to the server at base.
type Sender func(base string) error

// Segment returns the last segment of the path that send asks for.
func Segment(send Sender) (string, error) {
	return receive(send, func(r *http.Request) (string, error) {
		return url.PathUnescape(path.Base(r.URL.EscapedPath()))
	})
}

// Param returns a query or form parameter of send's request.
func Param(name string, send Sender) (string, error) {
	return receive(send, func(r *http.Request) (string, error) {
		err := r.ParseForm()
		return r.Form.Get(name), err
	})
}

// CopySource returns the key of the object that send asks S3 to copy. Servers
// disagree on whether a plus is a space there, so a header with one is an error.
func CopySource(send Sender) (string, error) {
	return receive(send, func(r *http.Request) (string, error) {
		_, key, _ := strings.Cut(r.Header.Get("X-Amz-Copy-Source"), "/")
		if strings.Contains(key, "+") {
			return "", fmt.Errorf("ambiguous plus in %s", key)
		}
		return url.PathUnescape(key)
	})
}

// Tag returns a tag of the object that send gives to S3.
func Tag(name string, send Sender) (string, error) {
	return receive(send, func(r *http.Request) (string, error) {
		tags, err := url.ParseQuery(r.Header.Get("X-Amz-Tagging"))
		return tags.Get(name), err
	})
}

// receive runs send against a loopback server and returns what read finds in the request.
func receive(send Sender, read func(*http.Request) (string, error)) (string, error) {
	got, readErr := "", errors.New("no request arrived")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		got, readErr = read(r)
		answer(w, r)
	}))
	sendErr := send(server.URL)
	server.Close()
	return got, errors.Join(sendErr, readErr)
}

// answer writes the least that every client accepts as success.
func answer(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("X-Amz-Copy-Source") != "" {
		io.WriteString(w, "<CopyObjectResult></CopyObjectResult>")
		return
	}
	w.Header().Set("Content-Type", "application/json")
	io.WriteString(w, `{"access_token": "token"}`)
}

package main

import (
	"bufio"
	"bytes"
	"errors"
	"mime"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
)

// A reader gets the value back from a program's result, as its receiver would.
type reader func(result any) (string, error)

var (
	segment = onServer(func(r *http.Request) string {
		if !route(r) || !strings.HasSuffix(r.Pattern, "/tags") {
			return ""
		}
		return r.PathValue("id")
	})
	// URL.Path holds any number of segments, so there a slash is no loss.
	subpath = onServer(func(r *http.Request) string {
		return strings.TrimSuffix(strings.TrimPrefix(r.URL.Path, "/items/"), "/tags")
	})
	queryValue = onServer(func(r *http.Request) string { return r.URL.Query().Get("q") })
	formValue  = onServer(func(r *http.Request) string { return r.PostFormValue("q") })
	queryKey   = onServer(func(r *http.Request) string {
		for key, values := range r.URL.Query() {
			if values[0] == "on" {
				return key
			}
		}
		return ""
	})

	userName = onClient(func(u *url.URL) string { return u.User.Username() })
	password = onClient(func(u *url.URL) string { p, _ := u.User.Password(); return p })
	fragment = onClient(func(u *url.URL) string { return u.Fragment })
)

// libpqPassword ends the password at the first "@", as libpq and pgx do.
func libpqPassword(result any) (string, error) {
	if strings.Count(result.(string), "@") > 1 {
		return "", errors.New("the rest of the password is taken for the host")
	}
	return password(result)
}

func itself(result any) (string, error) { return result.(string), nil }

func fileName(result any) (string, error) {
	_, params, err := mime.ParseMediaType(result.(http.Header).Get("Content-Disposition"))
	return params["filename"], err
}

// onClient reads a part of the URL that stays out of the request line.
func onClient(get func(*url.URL) string) reader {
	return func(result any) (string, error) {
		req, err := outgoing(result)
		if err != nil {
			return "", err
		}
		return get(req.URL), nil
	}
}

// onServer reads from the request after its trip over the wire.
func onServer(get func(*http.Request) string) reader {
	return func(result any) (string, error) {
		req, err := outgoing(result)
		if err != nil {
			return "", err
		}
		var wire bytes.Buffer
		if err := req.Write(&wire); err != nil {
			return "", err
		}
		r, err := http.ReadRequest(bufio.NewReaderSize(&wire, wire.Len()))
		if err != nil {
			return "", err
		}
		return get(r), nil
	}
}

var base = &url.URL{Scheme: "https", Host: "api.example"}

// outgoing returns the request that a client makes for a result: a request, a
// reference to follow, or the header of a redirect.
func outgoing(result any) (*http.Request, error) {
	switch result := result.(type) {
	case *http.Request:
		return result, nil
	case http.Header:
		return outgoing(result.Get("Location"))
	case string:
		u, err := base.Parse(result)
		if err != nil {
			return nil, err
		}
		return http.NewRequest("GET", u.String(), nil)
	}
	return nil, errors.New("the result is no request")
}

// countSegments counts the segments of the path that would be sent.
func countSegments(result any) (n int, ok bool) {
	req, err := outgoing(result)
	if err != nil {
		return 0, false
	}
	return strings.Count(req.URL.EscapedPath(), "/"), true
}

var mux = func() *http.ServeMux {
	mux := http.NewServeMux()
	for _, pattern := range []string{"/items/{id}", "/items/{id}/tags", "/search"} {
		mux.HandleFunc(pattern, func(http.ResponseWriter, *http.Request) {})
	}
	return mux
}()

// route lets ServeMux fill in the path values, and reports whether a handler got r.
func route(r *http.Request) bool {
	w := httptest.NewRecorder()
	mux.ServeHTTP(w, r)
	return w.Code == http.StatusOK
}

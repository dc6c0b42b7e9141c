module github.com/urlencvet/urlencvet

go 1.26.0

require (
	github.com/bmatcuk/doublestar/v4 v4.10.7
	github.com/golangci/plugin-module-register v0.1.2
	github.com/rogpeppe/go-internal v1.16.0
	github.com/sourcegraph/go-diff v0.10.0
	golang.org/x/mod v0.44.0
	golang.org/x/net v0.65.0
	golang.org/x/sync v0.25.0
	golang.org/x/term v0.49.0
	golang.org/x/text v0.45.0
	golang.org/x/tools v0.54.0
)

require golang.org/x/sys v0.51.0 // indirect

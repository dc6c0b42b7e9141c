module github.com/urlencvet/urlencvet

go 1.26.0

require (
	golang.org/x/net v0.65.0
	golang.org/x/term v0.49.0
	golang.org/x/tools v0.54.0
)

require (
	golang.org/x/mod v0.44.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.45.0 // indirect
)

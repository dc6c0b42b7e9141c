module github.com/urlencvet/urlencvet

go 1.26.0

require (
	golang.org/x/net v0.65.0 // indirect
	golang.org/x/tools v0.54.0 // indirect
)

module github.com/urlencvet/urlencvet/testdata/bench

go 1.26.0

replace github.com/urlencvet/urlencvet => ../..

require (
	github.com/urlencvet/urlencvet v0.0.0-00010101000000-000000000000
	github.com/valyala/fasthttp v1.80.0
)

require (
	github.com/klauspost/compress v1.20.4 // indirect
	github.com/molecule-man/go-brrr v1.3.1 // indirect
	github.com/valyala/bytebufferpool v1.0.0 // indirect
)

module github.com/urlencvet/urlencvet/testdata/working

go 1.26.0

version: 2
project_name: urlencvet

builds:
  - main: ./cmd/urlencvet
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/urlencvet/urlencvet/cmd/urlencvet/internal/cli.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, CHANGELOG.md, docs/*.md]

checksum:
  name_template: checksums.txt

# CHANGELOG.md says what users need to know, and commit subjects do not.
changelog:
  disable: true

release:
  draft: true

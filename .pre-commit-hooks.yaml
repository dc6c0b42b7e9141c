# The hooks check every package: an edit can cause a finding in another,
# and the cache makes the untouched ones cheap.
# They run for any text file, since an embedded template may have any name.
- id: urlencvet
  name: urlencvet
  description: Find URL percent-encoding bugs in Go code.
  entry: urlencvet
  language: golang
  types: [text]
  pass_filenames: false

- id: urlencvet-fix
  name: urlencvet -fix
  description: Fix URL percent-encoding bugs in the files of a commit, and report those that are left.
  entry: urlencvet -fix -edit-only
  language: golang
  types: [text]
  require_serial: true

- id: urlencvet-audit
  name: urlencvet audit
  description: List the values that new lines put into a URL unescaped.
  entry: urlencvet audit -since HEAD
  language: golang
  types: [text]
  pass_filenames: false

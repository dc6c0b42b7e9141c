# File names are not passed: an edit can cause a finding in another package,
# and the cache makes the untouched packages cheap.
- id: urlencvet
  name: urlencvet
  description: Find URL percent-encoding bugs in Go code.
  entry: urlencvet
  language: golang
  files: (\.go|(^|/)go\.(mod|work))$
  pass_filenames: false

- id: urlencvet-fix
  name: urlencvet -fix
  description: Fix URL percent-encoding bugs in Go code, and report those that have no safe fix.
  entry: urlencvet -fix
  language: golang
  files: (\.go|(^|/)go\.(mod|work))$
  pass_filenames: false

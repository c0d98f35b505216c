# Compiles Go's standard library, but for networking and calls into C, and lists where each part is.
set -e
go env GOTOOLDIR >tools
go list std >all
go list -deps -export -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' $(
  grep -Ev '(^|/)(internal|vendor)(/|$)|^(net|mime|expvar|plugin|archive/tar|log/syslog|os/user|crypto/(tls|x509)|runtime/(cgo|race))' all
) >packages

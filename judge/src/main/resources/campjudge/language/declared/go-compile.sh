# Arguments: the prepared folder, the program, then flags and sources. Unlike "go build", these two
# tools need no cache that they can write to, and never fetch a module or run a C compiler.
set -e
read -r tools <"$0/tools"
program=$1
shift
"$tools/compile" -p main -complete -pack -trimpath "$PWD" -importcfg "$0/packages" -o .main.a "$@"
"$tools/link" -s -w -buildmode=exe -importcfg "$0/packages" -o "$program" .main.a

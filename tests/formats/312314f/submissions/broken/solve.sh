echo "no such board" >&2; exit 3

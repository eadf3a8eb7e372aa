#!/usr/bin/env bash
# Reports download sizes, Go benchmarks and frame times. Call it through `make bench`, which builds the site.
source "$(dirname "$0")/common.sh"

status=0

echo "== Download sizes"
go test -v -run '^TestDownloadBudgets$' ./web || status=1

echo "== Go benchmarks (x-baseline is times as fast as the plain recursive count, timed in the same run)"
go test -run '^$' -bench . -benchmem ./... || status=1

echo "== Counting and ranking as WebAssembly"
if have node; then
	GOOS=js GOARCH=wasm go test -exec="$(go env GOROOT)/lib/wasm/go_js_wasm_exec" \
		-run '^$' -bench . ./solver/internal/quadrant || status=1
	GOOS=js GOARCH=wasm go test -exec="$(go env GOROOT)/lib/wasm/go_js_wasm_exec" \
		-run '^$' -bench 'Jump16|First32' ./solver || status=1
else
	skip "the WebAssembly benchmark: Node.js is needed"
fi

echo "== Frames, the first move, the start and the waits of Solutions"
if browser_ready "the browser benchmarks"; then
	node web/bench/frames.js || status=1
	node web/bench/first-move.js || status=1
	node web/bench/start.js || status=1
	node web/bench/solutions.js || status=1
fi

report_skipped
exit $status

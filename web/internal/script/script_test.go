package script

import (
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"
)

func modules(sources map[string]string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, source := range sources {
		fsys["src/"+name] = &fstest.MapFile{Data: []byte(source)}
	}
	return fsys
}

func TestJoinedScriptRuns(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil {
		t.Skip("running a script needs Node.js")
	}
	joined, err := Join(modules(map[string]string{
		"page.js": `import {
  later, // why not
  Piece,
} from "./parts/piece.js";
import { next } from "./counter.js";
const own = "page";
console.log(own, new Piece().id, next(), typeof $first);
eval("{{script:worker.js}}");
later().then(console.log);`,
		"parts/piece.js": `import { next, $first } from "../counter.js";
const own = "piece";
export class Piece { id = next() + $first; }
export async function later() { return own; }`,
		"counter.js": "let own = 0;\nexport const $first = 10;\nexport function next() { return ++own; } // no newline",
		"worker.js":  "import { next } from \"./counter.js\";\nconsole.log(`</script>\\\\ 后 ${next()}`);",
	}), "src/page.js", `console.log("prelude") // no newline`)
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), node, "-e",
		`require("vm").runInThisContext(require("fs").readFileSync(0, "utf8"))`)
	cmd.Stdin = strings.NewReader(joined)
	got, err := cmd.CombinedOutput()
	const want = "prelude\npage 11 2 undefined\nprelude\n</script>\\ 后 1\npiece\n"
	if err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q from\n%s", got, err, want, joined)
	}
}

var lookalikes = []string{
	`/** @type {import("./x.js").X} */`,
	"/*\nimport x from 'y';\n*/",
	`// export default "{{script:absent.js}}"`,
	`f("import x", 'export \' default');`,
	"f(`\nexport const a = ${{ b: `import ${c}` }.b} export *\n`);",
	"f(/import [/'\"`]/, a / b, \"/ export x\");",
	"function f() { return /`/; }",
	"f({ import: 1, export: 2 }.import, imported, $export);",
}

func TestLookalikesAreLeftAlone(t *testing.T) {
	for _, text := range lookalikes {
		joined, err := Join(modules(map[string]string{"a.js": text + "\nexport const real = 1;"}), "src/a.js", "")
		if want := text + "\nconst real = 1;\nreturn { real };"; err != nil || !strings.Contains(joined, want) {
			t.Errorf("got %q, %v; want it to hold %q", joined, err, want)
		}
	}
}

func TestCompactKeepsLiteralsAndLineBreaks(t *testing.T) {
	const source = "// top\n\n/**\n * doc\n */\n  let/* a */b = \"  // c\" // d\n\t" +
		"f(`\n  // e ${ g /* h */ }\n\n`, /[/*]  /) /*\n*/ i / j"
	const want = "let b = \"  // c\"\nf(`\n  // e ${ g }\n\n`, /[/*]  /)\ni / j\n"
	if got := Compact(source); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

var refusals = map[string]string{
	`import b from "./b.js";`:           "unsupported import",
	`import * as b from "./b.js";`:      "unsupported import",
	`import { b as c } from "./b.js";`:  "unsupported import",
	`import { b } from "b";`:            "unsupported import",
	`import "./b.js";`:                  "unsupported import",
	`const b = import("./b.js");`:       "unsupported import",
	`f(import.meta.url);`:               "unsupported import",
	`export default 1;`:                 "unsupported export",
	`export let b = 1;`:                 "unsupported export",
	`export { b };`:                     "unsupported export",
	`export const { b } = c;`:           "unsupported export",
	`export function* b() {}`:           "unsupported export",
	`export * from "./b.js";`:           "unsupported export",
	`import { c } from "./b.js";`:       "src/b.js does not export c",
	`import { c } from "./absent.js";`:  "open src/absent.js",
	`import { c } from "./a.js";`:       "cycle: src/a.js -> src/a.js",
	`const c = "{{script:absent.js}}";`: "open src/absent.js",
	`const self = "{{script:a.js}}";`:   "cycle: src/a.js -> src/a.js",
}

func TestRefusalsNameFileAndLine(t *testing.T) {
	for statement, reason := range refusals {
		_, err := Join(modules(map[string]string{
			"a.js": "import {\n  b,\n} from \"./b.js\";\n" + statement,
			"b.js": "export const b = 1;",
		}), "src/a.js", "")
		if want := "src/a.js:4: " + reason; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", statement, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, source := range lookalikes {
		f.Add(source)
	}
	for source := range refusals {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if compact := Compact(source); len(compact) > len(source)+1 {
			t.Errorf("compacting made it longer: %q", compact)
		}
		m, err := parse("a.js", source)
		switch {
		case err != nil:
			if !strings.HasPrefix(err.Error(), "a.js:") {
				t.Errorf("error %q names no place", err)
			}
		case strings.Count(m.body, "\n") != strings.Count(source, "\n"):
			t.Errorf("lines moved: %q", m.body)
		case len(m.imports)+len(m.exports) == 0 && m.body != source:
			t.Errorf("plain code changed: %q", m.body)
		}
	})
}

func TestScriptsAreASCII(t *testing.T) {
	joined, err := Join(fstest.MapFS{"a.js": {Data: []byte(`say("后😀");`)}}, "a.js", "")
	if want := `say("\u540e\ud83d\ude00");`; err != nil || !strings.Contains(joined, want) {
		t.Errorf("got %q, %v; want it to hold %s", joined, err, want)
	}
}

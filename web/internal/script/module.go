package script

import (
	"fmt"
	"path"
	"regexp"
	"strings"
)

const identifier = `[A-Za-z_$][\w$]*`

var (
	// moduleWord finds the two keywords, but not a property or a longer name spelled like them.
	moduleWord   = regexp.MustCompile(`(?:^|[^\w$.#])((?:im|ex)port)(?:$|[^\w$:])`)
	importForm   = regexp.MustCompile(`^import\s*\{\s*((?:` + identifier + `\s*,\s*)*` + identifier + `)\s*,?\s*\}\s*from\s*"( *)";`)
	exportForm   = regexp.MustCompile(`^export\s+((?:function|async\s+function|const|class)\s+(` + identifier + `))`)
	relativePath = regexp.MustCompile(`^\.\.?/[\w./-]+\.js$`)
	namePattern  = regexp.MustCompile(identifier)
)

// A module is an ES module taken apart.
type module struct {
	imports []dependency
	exports []string
	body    string // the source without its imports and export keywords, each line where it was
}

// A dependency is one import statement.
type dependency struct {
	file  string
	names []string
	line  int
}

func parse(file, source string) (module, error) {
	var m module
	var body strings.Builder
	code := mask(source)
	done := 0
	for {
		word := moduleWord.FindStringSubmatchIndex(code[done:])
		if word == nil {
			break
		}
		start := done + word[2]
		line := lineAt(source, start)
		body.WriteString(source[done:start])
		statement, masked := source[start:], code[start:]

		if strings.HasPrefix(masked, "export") {
			form := exportForm.FindStringSubmatchIndex(masked)
			if form == nil {
				return module{}, fmt.Errorf("%s:%d: unsupported export: write export function, "+
					"export async function, export const or export class, then a name", file, line)
			}
			m.exports = append(m.exports, masked[form[4]:form[5]])
			done = start + form[2]
		} else {
			form := importForm.FindStringSubmatchIndex(masked)
			if form == nil || !relativePath.MatchString(statement[form[4]:form[5]]) {
				return module{}, fmt.Errorf(`%s:%d: unsupported import: write import { a, b } from "./name.js";`, file, line)
			}
			m.imports = append(m.imports, dependency{
				file:  path.Join(path.Dir(file), statement[form[4]:form[5]]),
				names: namePattern.FindAllString(masked[form[2]:form[3]], -1),
				line:  line,
			})
			done = start + form[1]
		}
		body.WriteString(strings.Repeat("\n", strings.Count(source[start:done], "\n")))
	}
	m.body = body.String() + source[done:]
	return m, nil
}

func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:offset], "\n")
}

// Package script joins ES modules into one classic script, which unlike a module also runs from
// file:// and in a sandboxed frame.
//
// It understands these forms, and refuses any other import or export and any cycle:
//
//	import { a, b } from "./name.js";
//	export function name
//	export async function name
//	export const name
//	export class name
//
// The string literal "{{script:name.js}}" becomes a string that holds the whole script of that
// entry module, found beside the first. A classic script has no top-level await.
package script

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

var nestedScript = regexp.MustCompile(`"\{\{script:([^"{}\n]*)\}\}"`)

// Join returns prelude followed by the module entry and all that it imports, each in its own scope.
// Nested scripts start with prelude too.
func Join(fsys fs.FS, entry, prelude string) (string, error) {
	joined, err := join(fsys, entry, prelude, nil)
	return toASCII(joined), err
}

// toASCII escapes other characters, since a browser reads a script in the encoding of whichever page loads it.
func toASCII(source string) string {
	var ascii strings.Builder
	for _, unit := range utf16.Encode([]rune(source)) {
		if unit < utf8.RuneSelf {
			ascii.WriteByte(byte(unit))
		} else {
			fmt.Fprintf(&ascii, `\u%04x`, unit)
		}
	}
	return ascii.String()
}

// A joiner writes one script.
type joiner struct {
	fsys    fs.FS
	dir     string // where entry modules are
	prelude string
	joined  map[string]scope
	out     strings.Builder
}

// A scope is a module that has been written.
type scope struct {
	variable string // holds the exports
	exports  []string
}

func join(fsys fs.FS, entry, prelude string, chain []string) (string, error) {
	j := &joiner{fsys: fsys, dir: path.Dir(entry), prelude: prelude, joined: map[string]scope{}}
	if _, err := j.add(entry, chain); err != nil {
		return "", err
	}
	return prelude + "\n;(() => {\n\"use strict\";\n" + j.out.String() + "})();\n", nil
}

// add writes file after the modules it imports. chain lists the files that led to it.
func (j *joiner) add(file string, chain []string) (scope, error) {
	if s, ok := j.joined[file]; ok {
		return s, nil
	}
	if slices.Contains(chain, file) {
		return scope{}, fmt.Errorf("cycle: %s -> %s", strings.Join(chain, " -> "), file)
	}
	chain = append(slices.Clip(chain), file)

	source, err := fs.ReadFile(j.fsys, file)
	if err != nil {
		return scope{}, err
	}
	m, err := parse(file, string(source))
	if err != nil {
		return scope{}, err
	}
	var bindings strings.Builder
	for _, dep := range m.imports {
		from, err := j.add(dep.file, chain)
		if err != nil {
			return scope{}, fmt.Errorf("%s:%d: %w", file, dep.line, err)
		}
		for _, name := range dep.names {
			if !slices.Contains(from.exports, name) {
				return scope{}, fmt.Errorf("%s:%d: %s does not export %s", file, dep.line, dep.file, name)
			}
		}
		fmt.Fprintf(&bindings, "const { %s } = %s;\n", strings.Join(dep.names, ", "), from.variable)
	}
	body, err := j.nest(file, m.body, chain)
	if err != nil {
		return scope{}, err
	}

	s := scope{variable: fmt.Sprintf("$module%d", len(j.joined)), exports: m.exports}
	j.joined[file] = s
	fmt.Fprintf(&j.out, "\n// %s\nconst %s = (() => {\n%s%s\nreturn { %s };\n})();\n",
		file, s.variable, bindings.String(), strings.TrimSpace(body), strings.Join(s.exports, ", "))
	return s, nil
}

// nest replaces each "{{script:name.js}}" in the body of file.
func (j *joiner) nest(file, body string, chain []string) (string, error) {
	var out strings.Builder
	code := mask(body)
	done := 0
	for _, at := range nestedScript.FindAllStringSubmatchIndex(body, -1) {
		if code[at[0]] != '"' {
			continue // in a comment or a longer literal
		}
		nested, err := join(j.fsys, path.Join(j.dir, body[at[2]:at[3]]), j.prelude, chain)
		if err != nil {
			return "", fmt.Errorf("%s:%d: %w", file, lineAt(body, at[0]), err)
		}
		literal, err := json.Marshal(nested)
		if err != nil {
			return "", err
		}
		out.WriteString(body[done:at[0]])
		out.Write(literal)
		done = at[1]
	}
	return out.String() + body[done:], nil
}

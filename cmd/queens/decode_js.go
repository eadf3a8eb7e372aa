package main

import (
	"errors"
	"strings"
	"unicode/utf8"
)

// decode takes only UTF-8, because package notation leaves its tables out of WebAssembly.
func decode(data []byte) (text, encoding string, err error) {
	if !utf8.Valid(data) {
		return "", "", errors.New("it is not text in UTF-8")
	}
	return strings.TrimPrefix(string(data), "\uFEFF"), "UTF-8", nil
}

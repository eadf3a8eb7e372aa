//go:build !js

package notation

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

// Decode returns the text of a file, without a byte order mark, and the name
// of its encoding: "UTF-8", "UTF-16" or "GBK". Data that is none of them gives
// an *Error with the line at fault. Decode is not built for GOOS=js, where
// TextDecoder does the job without the tables.
func Decode(data []byte) (text, name string, err error) {
	switch order, wide := utf16Order(data); {
	case wide:
		text, name = decodeWith(unicode.UTF16(order, unicode.UseBOM), data), "UTF-16"
	case utf8.Valid(data) || bytes.HasPrefix(data, []byte(byteOrderMark)):
		text, name = string(data), "UTF-8"
	default:
		text, name = decodeWith(simplifiedchinese.GB18030, data), "GBK"
	}
	bad := strings.IndexByte(text, 0)
	if bad < 0 && (name != "UTF-8" || !utf8.ValidString(text)) {
		bad = strings.IndexRune(text, utf8.RuneError)
	}
	if bad >= 0 {
		return "", "", &Error{Line: 1 + strings.Count(text[:bad], "\n"), Fault: BadEncoding}
	}
	return strings.TrimPrefix(text, byteOrderMark), name, nil
}

const byteOrderMark = "\uFEFF"

// decodeWith puts U+FFFD for whatever it cannot decode.
func decodeWith(e encoding.Encoding, data []byte) string {
	text, err := e.NewDecoder().Bytes(data)
	if err != nil {
		return string(utf8.RuneError)
	}
	return string(text)
}

// utf16Order recognises UTF-16 by its mark or else by its zero bytes, which
// the other encodings lack, and which are the high halves of ASCII characters.
func utf16Order(data []byte) (order unicode.Endianness, ok bool) {
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF}) {
		return unicode.LittleEndian, true // the decoder obeys the mark
	}
	var ascii, lineEnds [2]int // by the place of the zero
	sample := data[:min(len(data), 4096)]
	for i := 0; i+1 < len(sample); i += 2 {
		for half := range 2 {
			if other := sample[i+1-half]; sample[i+half] == 0 && other >= '\t' && other < utf8.RuneSelf {
				if ascii[half]++; other == '\n' {
					lineEnds[half]++
				}
			}
		}
	}
	ok = len(data)%2 == 0 && 40*max(ascii[0], ascii[1]) > len(sample)
	// A full-width space is a "0" in the other order, so the ends of lines count first.
	if cmp.Or(lineEnds[0]-lineEnds[1], ascii[0]-ascii[1]) > 0 {
		return unicode.BigEndian, ok
	}
	return unicode.LittleEndian, ok
}

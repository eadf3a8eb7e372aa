package raster

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
)

// PNG returns an opaque picture as a PNG file. It stands in for image/png, whose decoder would come with it
// into the game's download.
func PNG(picture *image.RGBA) []byte {
	const (
		eightBitRGB = "\x08\x02\x00\x00\x00"
		filterUp    = 2 // each byte is stored as its difference from the one above
	)
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	var pixels bytes.Buffer
	packer := zlib.NewWriter(&pixels)
	above, line := make([]byte, 4*width), make([]byte, 0, 1+3*width)
	for y := range height {
		row := picture.Pix[y*picture.Stride:][:4*width]
		line = append(line[:0], filterUp)
		for i := 0; i < len(row); i += 4 {
			line = append(line, row[i]-above[i], row[i+1]-above[i+1], row[i+2]-above[i+2])
		}
		_, _ = packer.Write(line) // a buffer never fails
		above = row
	}
	_ = packer.Close()

	file, put := []byte("\x89PNG\r\n\x1a\n"), binary.BigEndian.AppendUint32
	chunk := func(kind string, data []byte) {
		file = put(file, uint32(len(data)))
		start := len(file)
		file = append(append(file, kind...), data...)
		file = put(file, crc32.ChecksumIEEE(file[start:]))
	}
	chunk("IHDR", append(put(put(nil, uint32(width)), uint32(height)), eightBitRGB...))
	chunk("IDAT", pixels.Bytes())
	chunk("IEND", nil)
	return file
}

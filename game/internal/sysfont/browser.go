//go:build js

package sysfont

import (
	"image"
	"math"
	"strconv"
	"syscall/js"
)

// Glyph returns the mask of a character that starts shift pixels to the right of the origin, on the baseline,
// or nil if it cannot be drawn.
func Glyph(r rune, size, shift float64) *image.Alpha {
	em := int(math.Ceil(size)) + 1
	mask := image.NewAlpha(image.Rect(0, -em, em, em/2))
	width, height := mask.Rect.Dx(), mask.Rect.Dy()
	canvas := js.Global().Get("document").Call("createElement", "canvas")
	canvas.Set("width", width)
	canvas.Set("height", height)
	pen := canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	if !pen.Truthy() {
		return nil
	}
	pen.Set("font", strconv.Itoa(int(math.Round(size)))+"px sans-serif")
	pen.Set("textAlign", "center")
	pen.Call("fillText", string(r), shift+size/2, em, size)

	pixels := make([]byte, 4*len(mask.Pix))
	js.CopyBytesToGo(pixels, pen.Call("getImageData", 0, 0, width, height).Get("data"))
	for i := range mask.Pix {
		// Darkness counts as ink, so that white and black emoji still differ in one colour.
		green, alpha := int(pixels[4*i+1]), int(pixels[4*i+3])
		mask.Pix[i] = uint8(alpha * (255 - green*3/4) / 255)
	}
	return mask
}

// Package picture makes an uploaded image fit for a map or a card: upright, of a sensible size, and with
// nothing left of it but its pixels.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	_ "image/png" // a format that may be uploaded

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // likewise

	"github.com/emberwood/emberwood/internal/game"
)

// Limits on an upload, and the longest side that is kept of it.
const (
	MaxBytes  = 32 << 20
	MaxPixels = 64_000_000
	MaxSide   = 2400
)

// Type is what Prepare returns.
const Type = "image/jpeg"

var (
	formats   = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP}
	parchment = color.RGBA{R: 0xe6, G: 0xd5, B: 0xab, A: 0xff}
)

// Prepare re-encodes a PNG, JPEG or WebP. Anything else gives a *game.Refusal.
func Prepare(data []byte) ([]byte, error) { return prepare(data, MaxSide) }

func prepare(data []byte, side int) ([]byte, error) {
	// A small file can hold a vast image, so its header is read first.
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if _, known := formats[format]; err != nil || !known || config.Width < 1 || config.Height < 1 {
		return nil, game.Refuse(game.RuleInput, "no.not-picture")
	}
	if config.Width > MaxPixels/config.Height {
		return nil, game.Refuse(game.RuleSize, "no.picture-pixels", "Width", config.Width, "Height", config.Height, "Max", MaxPixels/1_000_000)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, game.Refuse(game.RuleInput, "no.picture-damaged")
	}
	var out bytes.Buffer
	err = jpeg.Encode(&out, upright(shrink(decoded, side), orientation(data, formats[format])), &jpeg.Options{Quality: 82})
	return out.Bytes(), err
}

// shrink also lays anything transparent on parchment.
func shrink(src image.Image, side int) *image.RGBA {
	size := src.Bounds().Size()
	if longest := max(size.X, size.Y); longest > side {
		size = image.Pt(max(1, size.X*side/longest), max(1, size.Y*side/longest))
	}
	dst := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(dst, dst.Rect, image.NewUniform(parchment), image.Point{}, draw.Src)
	draw.BiLinear.Scale(dst, dst.Rect, src, src.Bounds(), draw.Over, nil)
	return dst
}

// orientation is the EXIF tag, from 1 to 8. Metadata that cannot be read leaves the picture as it is.
func orientation(data []byte, format imagemeta.ImageFormat) (tag uint16) {
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: format, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(info imagemeta.TagInfo) bool { return info.Tag == "Orientation" },
		HandleTag: func(info imagemeta.TagInfo) error {
			tag, _ = info.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return tag
}

func upright(src *image.RGBA, orientation uint16) *image.RGBA {
	if orientation < 2 || orientation > 8 {
		return src
	}
	var (
		mirrorX   = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8
		mirrorY   = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7
		transpose = orientation >= 5
	)
	width, height := src.Rect.Dx(), src.Rect.Dy()
	dst := image.NewRGBA(src.Rect)
	if transpose {
		dst = image.NewRGBA(image.Rect(0, 0, height, width))
	}
	for y := range height {
		for x := range width {
			to := image.Pt(x, y)
			if mirrorX {
				to.X = width - 1 - x
			}
			if mirrorY {
				to.Y = height - 1 - y
			}
			if transpose {
				to.X, to.Y = to.Y, to.X
			}
			dst.SetRGBA(to.X, to.Y, src.RGBAAt(x, y))
		}
	}
	return dst
}

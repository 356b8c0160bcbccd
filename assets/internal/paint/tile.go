package paint

import (
	"hash/fnv"
	"image"
	"image/color"
	"math"

	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/render/draw"
)

// These widths are in texels, and all are powers of two.
const (
	tileSize  = draw.TextureSize
	blockSize = draw.BlockTexels
)

// blocksAcross is how many blocks a tile has each way.
const blocksAcross = tileSize / blockSize

// maxTone is how many steps a ramp has on each side of its own colour.
const maxTone = 7

// ramp is the tones of one colour, from -maxTone, which is darkest, to maxTone.
type ramp [2*maxTone + 1]color.NRGBA

// newRamp returns a ramp whose shadows lean to blue, and whose highlights lean to yellow.
func newRamp(middle colorful.Color) *ramp {
	var tones ramp
	lightness, greenToRed, blueToYellow := middle.Lab()
	for i := range tones {
		tone := float64(i - maxTone)
		shade := colorful.Lab(lightness+0.03*tone, greenToRed*(1+0.012*tone), blueToYellow*(1+0.02*tone)+0.004*tone)
		red, green, blue := shade.Clamped().RGB255()
		tones[i] = color.NRGBA{R: red, G: green, B: blue}
	}
	return &tones
}

// at returns the step of the ramp that is nearest to a tone.
func (r *ramp) at(tone float64) color.NRGBA {
	clamped := min(max(tone, -maxTone), maxTone)
	return r[maxTone+int(math.Round(clamped))]
}

// tile is a texture being painted. Its x runs right and its y down, and both wrap round.
type tile struct {
	image        *image.NRGBA
	relief       *draw.Relief
	finishes     finishes
	seed         uint64
	base, accent *ramp
	hasAccent    bool
}

// newTile returns a clear tile for a recipe.
func newTile(r Recipe) *tile {
	seed := fnv.New64a()
	seed.Write([]byte(r.pattern + r.base.Hex()))
	t := &tile{
		image:     image.NewNRGBA(image.Rect(0, 0, tileSize, tileSize)),
		relief:    new(draw.Relief),
		finishes:  finishesOf(r.pattern),
		seed:      seed.Sum64(),
		base:      newRamp(r.base),
		accent:    newRamp(r.accent),
		hasAccent: r.hasAccent,
	}
	for x, y := range texels {
		t.erase(x, y)
	}
	return t
}

// texels yields the x and y of every texel of a tile, row by row.
func texels(yield func(x, y int) bool) {
	for i := range tileSize * tileSize {
		if !yield(i%tileSize, i/tileSize) {
			return
		}
	}
}

// set paints an opaque texel.
func (t *tile) set(x, y int, colour *ramp, tone float64) {
	t.setWithAlpha(x, y, colour, tone, 255)
}

// erase makes a texel clear. It still has a colour, which bleeds in when the texture is
// filtered, and which shows where leaves are drawn solid.
func (t *tile) erase(x, y int) {
	t.setWithAlpha(x, y, t.base, -3, 0)
}

func (t *tile) setWithAlpha(x, y int, colour *ramp, tone float64, alpha uint8) {
	texel := colour.at(tone)
	texel.A = alpha
	t.image.SetNRGBA(wrap(x), wrap(y), texel)
	t.shape(x, y, colour, tone)
}

// wrap brings a coordinate on to the tile.
func wrap(coordinate int) int { return coordinate & (tileSize - 1) }

// onFace returns where a texel lies on the face of its block: u runs right and v down.
func onFace(x, y int) (u, v int) { return x % blockSize, y % blockSize }

// faceMiddle is the u and the v of the middle of a face, which lies between two texels.
const faceMiddle = (blockSize - 1) / 2.0

// fromMiddle returns how many texels a u or a v is from the middle of its face.
func fromMiddle(coordinate int) float64 { return math.Abs(float64(coordinate) - faceMiddle) }

// fromEdge returns how many texels lie between a point of a face and the nearest edge.
func fromEdge(u, v int) int { return min(u, v, blockSize-1-u, blockSize-1-v) }

// alternate returns -1 for an even number and 1 for an odd one.
func alternate(n int) float64 { return float64(n%2*2 - 1) }

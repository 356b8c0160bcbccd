package paint

import "voxelcade/render/draw"

// finish is how the texels of one colour stand out and shine.
type finish struct {
	// height is in texels, and each tone lighter adds heightPerTone to it.
	height, heightPerTone float64
	roughness             float64
	// glitter is the share of the texels that sparkle.
	glitter float64
}

// finishes is those of a pattern's own colour, and of its accent.
type finishes struct{ base, accent finish }

var (
	flatFinish   = finish{roughness: 1}
	earthFinish  = finish{heightPerTone: 0.16, roughness: 1}
	grassFinish  = finish{height: 0.5, heightPerTone: 0.12, roughness: 0.8}
	leafFinish   = finish{heightPerTone: 0.22, roughness: 0.55}
	barkFinish   = finish{heightPerTone: 0.3, roughness: 0.9}
	woodFinish   = finish{heightPerTone: 0.2, roughness: 0.58}
	clothFinish  = finish{heightPerTone: 0.14, roughness: 1}
	stoneFinish  = finish{heightPerTone: 0.2, roughness: 0.62}
	brickFinish  = finish{heightPerTone: 0.08, roughness: 0.62}
	mortarFinish = finish{height: -1.1, roughness: 1}
	mossFinish   = finish{height: 0.3, heightPerTone: 0.2, roughness: 1}
	inlayFinish  = finish{height: -0.9, roughness: 0.4}
	ironFinish   = finish{height: 0.7, heightPerTone: 0.04, roughness: 0.34}
	nuggetFinish = finish{height: 1, heightPerTone: 0.1, roughness: 0.3, glitter: 0.7}
	sandFinish   = finish{heightPerTone: 0.2, roughness: 0.9, glitter: 0.015}
	snowFinish   = finish{heightPerTone: 0.16, roughness: 0.7, glitter: 0.07}
	paneFinish   = finish{roughness: 0.06}
	gemFinish    = finish{heightPerTone: 0.025, roughness: 0.08}
)

// patternFinishes has a row for each pattern that is not flat and matt, as the sprites are.
var patternFinishes = map[string]finishes{
	"drift":   {snowFinish, snowFinish},
	"fringe":  {earthFinish, grassFinish},
	"grain":   {earthFinish, earthFinish},
	"ripples": {sandFinish, sandFinish},
	"soil":    {earthFinish, earthFinish},
	"turf":    {grassFinish, grassFinish},

	"cobbles": {stoneFinish, stoneFinish},
	"columns": {stoneFinish, stoneFinish},
	"cracks":  {stoneFinish, inlayFinish},
	"facets":  {gemFinish, gemFinish},
	"layers":  {stoneFinish, stoneFinish},
	"loose":   {stoneFinish, mossFinish},
	"ore":     {stoneFinish, nuggetFinish},
	"pebbles": {stoneFinish, stoneFinish},
	"rock":    {stoneFinish, mossFinish},

	"bark":   {barkFinish, barkFinish},
	"birch":  {woodFinish, mortarFinish},
	"leaves": {leafFinish, leafFinish},
	"ribs":   {leafFinish, mossFinish},
	"rings":  {woodFinish, barkFinish},

	"folds": {earthFinish, earthFinish},
	"pores": {earthFinish, inlayFinish},

	"ashlar":    {brickFinish, mortarFinish},
	"bricks":    {brickFinish, mortarFinish},
	"cracked":   {stoneFinish, mossFinish},
	"door":      {woodFinish, ironFinish},
	"fanlight":  {woodFinish, ironFinish},
	"glass":     {paneFinish, paneFinish},
	"ladder":    {woodFinish, woodFinish},
	"lamp":      {paneFinish, ironFinish},
	"overgrown": {stoneFinish, mossFinish},
	"planks":    {woodFinish, woodFinish},

	"bench":   {woodFinish, ironFinish},
	"chest":   {woodFinish, ironFinish},
	"cot":     {clothFinish, clothFinish},
	"hearth":  {stoneFinish, mortarFinish},
	"lid":     {woodFinish, ironFinish},
	"pillow":  {clothFinish, clothFinish},
	"quilt":   {clothFinish, clothFinish},
	"worktop": {woodFinish, ironFinish},

	"grille": {stoneFinish, inlayFinish},
	"runes":  {stoneFinish, inlayFinish},
	"spiral": {stoneFinish, inlayFinish},
	"visage": {stoneFinish, inlayFinish},
}

func finishesOf(pattern string) finishes {
	if found, isListed := patternFinishes[pattern]; isListed {
		return found
	}
	return finishes{flatFinish, flatFinish}
}

// shape gives a texel the relief that goes with its colour and tone.
func (t *tile) shape(x, y int, colour *ramp, tone float64) {
	const glitterSalt, glitterRoughness = -4, 0.3
	finish := t.finishes.base
	if colour == t.accent {
		finish = t.finishes.accent
	}
	texel := draw.ReliefTexel{Height: float32(finish.height + finish.heightPerTone*tone), Roughness: float32(finish.roughness)}
	if finish.glitter > 0 && t.random(wrap(x), wrap(y), glitterSalt) < finish.glitter {
		texel.Glitter = 1
		texel.Roughness = glitterRoughness
	}
	*t.relief.At(x, y) = texel
}

// roundOff lowers a texel that has been painted near the edge of its stone, so that the stone is domed.
func (t *tile) roundOff(x, y int, stone voronoiCell) {
	const rimTexels, dropTexels = 3.5, 0.8
	nearness := max(1-stone.toEdge/rimTexels, 0)
	t.relief.At(x, y).Height -= float32(dropTexels * nearness * nearness)
}

package art

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// wholeFace is the part of a texture that covers one face of a block.
var wholeFace = draw.Rect{W: 1, H: 1}

var countStyle = draw.Text{Font: draw.Bold, Size: 14, Align: 1, Color: ui.Paper, Halo: ui.Ink, Spread: 0.13}

// square returns the corners of one, clockwise from the top left.
func square(middle mgl32.Vec2, halfWidth float32) [4]mgl32.Vec2 {
	left, right := middle[0]-halfWidth, middle[0]+halfWidth
	top, bottom := middle[1]-halfWidth, middle[1]+halfWidth
	return [4]mgl32.Vec2{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// DrawSymbol draws a sprite about a point.
func (a *Art) DrawSymbol(c *draw.Canvas, icon content.Icon, middle mgl32.Vec2, halfWidth float32) {
	// The inset keeps the next mask from showing at an edge.
	const inset = 0.001
	if !c.Visible() {
		return
	}
	c.Materials = a.Materials()
	place := a.atlas().rows[icon.Sprite]
	for mask := range maskCount {
		if place.hasMask[mask] {
			part := draw.Rect{X: float32(mask) + inset, Y: float32(place.row) + inset, W: 1 - 2*inset, H: 1 - 2*inset}
			c.Tile(square(middle, halfWidth), place.texture, part, tintOf(&icon, mask))
		}
	}
}

// DrawIcon draws an item about a point.
func (a *Art) DrawIcon(c *draw.Canvas, stack content.Stack, middle mgl32.Vec2, halfWidth float32) {
	if !c.Visible() || stack.Empty() {
		return
	}
	if icon := stack.Icon(); icon.Sprite != "" {
		a.DrawSymbol(c, icon, middle, halfWidth)
	} else {
		a.drawBlock(c, stack.Block(), middle, halfWidth)
	}
}

// drawBlock draws a cube or a slab from a corner, and any other shape from the front.
func (a *Art) drawBlock(c *draw.Canvas, m world.Material, middle mgl32.Vec2, halfWidth float32) {
	c.Materials = a.Materials()
	textures := c.Materials.Look(m).Layers
	switch shape := a.Content.Block(m).Shape; shape {
	case world.Cube:
		drawFromCorner(c, textures, 1, middle, halfWidth)
	case world.Slab:
		drawFromCorner(c, textures, 0.5, middle, halfWidth)
	default:
		// A plant grows from the bottom of its texture, so it is raised to look centred.
		if shape == world.Cross {
			middle[1] -= halfWidth / 8
		}
		c.Tile(square(middle, halfWidth*0.94), textures[draw.Flank], wholeFace, draw.White)
	}
}

// drawFromCorner draws the top and two sides of a box, whose height is a share of a block's.
func drawFromCorner(c *draw.Canvas, textures [3]int, height float32, middle mgl32.Vec2, halfWidth float32) {
	const side = 0.88
	top := 1 - height
	at := func(x, y float32) mgl32.Vec2 { return middle.Add(mgl32.Vec2{x, y - top/2}.Mul(halfWidth * 0.92)) }
	topFar, topNear := at(0, top-1), at(0, top)
	topLeft, topRight := at(-side, top-0.5), at(side, top-0.5)
	bottomLeft, bottomRight := at(-side, 0.5), at(side, 0.5)
	bottomNear := at(0, 1)

	flank := draw.Rect{Y: top, W: 1, H: height}
	c.Tile([4]mgl32.Vec2{topFar, topRight, topNear, topLeft}, textures[draw.Top], wholeFace, draw.White)
	c.Tile([4]mgl32.Vec2{topLeft, topNear, bottomNear, bottomLeft}, textures[draw.Flank], flank, draw.White.Scale(0.7))
	c.Tile([4]mgl32.Vec2{topNear, topRight, bottomRight, bottomNear}, textures[draw.Flank], flank, draw.White.Scale(0.42))
}

// DrawStack fills a slot with an item, its count and how worn it is. A swell above 0 makes the icon larger.
func (a *Art) DrawStack(c *draw.Canvas, stack content.Stack, slot draw.Rect, swell float32) {
	if !c.Visible() || stack.Empty() {
		return
	}
	a.DrawIcon(c, stack, slot.Middle(), slot.W*(0.37+0.06*swell))
	if stack.Count > 1 {
		c.Text(slot.X+slot.W-4, slot.Y+slot.H-10, strconv.Itoa(stack.Count), countStyle)
	}
	// A placeholder keeps its wear, but how much it could take is not known.
	if stack.Worn > 0 && stack.Durability() > 0 {
		drawDurability(c, slot, float32(1-stack.Worn/stack.Durability()))
	}
}

// drawDurability draws a bar along the foot of a slot, which goes from green to red as it runs out.
func drawDurability(c *draw.Canvas, slot draw.Rect, shareLeft float32) {
	track := draw.Rect{X: slot.X + 7, Y: slot.Y + slot.H - 8, W: slot.W - 14, H: 3}
	color := Bad.Mix(Low, ease.Smooth(0.1, 0.3, shareLeft))
	color = color.Mix(Good, ease.Smooth(0.35, 0.6, shareLeft))
	DrawBar(c, track, shareLeft, color)
}

package app

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/internal/packs"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// tank is a frame that looks along -Z from an eye, at 8 by 8 by 8 blocks against a sky of one colour.
func tank(eye mgl64.Vec3, sky uint32, block func(x, y, z int) string) *draw.Frame {
	content := assets.Endless()
	grid := world.NewGrid(content.Palette, 8, 8, 8, func(x, y, z int) world.Material {
		m, _ := content.Palette.Find(block(x, y, z))
		return m
	})
	f := bare(draw.Camera{Eye: eye, FOV: 0.6, Near: 0.5, Far: 100})
	f.Sky = draw.Sky{Zenith: draw.Hex(sky), Horizon: draw.Hex(sky)}
	f.Light = draw.Light{Direction: mgl32.Vec3{0, 1, 0}, Above: draw.White, Below: draw.White}
	daylight := mesh.Options{Light: &world.Lighting{Even: world.Light{world.Sky: world.MaxLight}}}
	f.Volumes = append(f.Volumes, draw.Volume{Parts: mesh.New().Pieces(grid, content.Palette, daylight), Materials: content.Materials()})
	return f
}

func TestASwimmerSeesOutOfAGlassTank(t *testing.T) {
	eachPipeline(t, func(s studio) {
		facing := func(wall string) *image.RGBA {
			f := tank(mgl64.Vec3{4, 4, 5}, backdrop, func(_, _, z int) string { return []string{wall, "air", "glass", "water"}[min(z, 3)] })
			f.Fog = draw.Fog{Density: 0.05, Color: draw.Hex(0x1a7a9c), Underwater: true}
			return s.take(f, 16)
		}
		if snow, basalt := facing("snow"), facing("basalt"); differing(snow, basalt, 30) < 0.6 {
			s.Errorf("snow is %v and basalt %v", snow.RGBAAt(5, 5), basalt.RGBAAt(5, 5))
		}
	})
}

func TestTheToonPackInksNothingUnderWater(t *testing.T) {
	toon, err := packs.Shelf("").Find("toon")
	if err != nil {
		t.Fatal(err)
	}
	eachPipeline(t, func(s studio) {
		s.Offer(toon.Load())
		inked := func(filling string) (pixels int) {
			picture := s.take(tank(mgl64.Vec3{4, 4, 14}, 0xffffff, func(x, _, z int) string {
				if z == 0 || x == 4 && z < 5 {
					return "snow"
				}
				return filling
			}), side)
			for x := range side {
				if c := picture.RGBAAt(x, side/2); max(c.R, c.G, c.B) < 70 {
					pixels++
				}
			}
			return pixels
		}
		if dry, wet := inked("air"), inked("water"); dry == 0 || wet > 0 {
			s.Errorf("a ridge has %d pixels of ink in air, and %d under water", dry, wet)
		}
	})
}

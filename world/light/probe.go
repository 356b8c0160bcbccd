package light

import "voxelcade/world"

// Probe is a compact copy of one chunk's light, for shading things that move through it.
type Probe struct {
	even   world.Light
	planes [world.Channels]*[world.LightBits]world.Mask
}

// NewProbe copies l.
func NewProbe(l *world.Lighting) *Probe {
	p := &Probe{even: l.Even}
	for c, varies := range l.Varies {
		if !varies {
			continue
		}
		p.planes[c] = new([world.LightBits]world.Mask)
		for b := range world.LightBits {
			for y := range size {
				out, in := &p.planes[c][b][y], &l.Planes[c][b][y+1]
				for z := range out {
					out[z] = uint32(in[z+1] >> 1)
				}
			}
		}
	}
	return p
}

// At returns the light at a block of the probe's chunk.
func (p *Probe) At(at world.Pos) world.Light {
	light := p.even
	for c, planes := range p.planes {
		for b := 0; planes != nil && b < world.LightBits; b++ {
			light[c] |= uint8(planes[b][at.Y&(size-1)][at.Z&(size-1)]>>(at.X&(size-1))&1) << b
		}
	}
	return light
}

package light

import "voxelcade/world"

// Probe is a compact copy of one chunk's light, for shading things that move through it.
type Probe struct {
	even world.Light
	// planes is nil for each channel that has its level in even.
	planes [world.Channels]*[world.LightBits]world.Mask
}

// NewProbe copies a chunk's light, without its shell.
func NewProbe(lighting *world.Lighting) *Probe {
	probe := &Probe{even: lighting.Constant}
	for channel, varies := range lighting.Varies {
		if !varies {
			continue
		}
		probe.planes[channel] = new([world.LightBits]world.Mask)
		for bit := range world.LightBits {
			copyWithoutShell(&probe.planes[channel][bit], &lighting.Planes[channel][bit])
		}
	}
	return probe
}

func copyWithoutShell(dst *world.Mask, src *world.Padded) {
	for y := range dst {
		out, in := &dst[y], &src[y+1]
		for z := range out {
			out[z] = uint32(in[z+1] >> 1)
		}
	}
}

// At returns the light at a block of the probe's chunk.
func (p *Probe) At(block world.Pos) world.Light {
	x, y, z := world.Coordinates(block.Index())
	light := p.even
	for channel, planes := range p.planes {
		if planes == nil {
			continue
		}
		for bit := range planes {
			light[channel] |= uint8(planes[bit][y][z]>>x&1) << bit
		}
	}
	return light
}

package world

import "voxelcade/world/internal/simd"

func (p *Palette) classify(dst *traitPlanes, src *layer) (some, all uint8) {
	if simd.AVX2 {
		return classifyAVX2(dst, src, &p.traits)
	}
	return classifyGo(dst, src, &p.traits)
}

//go:noescape
func classifyAVX2(dst *traitPlanes, src *layer, traits *[256]uint8) (some, all uint8)

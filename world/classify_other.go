//go:build !amd64

package world

func (p *Palette) classify(dst *traitPlanes, src *layer) (some, all uint8) {
	return classifyGo(dst, src, &p.traits)
}

package vox

import (
	"image/color"
	"math"
	"slices"
	"strconv"
)

const (
	// maxTransparency keeps the clearest glass visible.
	maxTransparency = 0.85
	// maxFlux is the most times that a material's light may be doubled.
	maxFlux = 4

	// These apply to a material that leaves their keys out.
	defaultTransparency = 0.5
	defaultRoughness    = 0.1
	defaultIOR          = 0.3
)

// joinMaterials returns the file's materials with their colours. An alpha makes glass
// of one that is not glass already, but for an alpha of 0, which many writers leave unset.
func (f *magicaFile) joinMaterials() []Material {
	materials := slices.Clone(f.materials[:])
	for index := range materials {
		material := &materials[index]
		material.Color = f.colors[index]
		if alpha := f.alphas[index]; alpha > 0 && alpha < 255 && !material.Glass() {
			material.Opacity = max(float64(alpha)/255, 1-maxTransparency)
			material.Roughness = min(material.Roughness, defaultRoughness)
		}
	}
	return materials
}

// magicaMaterial returns the material that a MATL chunk describes, without its colour. Older
// files give one _weight, which means what the _type says; newer ones give each share its own key.
func magicaMaterial(properties dict) Material {
	material := Matte(color.RGBA{})
	switch properties.text("_type") {
	case "_metal":
		weight := properties.fraction("_weight", 1)
		material.Metal = properties.fraction("_metal", weight)
	case "_glass", "_media":
		weight := properties.fraction("_weight", defaultTransparency)
		material.Opacity = magicaOpacity(properties, weight)
	case "_blend":
		material.Metal = properties.fraction("_metal", 0)
		material.Opacity = magicaOpacity(properties, 0)
	case "_emit":
		weight := properties.fraction("_weight", 1)
		flux := properties.number("_flux", 0, 0, maxFlux)
		material.Emission = properties.fraction("_emit", weight) * math.Exp2(flux)
		return material
	default:
		return material
	}
	material.Roughness = properties.fraction("_rough", defaultRoughness)
	// The older _ior is the index of refraction less one, and _ri is the index itself.
	olderIndex := 1 + properties.number("_ior", defaultIOR, 0, 2)
	material.Refraction = properties.number("_ri", olderIndex, 1, 3)
	return material
}

// magicaOpacity reads the transparency, which is _trans or else _alpha, and returns what it leaves.
func magicaOpacity(properties dict, fallbackTransparency float64) float64 {
	alpha := properties.fraction("_alpha", fallbackTransparency)
	return 1 - maxTransparency*properties.fraction("_trans", alpha)
}

// readOldMaterial reads a MATT chunk, which came before MATL, as the dictionary that took its place.
func readOldMaterial(r *fieldReader) dict {
	types := [...]string{"_diffuse", "_metal", "_glass", "_emit"}
	keysByBit := [...]string{"_plastic", "_rough", "_spec", "_ior", "_att", "_flux"}
	readNumber := func() string { return strconv.FormatFloat(r.float(), 'g', -1, 32) }

	var properties dict
	typeNumber := r.int()
	if typeNumber >= 0 && typeNumber < len(types) {
		properties = properties.with("_type", types[typeNumber])
	}
	properties = properties.with("_weight", readNumber())
	presentBits := r.int()
	for bit, key := range keysByBit {
		if presentBits&(1<<bit) != 0 {
			properties = properties.with(key, readNumber())
		}
	}
	return properties
}

// defaultMagicaColors returns the palette of a MagicaVoxel file that has none: a cube of six shades
// a side from white down, less black, and then ramps of red, green, blue and grey in the shades between.
func defaultMagicaColors() [colorIndices]color.RGBA {
	const rampStep, cubeStep = 0x11, 0x33
	// The first entry is air.
	colors := make([]color.RGBA, 1, colorIndices)
	for i := 6*6*6 - 1; i > 0; i-- {
		red := uint8(i / 36)
		green := uint8(i / 6 % 6)
		blue := uint8(i % 6)
		colors = append(colors, opaque(red*cubeStep, green*cubeStep, blue*cubeStep))
	}
	for _, hue := range [...][3]uint8{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}} {
		for shade := uint8(0xff); shade > 0; shade -= rampStep {
			if shade%cubeStep != 0 {
				colors = append(colors, opaque(hue[0]*shade, hue[1]*shade, hue[2]*shade))
			}
		}
	}
	return [colorIndices]color.RGBA(colors)
}

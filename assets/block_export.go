package assets

import (
	"voxelcade/world"
	"voxelcade/world/vox"
)

// These give blocks the properties that voxel files and exports have.
const (
	glassRoughness = 0.1
	metalRoughness = 0.3

	liquidOpacity = 0.7
	glassOpacity  = 0.3
)

func setFinish(material *vox.Material, opacity, emission float64) {
	material.Opacity = opacity
	material.Emission = emission
	if material.Glass() {
		material.Roughness = glassRoughness
	}
}

// ExportMaterial returns the one colour and finish that stand for a block in a voxel file or a mesh. It must not be air.
func (b *Blocks) ExportMaterial(m world.Material) vox.Material {
	block := b.Table.Block(m)
	if b.Table.IsPlaceholder(m) {
		material := vox.Matte(mustParseRecipe("grain #ff00ff").MainColor())
		material.Block.Name = block.Name
		return material
	}
	row := &b.rows[m-1].Value
	material := vox.Matte(row.Look.MainColor())
	material.Block = vox.BlockLook{Name: block.Name, Shape: block.Shape}

	opacity := 1.0
	if block.Class == world.Translucent {
		opacity = glassOpacity
		if block.Liquid {
			opacity = liquidOpacity
		}
	}
	var emission float64
	if b.Table.Has(m, world.Glows) {
		emission = float64(row.Glow)
	}
	setFinish(&material, opacity, emission)
	return material
}

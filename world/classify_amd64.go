package world

import "voxelcade/world/internal/simd"

func classify(dst *traitPlanes, src *layer, traits *byteTable) (some, all traitSet) {
	if simd.AVX2 {
		return classifyAVX2(dst, src, traits)
	}
	return classifyGo(dst, src, traits)
}

func survey(solid *Mask, voxels *ByteVoxels) layerSets {
	if simd.AVX2 {
		return surveyAVX2(solid, voxels)
	}
	return surveyGo(solid, voxels)
}

func translateLayer(voxels *layer, table *byteTable) {
	if simd.AVX2 {
		translateLayerAVX2(voxels, table)
		return
	}
	translateLayerGo(voxels, table)
}

//go:noescape
func translateLayerAVX2(voxels *layer, table *byteTable)

//go:noescape
func surveyAVX2(solid *Mask, voxels *ByteVoxels) (sets layerSets)

//go:noescape
func classifyAVX2(dst *traitPlanes, src *layer, traits *byteTable) (some, all traitSet)

package world

import "voxelcade/world/internal/simd"

func classify(dst *traitPlanes, src *layer, traits *byteTable) (some, all traitSet) {
	if simd.AVX512 {
		return classifyAVX512(dst, src, traits)
	}
	if simd.AVX2 {
		return classifyAVX2(dst, src, traits)
	}
	return classifyGo(dst, src, traits)
}

func survey(solid *Mask, voxels *ByteVoxels) layerSets {
	if simd.AVX512 {
		return surveyAVX512(solid, voxels)
	}
	if simd.AVX2 {
		return surveyAVX2(solid, voxels)
	}
	return surveyGo(solid, voxels)
}

func copyRows(dst, src []byte, width, stride int) {
	// The assembly reads a whole row whatever the width, which the last of an array may not have.
	lastRow := (len(dst)/ChunkSize - 1) * stride
	if simd.AVX2 && lastRow+ChunkSize <= len(src) {
		copyRowsAVX2(dst, &src[0], width, stride)
		return
	}
	copyRowsGo(dst, src, width, stride)
}

func translateLayer(voxels *layer, table *byteTable) {
	switch {
	case simd.AVX512:
		translateLayerAVX512(voxels, table)
	case simd.AVX2:
		translateLayerAVX2(voxels, table)
	default:
		translateLayerGo(voxels, table)
	}
}

//go:noescape
func translateLayerAVX2(voxels *layer, table *byteTable)

//go:noescape
func surveyAVX2(solid *Mask, voxels *ByteVoxels) (sets layerSets)

//go:noescape
func copyRowsAVX2(dst []byte, src *byte, width, stride int)

//go:noescape
func classifyAVX2(dst *traitPlanes, src *layer, traits *byteTable) (some, all traitSet)

//go:noescape
func translateLayerAVX512(voxels *layer, table *byteTable)

//go:noescape
func surveyAVX512(solid *Mask, voxels *ByteVoxels) (sets layerSets)

//go:noescape
func classifyAVX512(dst *traitPlanes, src *layer, traits *byteTable) (some, all traitSet)

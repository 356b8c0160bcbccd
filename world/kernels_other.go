//go:build !amd64

package world

func classify(dst *traitPlanes, src *layer, traits *byteTable) (some, all traitSet) {
	return classifyGo(dst, src, traits)
}

func survey(solid *Mask, voxels *ByteVoxels) layerSets { return surveyGo(solid, voxels) }

func copyRows(dst, src []byte, width, stride int) { copyRowsGo(dst, src, width, stride) }

func translateLayer(voxels *layer, table *byteTable) { translateLayerGo(voxels, table) }

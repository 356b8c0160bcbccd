package world

import "voxelcade/world/internal/simd"

func init() {
	kernelSets = append(kernelSets,
		kernelSet{"avx2", simd.AVX2, classifyAVX2, translateLayerAVX2, surveyAVX2},
		kernelSet{"avx512", simd.AVX512, classifyAVX512, translateLayerAVX512, surveyAVX512})
}

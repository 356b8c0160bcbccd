package mesh

import (
	"unsafe"

	"voxelcade/world"
)

// These are distances in bytes: to the next row and the next layer of a world.Padded, and to the next lightLayer.
const (
	paddedRowBytes   = 8
	paddedLayerBytes = paddedSize * paddedRowBytes
	lightLayerBytes  = int(unsafe.Sizeof(lightLayer{}))
)

// shadingTables spares the assembly some arithmetic.
type shadingTables struct {
	// These are the offsets in a world.Padded of row z of layer y, indexed by y*size + z and by z*size + y.
	rowByYZ, rowByZY [rowCount]uint16
	// For each padded x, these are the zeros above its bit, and where a lightLayer holds it.
	zerosAbove, lightShift, lightOffset [paddedSize]uint64
}

var shadingLookUp = func() (t shadingTables) {
	for y := range size {
		for z := range size {
			offset := uint16(y*paddedLayerBytes + z*paddedRowBytes)
			t.rowByYZ[y*size+z] = offset
			t.rowByZY[z*size+y] = offset
		}
	}
	for x := range uint(paddedSize) {
		part, shift := lightColumn(x)
		t.zerosAbove[x] = uint64(63 - x)
		t.lightShift[x] = uint64(shift)
		t.lightOffset[x] = uint64(part * paddedLayerBytes)
	}
	return t
}()

func occludeAVX2(opaque *world.Padded, face world.Face, quads []uint64, out []shadedQuad, base shadedQuad) {
	offset := patchOffset(face)
	switch face.Axis() {
	case axisX:
		occludeAcrossXAVX2(&opaque[0][0], &shadingLookUp.zerosAbove[offset], quads, &out[0], base[0], base[1])
	case axisY:
		occludeAlongXAVX2(&opaque[offset][0], &shadingLookUp.rowByYZ, paddedRowBytes, quads, &out[0], base[0], base[1])
	default:
		occludeAlongXAVX2(&opaque[0][offset], &shadingLookUp.rowByZY, paddedLayerBytes, quads, &out[0], base[0], base[1])
	}
}

func lightCubesAVX2(layers *[paddedSize]lightLayer, face world.Face, quads []shadedQuad) {
	offset := patchOffset(face)
	switch face.Axis() {
	case axisX:
		lightAcrossXAVX2(&layers[0][0][0], offset, quads)
	case axisY:
		lightAlongXAVX2(&layers[offset][0][0], paddedRowBytes, lightLayerBytes, quads)
	default:
		lightAlongXAVX2(&layers[0][0][offset], lightLayerBytes, paddedRowBytes, quads)
	}
}

// Each of these four takes at least one quad, and the word in which the patch of a quad at 0, 0, 0 begins.
// Those along X are for quads whose u is x. Strides are in bytes.

//go:noescape
func occludeAcrossXAVX2(opaque, zerosAbove *uint64, quads []uint64, out *shadedQuad, base0, base1 uint64)

//go:noescape
func occludeAlongXAVX2(opaque *uint64, rows *[rowCount]uint16, strideV int, quads []uint64, out *shadedQuad, base0, base1 uint64)

//go:noescape
func lightAcrossXAVX2(light *uint64, patchOffset uint, quads []shadedQuad)

//go:noescape
func lightAlongXAVX2(light *uint64, strideV, strideSlice int, quads []shadedQuad)

package render

import (
	"sync/atomic"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// objectsMade counts the calls of generate.
var objectsMade atomic.Uint64

// generate makes one OpenGL object with a function such as gl.GenBuffers.
func generate(gen func(int32, *uint32)) (id uint32) {
	objectsMade.Add(1)
	gen(1, &id)
	return id
}

// release deletes objects with a function such as gl.DeleteBuffers. Zeros are ignored.
func release(del func(int32, *uint32), ids ...uint32) { del(int32(len(ids)), &ids[0]) }

// driverInteger returns a number such as gl.MAX_SAMPLES.
func driverInteger(name uint32) int {
	var value int32
	gl.GetIntegerv(name, &value)
	return int(value)
}

// fillBuffer replaces the contents of a buffer, leaving it bound.
func fillBuffer[T any](target, buffer uint32, data []T, usage uint32) {
	var element T
	gl.BindBuffer(target, buffer)
	gl.BufferData(target, len(data)*int(unsafe.Sizeof(element)), unsafe.Pointer(unsafe.SliceData(data)), usage)
}

// floatAttributes is consecutive vertex attributes that are made of floats.
type floatAttributes struct {
	firstLocation uint32
	// sizes is how many floats each has.
	sizes       []int32
	strideBytes uintptr
	perInstance bool
}

// enable has the bound vertex array read them from the bound buffer, from an offset in bytes on.
func (a *floatAttributes) enable(offset uintptr) {
	const floatBytes = 4
	var divisor uint32
	if a.perInstance {
		divisor = 1
	}
	for i, size := range a.sizes {
		location := a.firstLocation + uint32(i)
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointerWithOffset(location, size, gl.FLOAT, false, int32(a.strideBytes), offset)
		gl.VertexAttribDivisor(location, divisor)
		offset += floatBytes * uintptr(size)
	}
}

func bindTexture(unit, target, texture uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(target, texture)
}

// newTexture makes a texture and leaves it bound to the scratch unit.
func newTexture(target uint32, minify, magnify, wrap int32) uint32 {
	id := generate(gl.GenTextures)
	bindTexture(scratchUnit, target, id)
	gl.TexParameteri(target, gl.TEXTURE_MIN_FILTER, minify)
	gl.TexParameteri(target, gl.TEXTURE_MAG_FILTER, magnify)
	for _, axis := range [...]uint32{gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R} {
		gl.TexParameteri(target, axis, wrap)
	}
	return id
}

// newBufferTexture makes a texture through which a shader reads a buffer, as texels of some format.
func newBufferTexture(format, buffer uint32) uint32 {
	id := generate(gl.GenTextures)
	bindTexture(scratchUnit, gl.TEXTURE_BUFFER, id)
	gl.TexBuffer(gl.TEXTURE_BUFFER, format, buffer)
	return id
}

// newFilter makes a sampler object.
func newFilter(minify, magnify int32) uint32 {
	id := generate(gl.GenSamplers)
	gl.SamplerParameteri(id, gl.TEXTURE_MIN_FILTER, minify)
	gl.SamplerParameteri(id, gl.TEXTURE_MAG_FILTER, magnify)
	return id
}

func cString(s string) *uint8 { return gl.Str(s + "\x00") }

// bytesOf is for a call that takes a length too.
func bytesOf(s string) *uint8 { return unsafe.StringData(s) }

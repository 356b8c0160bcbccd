package render

import (
	"errors"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/draw"
	"voxelcade/render/internal/pattern"
)

// textures holds the tables of materials, and the noise that every scene shares.
type textures struct {
	resident       map[*draw.Materials]*materials
	noise, billows uint32
	crisp, smooth  uint32 // samplers for block textures
}

func (ts *textures) init(anisotropic bool) {
	ts.resident = map[*draw.Materials]*materials{}
	ts.noise = newTexture(gl.TEXTURE_2D, gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR, gl.REPEAT)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, pattern.PlaneSize, pattern.PlaneSize, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pattern.Plane()))
	gl.GenerateMipmap(gl.TEXTURE_2D)
	ts.billows = newTexture(gl.TEXTURE_3D, gl.LINEAR, gl.LINEAR, gl.REPEAT)
	const n = pattern.VolumeSize
	gl.TexImage3D(gl.TEXTURE_3D, 0, gl.R8, n, n, n, 0, gl.RED, gl.UNSIGNED_BYTE, gl.Ptr(pattern.Volume()))
	bindTexture(unitNoise, gl.TEXTURE_2D, ts.noise)
	bindTexture(unitBillows, gl.TEXTURE_3D, ts.billows)

	sampler := func(minify, magnify int32) uint32 {
		id := generate(gl.GenSamplers)
		gl.SamplerParameteri(id, gl.TEXTURE_MIN_FILTER, minify)
		gl.SamplerParameteri(id, gl.TEXTURE_MAG_FILTER, magnify)
		return id
	}
	ts.crisp, ts.smooth = sampler(gl.NEAREST_MIPMAP_NEAREST, gl.NEAREST), sampler(gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR)
	if anisotropic {
		gl.SamplerParameterf(ts.smooth, gl.TEXTURE_MAX_ANISOTROPY, 8)
	}
}

func (ts *textures) free() {
	for _, m := range ts.resident {
		m.free()
	}
	release(gl.DeleteTextures, ts.noise, ts.billows)
	release(gl.DeleteSamplers, ts.crisp, ts.smooth)
}

// filter chooses how block textures are sampled.
func (ts *textures) filter(smooth bool) {
	gl.BindSampler(unitTextures, ts.crisp)
	if smooth {
		gl.BindSampler(unitTextures, ts.smooth)
	}
}

func (ts *textures) bind(source *draw.Materials) {
	ts.resident[source].bind()
}

func (ts *textures) upload(frames []*draw.Frame, frame uint64) (err error) {
	keep := func(source *draw.Materials) {
		if ts.resident[source] == nil {
			ts.resident[source] = new(materials)
			err = errors.Join(err, ts.resident[source].upload(source))
		}
		ts.resident[source].seen = frame
	}
	for _, f := range frames {
		for i := range f.Volumes {
			keep(f.Volumes[i].Materials)
		}
		if f.Canvas.Materials != nil {
			keep(f.Canvas.Materials)
		}
	}
	for source, m := range ts.resident {
		if m.seen+lingerFrames < frame {
			m.free()
			delete(ts.resident, source)
		}
	}
	return err
}

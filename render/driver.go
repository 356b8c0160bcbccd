package render

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// The extensions that the renderer uses where a driver has them. It needs none.
const (
	debugExtension      = "GL_KHR_debug"
	anisotropyExtension = "GL_EXT_texture_filter_anisotropic"
)

// Info describes the graphics driver, and what the renderer does differently for it.
type Info struct {
	Vendor, Renderer, Version string
	// Extensions names the optional extensions that are in use.
	Extensions []string
	Upload     UploadMethod
	// NoBaseVertex says that gl_VertexID leaves out the base vertex. New finds that out, unless it is set already.
	NoBaseVertex bool
}

// Workarounds has a phrase for each fault of the driver that the renderer avoids.
func (i Info) Workarounds() (phrases []string) {
	if i.Upload == BufferSubData {
		phrases = append(phrases, "meshes are sent with BufferSubData")
	}
	if i.NoBaseVertex {
		phrases = append(phrases, "quads are drawn without a base vertex")
	}
	return phrases
}

// Software reports whether the driver draws on the CPU.
func (i Info) Software() bool {
	name := strings.ToLower(i.Renderer)
	marks := []string{"llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render"}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(name, mark) })
}

func (i Info) uses(extension string) bool { return slices.Contains(i.Extensions, extension) }

// Describe loads OpenGL for the current context, which must be 4.1 core or later, and chooses how to use its driver.
func Describe() (Info, error) {
	if err := gl.Init(); err != nil {
		return Info{}, fmt.Errorf("the graphics driver lacks an OpenGL 4.1 function (%w); update the driver", err)
	}
	text := func(name uint32) string { return gl.GoStr(gl.GetString(name)) }
	info := Info{Vendor: text(gl.VENDOR), Renderer: text(gl.RENDERER), Version: text(gl.VERSION)}
	info.Upload = chooseUpload(info.Vendor, runtime.GOOS)
	if hasExtension(debugExtension) {
		info.Extensions = append(info.Extensions, debugExtension)
	}
	// Software renderers blur magnified texels when asked for anisotropy.
	if hasExtension(anisotropyExtension) && !info.Software() {
		info.Extensions = append(info.Extensions, anisotropyExtension)
	}
	return info, nil
}

func hasExtension(name string) bool {
	for i := range uint32(driverInteger(gl.NUM_EXTENSIONS)) {
		if gl.GoStr(gl.GetStringi(gl.EXTENSIONS, i)) == name {
			return true
		}
	}
	return false
}

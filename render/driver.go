package render

import (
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
	// Workarounds has a phrase for each fault of the driver that the renderer avoids.
	Workarounds []string
}

// Software reports whether the driver draws on the CPU.
func (i Info) Software() bool {
	name := strings.ToLower(i.Renderer)
	marks := []string{"llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render"}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(name, mark) })
}

func (i Info) uses(extension string) bool { return slices.Contains(i.Extensions, extension) }

// describeDriver asks the current context for its names, and chooses among its extensions.
func describeDriver() Info {
	text := func(name uint32) string { return gl.GoStr(gl.GetString(name)) }
	info := Info{Vendor: text(gl.VENDOR), Renderer: text(gl.RENDERER), Version: text(gl.VERSION)}
	if hasExtension(debugExtension) {
		info.Extensions = append(info.Extensions, debugExtension)
	}
	// Software renderers blur magnified texels when asked for anisotropy.
	if hasExtension(anisotropyExtension) && !info.Software() {
		info.Extensions = append(info.Extensions, anisotropyExtension)
	}
	return info
}

func hasExtension(name string) bool {
	var count int32
	gl.GetIntegerv(gl.NUM_EXTENSIONS, &count)
	for i := range uint32(count) {
		if gl.GoStr(gl.GetStringi(gl.EXTENSIONS, i)) == name {
			return true
		}
	}
	return false
}

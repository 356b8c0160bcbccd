package render

import (
	"fmt"
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// probeQuad is the quad that covers the picture in probeVertexShader. Any other has no area.
const probeQuad = 1000

// The probe's shaders are not among the others, because no pack may replace them.
const (
	probeVertexShader = `#version 410 core
void main() {
	int corner = (gl_VertexID & 3) ^ ((gl_VertexID >> 1) & 1);
	vec2 place = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
	gl_Position = vec4((gl_VertexID >> 2) == %d ? place : vec2(0.0), 0.0, 1.0);
}`
	probeFragmentShader = `#version 410 core
out vec4 oColor;
void main() {
	oColor = vec4(1.0);
}`
)

// countsBaseVertex finds out, with one draw, whether gl_VertexID includes the base vertex as OpenGL
// says that it must. On Macs with AMD GPUs it does not.
func countsBaseVertex(q *quadIndices) bool {
	program := gl.CreateProgram()
	defer gl.DeleteProgram(program)
	attach := func(kind uint32, text string) {
		shader := compileShader(kind, text)
		gl.AttachShader(program, shader)
		gl.DeleteShader(shader) // It lives on until its program is deleted.
	}
	attach(gl.VERTEX_SHADER, fmt.Sprintf(probeVertexShader, probeQuad))
	attach(gl.FRAGMENT_SHADER, probeFragmentShader)
	gl.LinkProgram(program)
	if _, linked := linkStatus(program); !linked {
		return false // The other way of drawing is right on every driver.
	}
	gl.UseProgram(program)
	defer gl.UseProgram(0)

	var pixel offscreen
	pixel.resize(image.Pt(1, 1))
	defer pixel.free()
	pixel.bind()
	gl.ClearColor(0, 0, 0, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	// A driver may treat a single range as a plain draw, so the quad that counts comes second.
	q.draw(quadRange{0, 1}, quadRange{probeQuad, 1})
	return pixel.readPixels().RGBAAt(0, 0).R != 0
}

// Places one corner of a flat shape. draw.CanvasVertex gives the attributes.
uniform mat4 uViewProjection;

// aPlace is the position and the uv.
layout(location = 0) in vec4 aPlace;
layout(location = 1) in vec4 aColor;
layout(location = 2) in vec4 aParams;
layout(location = 3) in float aBlur;

noperspective out vec2 vUV;
noperspective out vec4 vColor;
flat out vec4 vParams;
flat out float vBlur;

void main() {
	vUV = aPlace.zw;
	vColor = aColor;
	vParams = aParams;
	vBlur = aBlur;
	gl_Position = uViewProjection * vec4(aPlace.xy, 0.0, 1.0);
}

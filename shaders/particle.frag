// Shapes a particle, from a square to a blurred disc.
in vec2 vCorner;
flat in vec4 vColor;
flat in float vSoft;

out vec4 oColor;

void main() {
	float disc = max(1.0 - dot(vCorner, vCorner), 0.0);
	oColor = vColor * mix(1.0, disc * disc, vSoft);
}

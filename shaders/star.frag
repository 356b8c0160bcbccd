// Rounds a star off, given a place in its square from -1 to 1.
noperspective in vec2 vCorner;
flat in vec4 vColor;

out vec4 oColor;

void main() {
	float disc = max(1.0 - dot(vCorner, vCorner), 0.0);
	oColor = vColor * (disc * disc);
}

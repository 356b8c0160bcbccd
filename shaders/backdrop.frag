// Fills what nothing else has covered, with the colours that backdrop.vert gives the grid.
noperspective in vec3 vColor;

out vec4 oColor;

void main() {
	oColor = vec4(vColor, 1.0);
}

// The table of how each material looks: draw.Materials.

// It has four rows for each material. The last material is the placeholder, which also stands for all beyond.
uniform samplerBuffer uLookTable;

// The first three rows are the mean colour and the texture layer of a side. The last is surface, glow, variety and roughness.
const int LOOK_TOP = 0, LOOK_FLANK = 1, LOOK_BOTTOM = 2, LOOK_SURFACE = 3, LOOK_ROWS = 4;

vec4 lookRow(int material, int row) {
	int placeholder = textureSize(uLookTable) - LOOK_ROWS;
	return texelFetch(uLookTable, min(material * LOOK_ROWS, placeholder) + row);
}

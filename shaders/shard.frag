// Receives the finished colour of a shard or its streak, which are lit at their vertices.
#ifdef TRAILS
noperspective in vec4 vColor;
#else
flat in vec4 vColor;
#endif

out vec4 oColor;

void main() {
	oColor = vColor;
}

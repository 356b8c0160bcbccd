package world

// MaxLight is the brightest level. Light loses one level for each block that it travels.
const MaxLight = 15

// Light has a channel for each colour of lamp, and one for the sky.
const (
	Red = iota
	Green
	Blue
	Sky
	// Channels is how many there are.
	Channels
)

// LightBits is how many bits hold one level.
const LightBits = 4

// Light is the level of each channel in one voxel.
type Light [Channels]uint8

// PaddedSize is the edge of a chunk with one more voxel on every side.
const PaddedSize = ChunkSize + 2

// Padded is one bit for each voxel of a chunk and of the shell around it:
// voxel (x, y, z) is bit x+1 of Padded[y+1][z+1].
type Padded = [PaddedSize][PaddedSize]uint64

// Lighting is the light in and around one chunk, as bit planes: both the flood
// fill that makes it and the mesher that reads it work a row at a time.
type Lighting struct {
	// Varies says which channels are in Planes. The others have the level in Even everywhere.
	Varies   [Channels]bool
	Constant Light
	Planes   [Channels][LightBits]Padded
}

// At returns the light at a voxel. Each coordinate may be from -1 to ChunkSize.
func (l *Lighting) At(x, y, z int) Light {
	light := l.Constant
	for channel, varies := range l.Varies {
		if !varies {
			continue
		}
		light[channel] = 0
		for bit := range LightBits {
			row := l.Planes[channel][bit][y+1][z+1]
			light[channel] |= uint8(row>>(x+1)&1) << bit
		}
	}
	return light
}

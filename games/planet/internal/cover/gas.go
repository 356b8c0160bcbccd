package cover

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

// A gas giant's cloud tops are a deep sea that covers it all, so they ripple and pour into any hole. Its ash is the dark scar.

// Storm is the whirl that a scar winds up into.
type Storm struct {
	Patch
	AgeSeconds float32
}

const stormSeconds = 240

// Strength returns how far the storm has wound up, from 0 to 1.
func (s *Storm) Strength() float32 {
	const windingSeconds = 28
	return ease.Smooth(1, windingSeconds, s.AgeSeconds) * ease.Smooth(stormSeconds, stormSeconds/2, s.AgeSeconds)
}

// tendGas stains a column that is hot or in a storm, and trades its voxels with its cloud tops to level it.
func (c *Cover) tendGas(i int, top *topVoxel, work *rockWork) {
	const glowSeconds, stainPerHeatSecond, fadingSeconds, stormStainPerSecond, darkestStain = 3, 0.35, 110, 0.16, 4
	column := &c.Columns[i]
	column.RockHeat = 0
	if top.body != nil {
		column.RockHeat = top.Heat
		c.levelGas(i, top, work)
	}
	c.rain(i, 0)
	c.Warmth[i] = 0
	column.Fire = max(fade(column.Fire, sweepSeconds/glowSeconds), 0.3*saturate(column.RockHeat-0.5))
	stain := stainPerHeatSecond * positive(column.RockHeat-0.3)
	for s := range c.Storms {
		storm := &c.Storms[s]
		// Half the square of a small angle is 1 less its cosine.
		inside := 1 - (1-c.Sites[i].Up.Dot(storm.Centre))/(0.2*storm.Angle*storm.Angle)
		if inside > 0 {
			stain += stormStainPerSecond * inside * storm.Strength()
		}
	}
	c.Ash[i] = min(fade(c.Ash[i], sweepSeconds/fadingSeconds)+stain*sweepSeconds, darkestStain)
}

// levelGas dissolves voxels that stand near or above the cloud tops, and condenses voxels where those are too deep.
func (c *Cover) levelGas(i int, top *topVoxel, work *rockWork) {
	const shallowShare, deepShare, changesPerSecond = 0.4, 1.3, 5
	if work.changesLeft <= 0 || c.luck(i, meltingLuck) > changesPerSecond*sweepSeconds {
		return
	}
	usual := c.Sites[i].Depth
	depth := c.Depth(c.Water[i])
	standsOut := c.SeaLevel-c.Columns[i].Ground < shallowShare*usual
	isPit := usual > 0 && c.Wounded(i) && c.SeaLevel-c.Columns[i].Ground > deepShare*usual
	switch {
	case depth < shallowShare*usual && standsOut && top.Material != globe.Core:
		mass, _ := c.scoop(i, top, work, func(v *matter.Voxel) bool { return v.Material != globe.Core })
		c.gainWater(i, mass)
	case isPit && depth > deepShare*usual && c.latest.water > c.accounts.initialWater*9/10:
		sample := matter.Voxel{Material: globe.Crust}
		if float64(c.Columns[i].top) < c.globe.MantleRadius {
			sample.Material = globe.Mantle
		}
		used := c.pile(i, top, work, sample, c.Water[i]-c.drops(usual))
		c.Water[i] -= used
		c.accounts.gainedWater -= int64(used)
		c.followGround(i, work.Surroundings, top)
	}
}

// startStorm begins one where a scar lies, unless there are too many. One that is there already lives longer instead.
func (c *Cover) startStorm(scar Patch) {
	const mostStorms, largestAngle = 4, 0.42
	storm := Storm{Patch: Patch{Centre: scar.Centre, Angle: min(scar.Angle, largestAngle)}}
	for s := range c.Storms {
		if old := &c.Storms[s]; old.Centre.Sub(storm.Centre).Len() < old.Angle {
			old.AgeSeconds = min(old.AgeSeconds, stormSeconds/2)
			return
		}
	}
	if len(c.Storms) < mostStorms {
		c.Storms = append(c.Storms, storm)
	}
}

// drift carries a storm along for some seconds. It spans more than one belt, and so is slower than its own.
func (s *Storm) drift(seconds float32) {
	const speedShare = 0.3
	s.AgeSeconds += seconds
	s.Centre = mgl32.Rotate3DY(speedShare * beltSpeed(s.Centre[1]) * seconds).Mul3x1(s.Centre).Normalize()
}

// Absorb takes some mass of a gas giant's own gas back into its air, from where it sinks to the cloud tops.
func (c *Cover) Absorb(mass int64) {
	c.disturb()
	c.humidity += mass * DropsPerMass
	c.accounts.gainedWater += mass * DropsPerMass
}

// Stain darkens a gas giant's column where some mass has fallen back.
func (c *Cover) Stain(i int, mass int64) {
	const stainPerLevel = 14
	c.Ash[i] += stainPerLevel * float32(mass*DropsPerMass) * c.levelPerDrop
}

package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// debrisWidths is the width in voxels of a cube of each number of voxels.
var debrisWidths = func() (widths [1024]float32) {
	for voxels := range widths {
		widths[voxels] = float32(math.Cbrt(float64(voxels)))
	}
	return widths
}()

// shardKinds is what each material's debris looks like, where that is not rock.
var shardKinds = [globe.MaterialCount]draw.ShardKind{globe.Water: draw.DropletShard, globe.Ice: draw.IceShard, globe.Rime: draw.IceShard}

// debrisPainter holds what all the debris of one frame shares.
type debrisPainter struct {
	palette     *palette
	hole        *sim.Hole
	shadow      shadowSphere
	eye         mgl32.Vec3
	voxelSize   float32
	secondsAgo  float64
	nowTicks    float32
	hasIcyShell bool
	// Only the first mostTrails shards have trails, and trailBrightness is 1 at the default setting.
	mostTrails      int
	trailBrightness float32
}

// drawDebris lists the newest first, as only some of those have trails.
func (v *view) drawDebris(f *draw.Frame, secondsAgo float64) {
	const mostTrails, mostTrailsAtLowDetail = 9000, 450
	p := debrisPainter{
		palette:         v.palette,
		hole:            &v.space.BlackHole,
		shadow:          shadowOf(v.space),
		eye:             draw.Vec32(f.Camera.Eye),
		voxelSize:       float32(v.space.VoxelSize),
		secondsAgo:      secondsAgo,
		nowTicks:        float32(v.space.Ticks) - float32(secondsAgo*games.TickRate),
		hasIcyShell:     v.space.Shape.Type == "ice",
		mostTrails:      mostTrails,
		trailBrightness: float32(v.palette.chosen.Trails) / float32(defaults.Visuals.Trails),
	}
	if v.lowDetail() {
		p.mostTrails = mostTrailsAtLowDetail
	}
	for i := len(v.space.Debris) - 1; i >= 0; i-- {
		if d := &v.space.Debris[i]; !v.space.IsGas(d) {
			p.addShard(f, d)
		}
	}
}

func (p *debrisPainter) addShard(f *draw.Frame, d *sim.Debris) {
	const longestTrailSeconds = 0.42
	ageTicks := p.nowTicks - float32(d.BornTick)
	luck := float32(d.Luck) / (1 << 16)
	shard := draw.Shard{
		Position: mgl32.Vec3{
			float32(d.Position[0] - d.Velocity[0]*p.secondsAgo),
			float32(d.Position[1] - d.Velocity[1]*p.secondsAgo),
			float32(d.Position[2] - d.Velocity[2]*p.secondsAgo),
		},
		Size:   0.68 * p.voxelSize * debrisWidths[min(int(d.Voxels), len(debrisWidths)-1)],
		Color:  p.palette.debris[d.Material].Scale(0.7 + 0.6*luck).RGB(),
		Heat:   d.Heat,
		Luck:   shardKinds[d.Material].With(luck),
		Turn:   40*luck + ageTicks*(0.01+0.07*luck),
		Sunlit: p.shadow.sunlightAt(&d.Position),
	}
	if d.IsPrimordial() {
		// From afar, the ring's sheet stands for all but its largest stones, which would only speckle it.
		const sizeShare, leastRadians = 0.6, 0.004
		shard.Size *= sizeShare
		shard.Size *= ease.Smooth(0.5, 1.5, shard.Size/(leastRadians*shard.Position.Sub(p.eye).Len()))
		if shard.Size == 0 {
			return
		}
	}
	if d.IsMelt {
		// A spray of whole drops would hide what throws it, and most of all near the eye.
		const clearDistance, fullSizeDistance = 30, 450
		shard.Size *= (0.55 + 0.35*luck) * ease.Smooth(clearDistance, fullSizeDistance, shard.Position.Sub(p.eye).Len())
	}
	if p.hasIcyShell && (d.Material == globe.Land || d.Material == globe.Crust) {
		shard.Luck = draw.IceShard.With(luck)
	}
	if globe.IsMolten(d.Material) {
		shard.Heat = max(shard.Heat, moltenGlow(p.palette.materials.Looks[d.Material].Glow, luck, ageTicks))
	}

	trailSeconds := min(max(ageTicks, 0.1)*games.TickSeconds, longestTrailSeconds)
	if p.hole.Active() {
		// Near a black hole, the shard itself is drawn out into a thread.
		tide := p.tideAt(d)
		shard.Stretch = 12 * tide * tide
		shard.Size *= max(1-1.25*tide, 0.1)
		trailSeconds *= 1 - 0.9*tide
	}
	shard.Trail = mgl32.Vec3{
		float32(d.Velocity[0]) * -trailSeconds,
		float32(d.Velocity[1]) * -trailSeconds,
		float32(d.Velocity[2]) * -trailSeconds,
	}
	if index := len(f.Shards); index < p.mostTrails && ageTicks < trailLifeTicks {
		shard.Streak = p.trailStrength(index, luck, ageTicks)
	}
	f.Shards = append(f.Shards, shard)
}

// moltenGlow returns the heat that debris shows for having been molten to begin with, whatever the blast added.
func moltenGlow(layerGlow, luck, ageTicks float32) float32 {
	const brightest, halvingTicks = 1.6, 130
	return min(layerGlow, brightest) * (0.35 + 0.65*luck*luck) / (1 + ageTicks/halvingTicks)
}

// tideAt rises from 0 far from the black hole to 1 at its centre.
func (p *debrisPainter) tideAt(d *sim.Debris) float32 {
	const reachHorizons = 7
	distance := d.Position.Sub(p.hole.Position).Len()
	return float32(max(1-distance/(reachHorizons*max(p.hole.Horizon, 1)), 0))
}

// Debris that is older than trailLifeTicks has no trail, so that a ring lies calm.
const trailLifeTicks = 30 * games.TickRate

// trailStrength makes a lucky few trails bright. They dim with age, and over the last quarter of the shards that have one.
func (p *debrisPainter) trailStrength(index int, luck, ageTicks float32) float32 {
	const dimmingTicks = 420
	byLuck := 0.02 + luck*luck*luck
	byAge := 0.3 + 0.7*max(1-ageTicks/dimmingTicks, 0)
	byIndex := min(4*float32(p.mostTrails-index)/float32(p.mostTrails), 1)
	return p.trailBrightness * byLuck * byAge * byIndex * min(2-2*ageTicks/trailLifeTicks, 1)
}

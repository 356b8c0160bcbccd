package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/physics"
)

const (
	// No wind blows under a roof that is within roofMetres, nor windlessDepth metres below the generated ground.
	roofMetres    = 16
	windlessDepth = 6
	// oldestWindTicks is the most by which a guest's command can choose the wind of another time.
	oldestWindTicks = 2 * games.TickRate
	// The wind is rounded to windStep metres a second, so that a guest's differs from the server's by no rounding error.
	windStep = 1.0 / 256
)

// wind returns the wind about the player. It is that of the tick which their command names, so a guest foresees it exactly.
func (p *Player) wind() mgl64.Vec2 {
	w := p.world
	feet := p.Body.Feet
	at := physics.BlockAt(feet)
	exposure := ease.Smooth(-windlessDepth, 0, feet[1]-float64(w.Blocks.Terrain().Ground(at.X, at.Z)))
	if exposure == 0 || !creatures.IsClear(w.Blocks, feet, p.Body.Above(roofMetres)) {
		return mgl64.Vec2{}
	}
	ticksFromNow := min(max(p.movementTick()-w.Clock.Ticks, -oldestWindTicks), oldestWindTicks)
	wind := w.Sky.At(feet, w.Clock.WeatherSeconds(float64(ticksFromNow))).Wind.Mul(exposure / windStep)
	return mgl64.Vec2{math.Round(wind[0]), math.Round(wind[1])}.Mul(windStep)
}

package sim

import (
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/physics"
	"voxelcade/world"
)

// A stretch of water has the fish that it was made with, less those that anybody has landed. Nothing puts one back.

// fishTaken returns how many fish have been landed from a stretch.
func (w *World) fishTaken(stretch fishing.Stretch) int {
	return min(max(readRecord[int](w, fishRecord, stretch), 0), fishing.MostStock)
}

// takeFish takes one from a stretch, unless it has none. It returns how many it had.
func (w *World) takeFish(stretch fishing.Stretch) (had int) {
	taken := w.fishTaken(stretch)
	had = fishing.FullStock(w.Blocks.Terrain(), stretch) - taken
	if had > 0 {
		writeRecord(w, fishRecord, stretch, taken+1)
	}
	return had
}

// fishOnLines counts the fish of a stretch that are coming to a bait, or are hooked. Nobody keeps one from the others by going away.
func (w *World) fishOnLines(stretch fishing.Stretch) (count int) {
	for _, p := range w.Players {
		if line := &p.Hands.Line; line.Fish > 0 && line.Stretch == stretch && !p.Away {
			count++
		}
	}
	return count
}

// tollsAbout appends those of the open water in a block's column of chunks and the eight about it.
func (w *World) tollsAbout(at world.Pos, tolls []fishing.Toll) []fishing.Toll {
	for offset := range world.Between(world.Pos{X: -1, Z: -1}, world.Pos{X: 1, Z: 1}) {
		stretch := fishing.OpenStretch(at.X+offset.X*world.ChunkSize, at.Z+offset.Z*world.ChunkSize)
		if taken := w.fishTaken(stretch); taken > 0 {
			tolls = append(tolls, fishing.Toll{Stretch: stretch, Taken: taken})
		}
	}
	return tolls
}

// attractFish sends a fish to the player's float, or reels it in and says why none will come.
// If the last ones are on other lines, it does neither.
func (p *Player) attractFish() {
	const rainThatCounts = 0.2
	w := p.world
	line := &p.Hands.Line
	land := w.Blocks.Terrain().Unedited()
	at := physics.BlockAt(line.Float)
	if !fishing.IsNatural(w.Content, land, at) {
		p.stowLine(LineReeledIn, message.New("fishing.made-water"))
		return
	}

	spot := fishing.Spot{Seed: w.Seed, Stretch: fishing.StretchAt(land, at), Hour: w.Clock.Hour(0)}
	spot.Stock = fishing.FullStock(land, spot.Stretch)
	taken := w.fishTaken(spot.Stretch)
	if taken >= spot.Stock {
		p.stowLine(LineReeledIn, message.New("fishing.fished-out"))
		return
	}
	spot.Gone = taken + w.fishOnLines(spot.Stretch)
	if spot.Gone >= spot.Stock {
		return
	}

	spot.Water = fishing.WaterAt(w.Content, land, at)
	spot.Raining = w.WeatherAt(line.Float).Rain > rainThatCounts
	index, found := spot.NextFish(w.Content.Fish)
	if !found {
		p.stowLine(LineReeledIn, message.New("fishing.not-biting"))
		return
	}
	d := w.dice()
	line.Fish = index + 1
	line.Stretch = spot.Stretch
	line.BiteTicks = spot.WaitTicks(&d)
	line.Luck = uint32(d.Pick(1 << 30))
}

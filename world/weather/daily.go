package weather

import "math"

// dewWetness is how wet the thickest fog makes the ground.
const dewWetness = 0.25

// Fog lies at full thickness up to fogFloor, and not at all above fogCeiling. These are metres above the sea.
const (
	fogFloor   = 90
	fogCeiling = 240
)

func hourOfDay(seconds float64) float64 {
	days := seconds / secondsPerDay
	return 24 * (days - math.Floor(days))
}

// morningFog gathers before dawn in damp, low country, and has burnt off by the middle of the morning.
// Each day has its own banks of it.
func (s *Sky) morningFog(here site, seconds float64) float64 {
	const bankLength = 5000
	hour := hourOfDay(seconds)
	morning := smoothstep(3, 5.5, hour) * smoothstep(9.5, 7, hour)
	if morning == 0 {
		return 0
	}
	day := math.Floor(seconds / secondsPerDay)
	bank := smoothstep(-0.1, 0.35, s.noise.Eval3(here.place[0]/bankLength, here.place[2]/bankLength, 2.3*day))
	return morning * bank * smoothstep(-0.05, 0.4, here.moisture) * smoothstep(fogCeiling, fogFloor, here.place[1])
}

// lowSun returns 1 while the sun is up, yet low enough for a rainbow to clear the horizon.
func lowSun(seconds float64) float64 {
	fromNoon := math.Abs(hourOfDay(seconds) - 12)
	return smoothstep(2.4, 3.2, fromNoon) * smoothstep(6, 5.6, fromNoon)
}

// aurora returns its brightness above any cloud. It shows in cold country, on about two nights in three.
func (s *Sky) aurora(here site, seconds float64) float64 {
	night := smoothstep(7.3, 8.8, math.Abs(hourOfDay(seconds)-12))
	dice := s.dice(auroraSalt, int64(math.Round(seconds/secondsPerDay)), 0)
	// A mountain's own cold counts for half, so that a peak in the tropics has none.
	warmth := (here.warmth + here.seaLevelWarmth) / 2
	return night * smoothstep(0.25, 0.55, dice.between(0, 1)) * smoothstep(-0.3, -0.55, warmth)
}

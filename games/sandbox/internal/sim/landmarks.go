package sim

import (
	"cmp"
	"math"
	"slices"

	"voxelcade/games/kit/message"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// These distances are in metres.
const (
	// A rune stone maps runeSight about itself, and leadSight about each place that it tells of.
	runeSight = 320
	leadSight = 48
	// A place that is nearer than nearestLead is where the stone itself stands.
	nearestLead  = 64
	furthestLead = 4096
)

// runeKinds is what every rune stone tells of.
var runeKinds = [...]terrain.PlaceKind{terrain.Monument, terrain.Altar, terrain.WindStone}

// Landmark is a place that the map shows.
type Landmark struct {
	Kind terrain.PlaceKind `json:"kind"`
	At   world.Pos         `json:"at"`
}

func landmarkOf(place terrain.Place) Landmark { return Landmark{Kind: place.Kind, At: place.At} }

// readRuneStone maps the land about a stone, and marks the nearest place of each kind that it tells of.
func (p *Player) readRuneStone(at world.Pos) {
	p.Map.reveal(at, runeSight)
	p.Leads = nil
	told := say("runes-read")
	for _, kind := range runeKinds {
		if lead, found := p.world.nearestLandmark(kind, at); found {
			p.addLead(lead)
			told = append(told, lead.describeFrom(at))
		}
	}
	p.emit(Event{Kind: Rewarded, At: physics.CentreOf(at), Messages: told})
}

func (p *Player) addLead(lead Landmark) {
	p.Map.reveal(lead.At, leadSight)
	p.Leads = append(p.Leads, lead)
}

// nearestLandmark looks further and further for a kind of place, since the cost grows with the area.
func (w *World) nearestLandmark(kind terrain.PlaceKind, from world.Pos) (Landmark, bool) {
	isTooNear := func(place terrain.Place) bool { return levelDistance(place.At, from) < nearestLead }
	byDistance := func(a, b terrain.Place) int { return cmp.Compare(levelDistance(a.At, from), levelDistance(b.At, from)) }
	for radius := int64(furthestLead / 8); radius <= furthestLead; radius *= 2 {
		places := slices.DeleteFunc(w.Blocks.Terrain().Places(from.X, from.Z, radius, kind), isTooNear)
		if len(places) > 0 {
			return landmarkOf(slices.MinFunc(places, byDistance)), true
		}
	}
	return Landmark{}, false
}

func levelDistance(a, b world.Pos) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Z-b.Z)) }

// describeFrom says what the landmark is, how far it lies to the nearest ten metres, and which way.
func (l Landmark) describeFrom(from world.Pos) message.Message {
	metres := 10 * int64(math.Round(levelDistance(l.At, from)/10))
	return message.New("lead",
		message.Phrase("Place", message.New("place."+string(l.Kind))),
		message.Number("Metres", metres),
		message.Phrase("Direction", compassPoint(from, l.At)))
}

// compassKeys is the eight points, clockwise.
var compassKeys = [8]string{
	"compass.north", "compass.north-east", "compass.east", "compass.south-east",
	"compass.south", "compass.south-west", "compass.west", "compass.north-west",
}

func compassPoint(from, to world.Pos) message.Message {
	bearing := math.Atan2(float64(to.X-from.X), float64(from.Z-to.Z))
	eighths := int(math.Round(bearing / (math.Pi / 4)))
	return message.New(compassKeys[eighths&7])
}

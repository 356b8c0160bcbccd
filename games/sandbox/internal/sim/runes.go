package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// In metres.
const (
	runeSight, leadSight = 320, 48 // that a stone charts about itself, and about each place that it tells of
	nearestLead          = 64      // a place nearer than this is where the stone stands
	furthestLead         = 4096
)

// runeKinds is what every stone tells of.
var runeKinds = [...]terrain.PlaceKind{terrain.Monument, terrain.Altar, terrain.WindStone}

func levelDistance(a, b world.Pos) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Z-b.Z)) }

// readRune charts the land about a stone, and marks the nearest place of each kind that it tells of.
func (g *Game) readRune(at world.Pos) {
	g.reveal(at, runeSight)
	g.Leads = nil
	told := []string{"The runes chart the land"}
	for _, kind := range runeKinds {
		if lead, found := g.nearest(kind, at); found {
			g.reveal(lead.At, leadSight)
			g.Leads, told = append(g.Leads, lead), append(told, describe(lead, at))
		}
	}
	g.emit(Event{Kind: Found, At: Centre(at), Text: strings.Join(told, "\n")})
}

// nearest looks further and further for a kind of place, since the cost grows with the area.
func (g *Game) nearest(kind terrain.PlaceKind, from world.Pos) (Mark, bool) {
	for radius := int64(furthestLead / 8); radius <= furthestLead; radius *= 2 {
		places := slices.DeleteFunc(g.World.Land().Places(from.X, from.Z, radius), func(p terrain.Place) bool {
			return p.Kind != kind || levelDistance(p.At, from) < nearestLead
		})
		if len(places) > 0 {
			return Mark(slices.MinFunc(places, func(a, b terrain.Place) int {
				return cmp.Compare(levelDistance(a.At, from), levelDistance(b.At, from))
			})), true
		}
	}
	return Mark{}, false
}

// describe says where a place lies, as in "Altar: 640 m north-east".
func describe(m Mark, from world.Pos) string {
	return fmt.Sprintf("%s: %.0f m %s", content.Capital(string(m.Kind)), 10*math.Round(levelDistance(m.At, from)/10), compassPoint(from, m.At))
}

func compassPoint(from, to world.Pos) string {
	eighths := int(math.Round(math.Atan2(float64(to.X-from.X), float64(from.Z-to.Z)) / (math.Pi / 4)))
	return [8]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}[eighths&7]
}

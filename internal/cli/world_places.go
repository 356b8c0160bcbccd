package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

// maxPlacesRadiusMetres takes in a whole continent. The cost of a listing grows with its area.
const maxPlacesRadiusMetres = 20000

type worldPlaces struct {
	Seed   int64 `placeholder:"N" default:"1" help:"The world's seed."`
	Radius int64 `placeholder:"M" default:"2000" help:"How many metres from the start to look, up to 20000."`
	JSON   bool  `name:"json" help:"Print a JSON array."`
	terrainFlag
}

// listedPlace is one place as --json gives it.
type listedPlace struct {
	Kind terrain.PlaceKind `json:"kind"`
	// At is where a visitor's feet would be.
	At [3]int64 `json:"at"`
	// Distance is measured on the map from the start, in metres.
	Distance int64  `json:"distance"`
	Name     string `json:"name,omitempty"`
	Size     int64  `json:"size,omitempty"`
}

// Validate is called by kong.
func (c *worldPlaces) Validate() error {
	if c.Radius < 0 || c.Radius > maxPlacesRadiusMetres {
		return fmt.Errorf("--radius takes from 0 to %d metres, not %d", maxPlacesRadiusMetres, c.Radius)
	}
	return nil
}

func (c *worldPlaces) Run(env *environment) error {
	places := listPlaces(assets.BaseBlocks().NewTerrainOf(c.Terrain.Version(), c.Seed), c.Radius)
	if c.JSON {
		return json.NewEncoder(env.out).Encode(places)
	}
	rows := [][]string{{"KIND", "AT", "DISTANCE"}}
	for _, place := range places {
		at := fmt.Sprintf("%d,%d,%d", place.At[0], place.At[1], place.At[2])
		rows = append(rows, []string{place.describe(), at, fmt.Sprintf("%d m", place.Distance)})
	}
	_, err := fmt.Fprint(env.out, alignColumns(rows))
	return err
}

// listPlaces returns the start, and then the places whose entrances lie within a radius of it, nearest first.
func listPlaces(land terrain.Generator, radius int64) []listedPlace {
	// The land finds a place by the block that it points at, which is at most this far from its entrance.
	const furthestEntrance = 1000
	start := live.New(land).Start()
	places := []listedPlace{{Kind: "start", At: coordinatesOf(start)}}
	for _, place := range land.Places(start.X, start.Z, radius+furthestEntrance) {
		distance := math.Hypot(float64(place.Entrance.X-start.X), float64(place.Entrance.Z-start.Z))
		if distance > float64(radius) {
			continue
		}
		places = append(places, listedPlace{
			Kind:     place.Kind,
			At:       coordinatesOf(place.Entrance),
			Distance: int64(math.Round(distance)),
			Name:     place.Name,
			Size:     place.Size,
		})
	}
	slices.SortStableFunc(places, func(a, b listedPlace) int { return cmp.Compare(a.Distance, b.Distance) })
	return places
}

func coordinatesOf(p world.Pos) [3]int64 { return [3]int64{p.X, p.Y, p.Z} }

func (p listedPlace) describe() string {
	words := []string{string(p.Kind)}
	if p.Name != "" {
		words = append(words, p.Name)
	}
	if p.Size != 0 {
		words = append(words, fmt.Sprintf("%d m", p.Size))
	}
	return strings.Join(words, ", ")
}

package features

import (
	"fmt"

	"voxelcade/world/table"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

// Tables is what features.toml holds.
type Tables struct {
	Common commonBlocks `toml:"common"`
	// A cell of the fine grid may have one of Boulders, and a cell of the coarse grid one of Formations.
	Boulders   []rock   `toml:"boulder"`
	Formations []rock   `toml:"formation"`
	Wonders    []wonder `toml:"wonder"`
	Wrecks     []wreck  `toml:"wreck"`

	// water is the material of every hollow.
	water sculpt.Material
	// largestBoulder is the greatest size in Boulders.
	largestBoulder float32
}

// commonBlocks is the blocks that no row chooses.
type commonBlocks struct {
	Water       canvas.Ref `toml:"water"`
	WonderChest canvas.Ref `toml:"wonder_chest"`
	SunkenChest canvas.Ref `toml:"sunken_chest"`
	// These lie on the beds of the streams in caves, grow on their banks and hang over them.
	StreamBed     canvas.Ref      `toml:"stream_bed"`
	StreamBank    canvas.Ref      `toml:"stream_bank"`
	StreamPlants  []canvas.Choice `toml:"stream_plants"`
	StreamHanging []canvas.Choice `toml:"stream_hanging"`
}

// rock is one kind of boulder or formation.
type rock struct {
	Name string `toml:"name"`
	// Form is one of rockForms, and On one of settings.
	Form string `toml:"form"`
	On   string `toml:"on"`
	// Chance is that for a cell where the setting is at its best.
	Chance float32 `toml:"chance"`
	// Size is in metres. Each form says what it measures.
	Size exact.Interval `toml:"size"`
	// Glade is how many times its size away it keeps trees, up to 2. Only a formation may have one.
	Glade float32 `toml:"glade"`
	// A Body with no blocks is made of the biome's cliffs, and with Turf it has the biome's top as well.
	Body sculpt.Material `toml:"body"`
	Turf bool            `toml:"turf"`
	// Trim is for the forms that have a second material.
	Trim sculpt.Material `toml:"trim"`

	form    rockForm
	setting setting
	// country is nil if the setting may be anywhere.
	country func(country) bool
}

// materials is what a wonder or a wreck is made of. Each form says what it uses them for.
type materials struct {
	Body sculpt.Material `toml:"body"`
	Trim sculpt.Material `toml:"trim"`
	Glow sculpt.Material `toml:"glow"`
}

// wonder is one kind of wonder.
type wonder struct {
	Name string `toml:"name"`
	// Form is one of wonderForms.
	Form string `toml:"form"`
	// These say where it may stand. An interval that is left out holds everything.
	Warmth   exact.Interval `toml:"warmth"`
	Moisture exact.Interval `toml:"moisture"`
	materials
	// Rock is for the forms that have rubble or standing stones. It is the body if it is left out.
	Rock sculpt.Material `toml:"rock"`
	Path sculpt.Paving   `toml:"path"`

	form func(*wonderBuilder)
}

// wreck is one kind of thing that lies on the floor of the sea.
type wreck struct {
	Name string `toml:"name"`
	// Form is one of wreckForms.
	Form string `toml:"form"`
	// Chance is that for a cell where the sea has its Depth.
	Chance float32        `toml:"chance"`
	Depth  exact.Interval `toml:"depth"`
	Length exact.Interval `toml:"length"`
	// These are a ship's. Beam and Draught are shares of its length, and Castle is how many decks its stern rises by.
	Beam    float32 `toml:"beam"`
	Draught float32 `toml:"draught"`
	Masts   int     `toml:"masts"`
	Castle  int     `toml:"castle"`
	Oars    bool    `toml:"oars"`
	materials
	Cloth sculpt.Material `toml:"cloth"`

	form wreckForm
}

// ResolveFeatures looks every name up, and checks the rows. The source is the file that the tables came from.
func (t *Tables) ResolveFeatures(r *canvas.Resolver, source table.Source) {
	r.Check.At(source, "common")
	common := &t.Common
	for _, ref := range []*canvas.Ref{&common.Water, &common.WonderChest, &common.SunkenChest, &common.StreamBed, &common.StreamBank} {
		r.Required(ref)
	}
	r.Choices(common.StreamPlants, common.StreamHanging)
	t.water.Blocks = []canvas.Ref{common.Water}

	for i := range t.Boulders {
		r.Check.At(source, "boulder "+t.Boulders[i].Name)
		t.Boulders[i].resolve(r, largestBoulder)
		t.largestBoulder = max(t.largestBoulder, t.Boulders[i].Size[1])
	}
	for i := range t.Formations {
		r.Check.At(source, "formation "+t.Formations[i].Name)
		t.Formations[i].resolve(r, largestFormation)
	}
	for i := range t.Wonders {
		r.Check.At(source, "wonder "+t.Wonders[i].Name)
		t.Wonders[i].resolve(r)
	}
	for i := range t.Wrecks {
		r.Check.At(source, "wreck "+t.Wrecks[i].Name)
		t.Wrecks[i].resolve(r)
	}
}

func checkSize(r *canvas.Resolver, key string, size exact.Interval, least, most float32) {
	if size[0] < least || size[1] < size[0] || size[1] > most {
		r.Check.Fail(fmt.Sprintf("its %s may be from %g to %g m", key, least, most))
	}
}

func (k *rock) resolve(r *canvas.Resolver, largest float32) {
	k.form = rockForms[k.Form]
	k.setting = settings[k.On]
	k.country = countries[k.On]
	r.Check.RequireKnown(k.form != nil, "form", k.Form)
	r.Check.RequireKnown(k.setting != nil, "setting", k.On)
	checkSize(r, "size", k.Size, 1, largest)
	if k.Glade < 0 || k.Glade > 2 || k.Glade > 0 && largest == largestBoulder {
		r.Check.Fail("its glade may be from 0 to 2, and a boulder has none")
	}
	k.Body.Resolve(r)
	k.Trim.Resolve(r)
}

func (m *materials) resolve(r *canvas.Resolver) {
	if min(len(m.Body.Blocks), len(m.Trim.Blocks), len(m.Glow.Blocks)) == 0 {
		r.Check.Fail("body, trim and glow each need a block")
	}
	m.Body.Resolve(r)
	m.Trim.Resolve(r)
	m.Glow.Resolve(r)
}

func (k *wonder) resolve(r *canvas.Resolver) {
	k.form = wonderForms[k.Form]
	r.Check.RequireKnown(k.form != nil, "form", k.Form)
	k.Warmth = k.Warmth.OrUnlimited()
	k.Moisture = k.Moisture.OrUnlimited()
	k.materials.resolve(r)
	k.Rock.Resolve(r)
	if len(k.Rock.Blocks) == 0 {
		k.Rock = k.Body
	}
	k.Path.Resolve(r)
}

func (k *wreck) resolve(r *canvas.Resolver) {
	k.form = wreckForms[k.Form]
	r.Check.RequireKnown(k.form.build != nil, "form", k.Form)
	checkSize(r, "length", k.Length, shortestWreck, longestWreck)
	if k.Form == "ship" && min(k.Beam, k.Draught) <= 0 {
		r.Check.Fail("a ship needs a beam and a draught")
	}
	k.materials.resolve(r)
	k.Cloth.Resolve(r)
}

package sim

// Design is the settings that the rules read.
type Design struct {
	Shape      Shape
	Physics    Physics
	Satellites Satellites
	Arsenal    Arsenal
}

// Shape is what a planet is built from, so a change to it needs a new one.
type Shape struct {
	Type   string  `key:"type" oneof:"rocky earth ice gas" tab:"Planet" label:"Kind"`
	Size   float64 `key:"size" range:"0.5 2 0.05" unit:"×" label:"Size" hint:"A larger planet is heavier, and pulls harder."`
	Detail int     `key:"detail" range:"32 192 8" label:"Detail" hint:"The radius in voxels. More is finer and slower."`
	Crust  int     `key:"crust" range:"0 100 1" label:"Crust thickness" hint:"The three layers share the radius in proportion. One at least must be there."`
	Mantle int     `key:"mantle" range:"0 100 1" label:"Mantle thickness"`
	Core   int     `key:"core" range:"0 100 1" label:"Core thickness"`
}

// Physics is how a planet behaves.
type Physics struct {
	CrustStrength  float64 `key:"crust_strength" range:"0.5 2 0.05" unit:"×" label:"Crust strength"`
	MantleStrength float64 `key:"mantle_strength" range:"0.5 2 0.05" unit:"×" label:"Mantle strength"`
	CoreStrength   float64 `key:"core_strength" range:"0.5 2 0.05" unit:"×" label:"Core strength"`
	Rotation       float64 `key:"rotation" range:"0 3 0.1" unit:"×" label:"Rotation"`
	Gravity        float64 `key:"gravity" range:"0.5 2 0.05" unit:"×" label:"Gravity"`
	Cooling        float64 `key:"cooling" range:"0 3 0.1" unit:"×" label:"Cooling" hint:"At 0, heat spreads and never leaves."`
}

// Satellites is what circles a new planet, so a change to it needs a new one too.
type Satellites struct {
	Moons int  `key:"moons" range:"0 3 1" label:"Moons"`
	Ring  bool `key:"ring" label:"Ring"`
}

// Arsenal is the weapons. Lengths are in units, of which the usual planet's radius has 250.
type Arsenal struct {
	LaserWidth    float64 `key:"laser_width" range:"6 48 1" tab:"Weapons" label:"Laser width" hint:"The usual planet is 500 across."`
	LaserHeat     float64 `key:"laser_heat" range:"0.5 3 0.1" unit:"×" label:"Laser heat"`
	LaserDuration float64 `key:"laser_duration" range:"2 60 1" unit:" s" label:"Laser duration" hint:"How long it can be held."`

	NukeRadius float64 `key:"nuke_radius" range:"30 120 5" label:"Nuke radius"`
	NukeShock  float64 `key:"nuke_shock" range:"0.5 2 0.05" unit:"×" label:"Nuke shock wave"`
	NukeHeat   float64 `key:"nuke_heat" range:"1.2 3 0.1" unit:"×" label:"Nuke heat spread" hint:"How far the heat reaches, in craters."`

	AsteroidSize    float64 `key:"asteroid_size" range:"8 40 1" label:"Asteroid size" hint:"Its radius."`
	AsteroidSpeed   float64 `key:"asteroid_speed" range:"0.5 2.5 0.05" unit:"×" label:"Asteroid speed"`
	AsteroidDensity float64 `key:"asteroid_density" range:"0.3 3 0.1" unit:"×" label:"Asteroid density"`

	HoleRadius   float64 `key:"hole_radius" range:"10 40 1" label:"Black hole horizon"`
	HolePull     float64 `key:"hole_pull" range:"0.5 2 0.05" unit:"×" label:"Black hole pull"`
	HoleDuration float64 `key:"hole_duration" range:"10 15 0.5" unit:" s" label:"Black hole life"`

	BeamPull         float64 `key:"beam_pull" range:"0.5 2 0.05" unit:"×" label:"Gravity beam pull"`
	AntimatterRadius float64 `key:"antimatter_radius" range:"50 150 5" label:"Antimatter radius"`
	FlareHeat        float64 `key:"flare_heat" range:"0.5 2 0.05" unit:"×" label:"Solar flare heat"`

	MoonSize    float64 `key:"moon_size" range:"0.12 0.55 0.01" unit:"×" label:"Moon size" hint:"Its radius, beside the planet's."`
	FreezeWidth float64 `key:"freeze_width" range:"40 300 10" label:"Freezing ray width"`
	FreezeCold  float64 `key:"freeze_cold" range:"0.5 3 0.1" unit:"×" label:"Freezing ray cold"`
	CometWater  float64 `key:"comet_water" range:"2 40 1" unit:"%" label:"Comet water" hint:"As a share of an Earth's seas."`

	Cooldowns bool `key:"cooldowns" label:"Cooldowns" hint:"Without them, every weapon is ready at once."`
}

// Default is the design of a first run.
var Default = Design{
	Shape:   Shape{Type: "earth", Size: 1, Detail: 128, Crust: 10, Mantle: 36, Core: 54},
	Physics: Physics{CrustStrength: 1, MantleStrength: 1, CoreStrength: 1, Rotation: 1, Gravity: 1, Cooling: 1},
	Arsenal: Arsenal{
		LaserWidth: 18, LaserHeat: 1, LaserDuration: 30,
		NukeRadius: 65, NukeShock: 1, NukeHeat: 1.8,
		AsteroidSize: 20, AsteroidSpeed: 1, AsteroidDensity: 1,
		HoleRadius: 26, HolePull: 1, HoleDuration: 12,
		BeamPull: 1, AntimatterRadius: 100, FlareHeat: 1,
		MoonSize: 0.3, FreezeWidth: 150, FreezeCold: 1, CometWater: 10,
		Cooldowns: true,
	},
}

package sim

import (
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	surveyTicks  = 20
	surveyReach  = 10 // blocks
	stationReach = 5  // metres
	mostSources  = 16
)

// Surroundings is what lies near the player, as of the last few ticks.
type Surroundings struct {
	Age     int // of the best station in reach
	Station world.Pos
	Fire    bool        // one is in reach
	Sources []world.Pos // campfires, forges and wind stones, somewhat further off
	Sealed  []world.Pos // hoards whose guardian lives
	// How many blocks there are of each.
	Water, Lava, Leaves int
	Ground              float64 // the height of the generated land
}

func (g *Game) survey() {
	at := physics.BlockAt(g.Player.Feet)
	n := &g.Near
	all := content.All()
	*n = Surroundings{Sources: n.Sources[:0], Sealed: n.Sealed[:0], Ground: float64(g.World.Land().Ground(at.X, at.Z))}
	each(at.Add(world.Pos{X: -surveyReach, Y: -stationReach, Z: -surveyReach}), at.Add(world.Pos{X: surveyReach, Y: stationReach + 1, Z: surveyReach}), func(p world.Pos) {
		switch m := g.World.At(p); {
		case m == g.nature.Water:
			n.Water++
		case m == g.nature.Lava:
			n.Lava++
		case all.Ground[m].Role == content.Foliage:
			n.Leaves++
		case all.Ground[m].Role == content.Hoard && g.sealed(p):
			n.Sealed = append(n.Sealed, p)
		case all.Ground[m].Role == content.Station, all.Ground[m].Role == content.Campfire, all.Ground[m].Role == content.Updraft:
			age := all.AgeOf(m)
			near := Centre(p).Sub(g.Player.above(waistHeight)).Len() < stationReach+1.5
			if near && age > n.Age {
				n.Age, n.Station = age, p
			}
			n.Fire = n.Fire || near && (age > 1 || all.Ground[m].Role == content.Campfire)
			if age != 1 && len(n.Sources) < mostSources {
				n.Sources = append(n.Sources, p)
			}
		}
	})
}

// Order is something to make: a recipe, or a tool.
type Order struct {
	Makes         content.Stack
	Age           int
	Fire, Upgrade bool

	needs [content.MostNeeds]content.Amount
	count int
}

// Needs returns what it takes.
func (o *Order) Needs() []content.Amount { return o.needs[:o.count] }

// OrderOf returns the order for a recipe.
func OrderOf(r *content.Recipe) Order {
	o := Order{Makes: r.Makes.Stack(), Age: r.Age, Fire: r.Fire, Upgrade: r.Upgrade}
	o.count = copy(o.needs[:], r.Needs)
	return o
}

// Assembly returns the order for a tool. Parts of one material are counted together.
func Assembly(tool content.Stack) Order {
	needs, age := tool.Plan()
	o := Order{Makes: tool, Age: age}
next:
	for _, need := range needs {
		for i := range o.Needs() {
			if o.needs[i].Name == need.Name {
				o.needs[i].Count += need.Count
				continue next
			}
		}
		o.needs[o.count] = need
		o.count = o.count + 1
	}
	return o
}

// Equipped reports whether the station or the fire that an order needs is near. An upgrade needs just the one before it.
func (g *Game) Equipped(o *Order) bool {
	if o.Upgrade {
		return g.Near.Age == o.Age
	}
	return g.Creative || g.Near.Age >= o.Age && (g.Near.Fire || !o.Fire)
}

// CanMake reports whether an order can be made here and now.
func (g *Game) CanMake(o *Order) bool {
	trial := g.Pack
	return g.Equipped(o) && (g.Creative || trial.Carried().Take(o.Needs()))
}

// Make makes an order up to some times. It stops when the pack is full, and what does not fit falls to the ground.
func (g *Game) Make(o *Order, times int) {
	made := 0
	for fits := true; made < times && fits && g.CanMake(o); made++ {
		if !g.Creative {
			g.Pack.Carried().Take(o.Needs())
		}
		if o.Upgrade {
			at := g.Near.Station
			g.World.Set(at, o.Makes.Item.Item().Block, 0)
			g.survey()
			g.emit(Event{Kind: Upgraded, At: Centre(at), Stack: o.Makes, Text: "The age of " + content.All().Ages[o.Age+1].Name + " begins"})
			return
		}
		s := o.Makes
		g.Pack.Carried().Add(&s)
		fits = s.Empty()
		g.toss(s)
	}
	if made == 0 {
		g.refuse("")
	} else {
		g.emit(Event{Kind: Made, Stack: o.Makes.Of(made * o.Makes.Count)})
	}
}

package sim

import (
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
)

// HasStationFor reports whether the station or the fire that an order needs is near. An upgrade needs just the station before it.
func (s *PlayerState) HasStationFor(order *content.Order) bool {
	if order.Upgrade {
		return s.Near.Age == order.Age
	}
	if s.Creative {
		return true
	}
	return s.Near.Age >= order.Age && (s.Near.Fire || !order.NeedsFire)
}

// CanCraft reports whether an order can be made here and now.
func (s *PlayerState) CanCraft(order *content.Order) bool {
	if !s.HasStationFor(order) {
		return false
	}
	trial := s.Inventory
	return s.Creative || trial.Carried().Remove(order.Needs...)
}

// craft makes an order up to some times. It stops when the inventory is full, and what does not fit falls to the ground.
func (p *Player) craft(order *content.Order, times int) {
	if p.barredAsVisitor(true) {
		return
	}
	if order.Upgrade {
		p.upgradeStation(order)
		return
	}
	made := 0
	for made < times && p.CanCraft(order) {
		p.payFor(order)
		made++
		product := order.Makes
		p.Inventory.Carried().Add(&product)
		if !product.Empty() {
			p.world.Drops.throw(product, &p.Body)
			break
		}
	}
	if made == 0 {
		p.refuse()
		return
	}
	p.emit(Event{Kind: Crafted, Stack: order.Makes.WithCount(made * order.Makes.Count)})
}

func (p *Player) payFor(order *content.Order) {
	if !p.Creative {
		p.Inventory.Carried().Remove(order.Needs...)
	}
}

// upgradeStation puts the next age's station in the place of the one that is near.
func (p *Player) upgradeStation(order *content.Order) {
	// Somebody else may have dug it up or upgraded it since the last survey.
	at := p.Near.Station
	if p.world.terrain.RulesAt(at).StationAge != order.Age || !p.CanCraft(order) {
		p.refuse()
		return
	}
	inventoryBefore := p.Inventory
	p.payFor(order)
	p.build([]placement{{at: at, material: order.Makes.Block()}}, &inventoryBefore)
	p.surveySurroundings()
	p.emit(Event{
		Kind:     StationUpgraded,
		At:       physics.CentreOf(at),
		Stack:    order.Makes,
		Messages: say("age-begins", message.Phrase("Age", content.AgeLabel(order.Age+1))),
	})
}

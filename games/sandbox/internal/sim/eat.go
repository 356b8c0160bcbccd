package sim

import (
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
)

// A meal takes mealTicks, with a bite in the middle of every biteTicks.
const (
	mealTicks = 54
	biteTicks = 14
)

// eat is one tick of eating what is in the hand. A meal that would do no good is not begun.
func (p *Player) eat(pressed bool) {
	hands := &p.Hands
	food := p.Held()
	if hands.EatingTicks == 0 && !p.Vitals.wouldGainFrom(food.Item) {
		if pressed {
			p.refuse(message.New("refusal.not-hungry"))
		}
		return
	}
	hands.EatingTicks++
	if hands.EatingTicks >= mealTicks {
		p.finishMeal(food)
	} else if hands.EatingTicks%biteTicks == biteTicks/2 {
		p.emit(Event{Kind: Chewed, Stack: food})
	}
}

func (v *Vitals) wouldGainFrom(food *content.Item) bool {
	return food.Energy > 0 && v.Energy <= Full-1 || food.Health > 0 && v.Health != Full
}

func (p *Player) finishMeal(food content.Stack) {
	p.useUpHeld()
	p.Hands.EatingTicks = 0
	p.Hands.CooldownTicks = repeatTicks
	p.Vitals.Energy = min(max(p.Vitals.Energy+food.Item.Energy, 0), Full)
	p.Vitals.Health = min(p.Vitals.Health+max(food.Item.Health, 0), Full)
	p.emit(Event{Kind: Ate, Stack: food})
	if poison := -food.Item.Health; poison > 0 {
		p.Hurt(Wound{Points: poison, Fate: fate("fate.food", message.Phrase("Food", food.Label())), IgnoresArmour: true})
	}
}

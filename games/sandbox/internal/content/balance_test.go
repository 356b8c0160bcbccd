package content

import (
	"slices"
	"testing"
)

// These tests hold the base game to its own taste. A mod is free to differ.

func TestWhatIsWornGivesSomethingAndTakesSomething(t *testing.T) {
	for _, item := range base().Items {
		if item.WornOn == Unworn || item.WornOn == OnBack {
			continue
		}
		gives := item.Protection != [DamageKinds]float64{}
		takes := false
		for trait, factor := range item.Modifiers {
			gives = gives || Trait(trait).Helps(factor)
			takes = takes || Trait(trait).Helps(1/factor)
		}
		if !gives || !takes {
			t.Errorf("that the %s gives something is %t, and that it takes something is %t", item.ID, gives, takes)
		}
		if slices.Max(item.Protection[:]) > 0.25 {
			t.Errorf("the %s stops more than a quarter of some damage", item.ID)
		}
	}
}

func TestNoPartIsAsGoodAsAnotherInEveryWay(t *testing.T) {
	for kind, parts := range base().Parts {
		for _, a := range parts {
			for _, b := range parts {
				asStrong := a.Speed >= b.Speed && a.Damage >= b.Damage && a.Power >= b.Power
				if a != b && asStrong && a.Durability >= b.Durability && a.Weight <= b.Weight {
					t.Errorf("nobody would choose a %v of %s over one of %s", PartKind(kind), b.ID, a.ID)
				}
			}
		}
	}
}

func allTools(c *Content) (tools []Stack) {
	for _, form := range c.Forms {
		for _, head := range c.Parts[Head] {
			for _, handle := range c.Parts[Handle] {
				for _, binding := range c.Parts[Binding] {
					tools = append(tools, Stack{Item: form.Item, Count: 1, Parts: [PartKinds]*Part{head, handle, binding}})
				}
			}
		}
	}
	return tools
}

func TestEveryToolBreaksAndItsPartsMatter(t *testing.T) {
	seen := map[Tool]string{}
	for _, tool := range allTools(base()) {
		id := tool.ID()
		if twin, taken := seen[tool.Tool()]; taken {
			t.Fatalf("one %s is the same as one %s", id, twin)
		}
		seen[tool.Tool()] = id
		brokeEarly := tool.Wear(tool.Durability() - 1)
		if brokeEarly || !tool.Wear(1) || !tool.Empty() {
			t.Fatalf("one %s did not break at its last use", id)
		}
	}
}

func TestEveryCreatureCanBeHurtAndEveryAttackCanBeRead(t *testing.T) {
	const leastWindUpSeconds = 0.4
	for _, species := range base().Species {
		for _, factors := range species.DamageFactors {
			least := slices.Min(factors[:])
			most := slices.Max(factors[:])
			if least <= 0 {
				t.Errorf("a %s is proof against a kind of damage", species.ID)
			}
			if species.Role != Animal && (least >= 1 || most <= 2*least) {
				t.Errorf("a %s needs a strength and a weakness", species.ID)
			}
		}
		for _, attack := range species.Attacks {
			if attack.Seconds[0] < leastWindUpSeconds {
				t.Errorf("a %s's %s winds up too briefly to be read", species.ID, attack.Name)
			}
		}
	}
}

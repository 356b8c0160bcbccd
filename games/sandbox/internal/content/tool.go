package content

import (
	"cmp"
	"fmt"
	"math"
)

// Qualities is what a part brings to a tool, and what the tool then has.
type Qualities struct {
	Speed  float64 // how many times faster than a hand it digs what it suits
	Damage float64
	Uses   float64 // blocks that it digs before it breaks
	Weight float64 // kilograms
	Power  int
}

// Form is a kind of tool. parts.toml explains the keys.
type Form struct {
	Name, About string
	Qualities
	Size         int
	Harm         Harm
	Digs         string // the form whose blocks it suits; by default its own
	Wide, Shoots bool
	Item         ID `toml:"-"`
}

// Place is one of the three parts of a tool.
type Place uint8

// The places.
const (
	Head Place = iota
	Handle
	Binding
	Places // how many there are
)

func (p Place) String() string { return [Places]string{"head", "handle", "binding"}[p] }

// Part is a material for one place. parts.toml explains the keys.
type Part struct {
	Name string
	Qualities
	Needs Amount
	Color Tint
	Age   int
	Harm  *Harm
}

// Tool is what a tool can do.
type Tool struct {
	Qualities
	Harm         Harm
	Digs         string
	Wide, Shoots bool
}

// Hand is the tool of one who holds none.
var Hand = Tool{Qualities: Qualities{Speed: 1, Damage: 2}}

// Part returns the material in one place of a tool.
func (s Stack) Part(p Place) *Part { return &All().Parts[p][s.Parts[p]] }

// Tool returns what the stack can do when it is held.
func (s Stack) Tool() Tool {
	form := s.Item.Item().Form
	if form == nil {
		return Hand
	}
	t := Tool{form.Qualities, *cmp.Or(s.Part(Head).Harm, &form.Harm), form.Digs, form.Wide, form.Shoots}
	for p := range Places {
		q := &s.Part(p).Qualities
		t.Qualities = Qualities{t.Speed * q.Speed, t.Damage * q.Damage, t.Uses * q.Uses, t.Weight + q.Weight, max(t.Power, q.Power)}
	}
	t.Uses = math.Round(t.Uses)
	return t
}

// Plan returns how to assemble a tool, as what it needs in each place and the age that can work all three.
func (s Stack) Plan() (needs [Places]Amount, age int) {
	for p := range Places {
		needs[p], age = s.Part(p).Needs, max(age, s.Part(p).Age)
	}
	needs[Head] = needs[Head].Times(s.Item.Item().Form.Size)
	return needs, age
}

// HeadFor returns the first head with some power.
func (c *Catalogue) HeadFor(power int) *Part {
	for i := range c.Parts[Head] {
		if c.Parts[Head][i].Power >= power {
			return &c.Parts[Head][i]
		}
	}
	return nil
}

func (q Qualities) sound() bool { return q.Speed > 0 && q.Damage > 0 && q.Uses > 0 && q.Weight >= 0 }

// matches reports whether q is at least as good as another in every way.
func (q Qualities) matches(o Qualities) bool {
	return q.Speed >= o.Speed && q.Damage >= o.Damage && q.Uses >= o.Uses && q.Weight <= o.Weight && q.Power >= o.Power
}

func (c *compiler) addParts(forms []Form, parts [Places][]Part) {
	c.Forms, c.Parts = forms, parts
	for i := range forms {
		f := &forms[i]
		c.at("parts", f.Name)
		f.Digs = cmp.Or(f.Digs, f.Name)
		c.require(f.sound() && f.Size > 0, "its size, speed, damage and uses must be above 0")
		c.require(c.Items[c.item(f.Digs)].Form != nil, "it must dig as some form does")
	}
	for place, list := range parts {
		c.at("parts", Place(place).String())
		c.require(len(list) > 0 && len(list) <= math.MaxUint8, "there must be from 1 to 255")
		for i := range list {
			p := &list[i]
			c.at("parts", p.Name+" "+Place(place).String())
			c.need(&p.Needs)
			c.require(p.sound() && p.Age > 0 && p.Age < len(c.Ages), "it needs an age, and speed, damage and uses above 0")
			for j, other := range list {
				c.require(i == j || other.Name != p.Name && !other.matches(p.Qualities), fmt.Sprintf("%s has its name, or is as good in every way", other.Name))
			}
		}
	}
}

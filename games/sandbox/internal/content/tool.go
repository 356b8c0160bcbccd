package content

import (
	"cmp"
	"math"

	"voxelcade/world/table"
)

// ToolStats is what a form or a part brings to a tool, and what the tool then has.
type ToolStats struct {
	// Speed is how many times faster than a hand it digs what it suits.
	Speed  float64
	Damage float64
	// Durability is how many blocks it digs before it breaks.
	Durability float64 `toml:"uses"`
	// Weight is in kilograms.
	Weight float64
	// Power decides how hard a block it can dig at all.
	Power int
}

func (s ToolStats) valid() bool {
	return s.Speed > 0 && s.Damage > 0 && s.Durability > 0 && s.Weight >= 0
}

// ToolForm is a kind of tool, such as a pick. parts.toml explains the keys.
type ToolForm struct {
	ID    string `toml:"name"`
	About string
	ToolStats
	Size       int
	DamageKind DamageKind `toml:"harm"`
	// DigsAs is the ID of the form whose blocks it suits, which by default is its own.
	DigsAs       string `toml:"digs"`
	Wide, Shoots bool

	Item *Item `toml:"-"`
}

// PartKind is one of the three parts of a tool.
type PartKind uint8

// The parts of a tool. PartKinds is how many there are.
const (
	Head PartKind = iota
	Handle
	Binding
	PartKinds
)

func (k PartKind) String() string { return [PartKinds]string{"head", "handle", "binding"}[k] }

// Part is a material for a head, a handle or a binding. parts.toml explains the keys.
type Part struct {
	ID string `toml:"name"`
	ToolStats
	Needs Amount
	Color Tint
	Age   int
	// DamageKind, on a head that has one, replaces the form's.
	DamageKind *DamageKind `toml:"harm"`

	// Name is what a player calls it.
	Name string `toml:"-"`
	// Index is its place among the parts of its kind.
	Index int `toml:"-"`
}

// Tool is what something in the hand can do.
type Tool struct {
	ToolStats
	DamageKind   DamageKind
	DigsAs       string
	Wide, Shoots bool
}

// BareHand returns the tool of a player who holds none.
func BareHand() Tool { return Tool{ToolStats: ToolStats{Speed: 1, Damage: 2}} }

// Tool returns what the stack can do when it is held.
func (s Stack) Tool() Tool {
	if !s.IsTool() {
		return BareHand()
	}
	form := s.Item.Form
	tool := Tool{
		ToolStats:  form.ToolStats,
		DamageKind: *cmp.Or(s.Parts[Head].DamageKind, &form.DamageKind),
		DigsAs:     form.DigsAs,
		Wide:       form.Wide,
		Shoots:     form.Shoots,
	}
	for _, part := range s.Parts {
		tool.Speed *= part.Speed
		tool.Damage *= part.Damage
		tool.Durability *= part.Durability
		tool.Weight += part.Weight
		tool.Power = max(tool.Power, part.Power)
	}
	tool.Durability = math.Round(tool.Durability)
	return tool
}

// One returns a single one of an item. A tool is made of the first part of each kind.
func (c *Content) One(item *Item) Stack {
	stack := Stack{Item: item, Count: 1}
	if stack.IsTool() {
		for kind, parts := range c.Parts {
			stack.Parts[kind] = parts[0]
		}
	}
	return stack
}

// FindPart returns the part of a kind with an ID, if there is one.
func (c *Content) FindPart(kind PartKind, id string) (*Part, bool) {
	for _, part := range c.Parts[kind] {
		if part.ID == id {
			return part, true
		}
	}
	return nil, false
}

// FirstHeadWith returns the first head that has some power, or nil.
func (c *Content) FirstHeadWith(power int) *Part {
	for _, head := range c.Parts[Head] {
		if head.Power >= power {
			return head
		}
	}
	return nil
}

// partsFile is parts.toml.
type partsFile struct {
	Forms                    []ToolForm
	Heads, Handles, Bindings []Part
}

func (l *loader) addForms(files []table.File[partsFile]) {
	rows := table.Rows(files, "forms", func(f *partsFile) []ToolForm { return f.Forms })
	rows = table.Define(&l.check, rows, func(f *ToolForm) string { return f.ID })
	for i := range rows {
		form := &rows[i].Value
		l.check.At(rows[i].Source, form.ID)
		l.check.Require(form.valid() && form.Size > 0, "its size, speed, damage and uses must be above 0")
		form.DigsAs = cmp.Or(form.DigsAs, form.ID)
		form.Item = &Item{ID: form.ID, About: form.About, Form: form, Icon: Icon{Sprite: form.ID}}
		l.addItem(form.Item)
		l.Forms = append(l.Forms, form)
	}
	for _, row := range rows {
		l.check.At(row.Source, row.Value.ID)
		l.requireForm(row.Value.DigsAs)
	}
}

// requireForm checks that the current row names a form of tool.
func (l *loader) requireForm(id string) {
	l.check.RequireKnown(l.Item(id).Form != nil, "form of tool", id)
}

func (l *loader) addParts(files []table.File[partsFile]) {
	for kind := range PartKinds {
		key := kind.String() + "s"
		rows := table.Rows(files, key, func(f *partsFile) []Part { return [PartKinds][]Part{f.Heads, f.Handles, f.Bindings}[kind] })
		l.check.At(files[0].Source, key)
		l.check.Require(len(rows) > 0, "there must be at least one")
		for _, row := range table.Define(&l.check, rows, func(p *Part) string { return p.ID }) {
			part := &row.Value
			l.check.At(row.Source, part.ID+" "+kind.String())
			l.resolveNeed(&part.Needs)
			l.check.Require(part.valid(), "its speed, damage and uses must be above 0")
			l.check.Require(part.Age > 0 && part.Age < len(l.Ages), "there is no such age")
			part.Name = table.NameOf(part.ID)
			part.Index = len(l.Parts[kind])
			l.Parts[kind] = append(l.Parts[kind], part)
		}
	}
}

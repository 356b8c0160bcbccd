package planet

import (
	"strconv"
	"sync"

	"voxelcade/assets"
	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// preset is one of the worlds that the chooser offers. The names of its fields are the keys of their table.
type preset struct {
	Name, Type string
	Moons      int
	Ring       bool
}

var presets = sync.OnceValue(func() []preset { return assets.Table[struct{ Worlds []preset }]("planet_worlds").Worlds })

func (p *preset) satellites() sim.Satellites { return sim.Satellites{Moons: p.Moons, Ring: p.Ring} }

func (p *preset) matches(d *sim.Design) bool {
	return p.Type == d.Shape.Type && p.satellites() == d.Satellites
}

// chooser is the screen on which a world is picked.
type chooser struct {
	open bool
	// seed picks the faces of the worlds on offer.
	seed     int64
	previews previews
}

func (s *scene) openChooser() {
	s.chooser.open = true
	s.chooser.seed = s.faceSeed
}

// chooseWorld lasts for this run. Edit mode can save it.
func (s *scene) chooseWorld(p *preset) {
	s.chooser.open = false
	s.faceSeed = s.chooser.seed
	s.camera.frame(s.space)
	s.Settings.Set("planet.type", p.Type)
	s.Settings.Set("planet.moons", strconv.Itoa(p.Moons))
	s.Settings.Set("planet.ring", strconv.FormatBool(p.Ring))
	if s.wantedBlueprint() == s.built {
		s.resetPlanet()
	}
	s.builder.skipDebounce(s.wantedBlueprint())
}

func (s *scene) layOutChooser(u *ui.Context) {
	if u.InInputPass() && s.Shell.Editing() {
		s.chooser.open = false
	}
	u.Modal("worlds", s.chooser.open, func() {
		const wideWidth, wideHeight, tallWidth, tallHeight = 1010, 650, 560, 1060
		columns, width, height := 4, float32(wideWidth), float32(wideHeight)
		if u.Height > 1.2*u.Width {
			columns, width, height = 2, tallWidth, tallHeight
		}
		u.Dim(0.5)
		u.Slide(0, 24)
		u.Fit(width+32, height+32, func(area draw.Rect) { s.layOutChooserCard(u, area.Grow(-16), columns) })
	})
}

func (s *scene) layOutChooserCard(u *ui.Context, card draw.Rect, columns int) {
	const padding, gap = 24, 14
	u.Panel(card)
	room := card.Grow(-padding)
	heading := room.CutTop(52)
	footer := room.CutBottom(46)
	room.CutBottom(18)
	u.Text(heading.X, heading.Y+15, say("chooser.title"), draw.Text{Font: draw.Blocks, Size: 27, Color: u.Accent})

	all := presets()
	rows := (len(all) + columns - 1) / columns
	for i := range all {
		s.worldCard(u, i, room.Row(i/columns, rows, gap).Column(i%columns, columns, gap))
	}
	s.layOutChooserFooter(u, footer)
	if u.CornerButton(card, ui.Cross) || u.Back() || u.Pressed(s.options().Keys.Worlds) || u.ClickedOutside(card) {
		s.chooser.open = false
	}
}

func (s *scene) layOutChooserFooter(u *ui.Context, footer draw.Rect) {
	if u.Button(footer.CutLeft(210), ui.Button{Name: "faces", Label: say("chooser.new-faces"), Icon: resetIcon}) {
		s.chooser.seed++
	}
	u.Tooltip(say("chooser.new-faces-tip"))

	row := footer.CutRight(200)
	cooldowns := s.options().Design.Arsenal.Cooldowns
	if u.Toggle(ui.ID{Name: "cooldowns"}, row, &cooldowns) {
		s.toggleCooldowns()
	}
	u.Text(row.X+12, row.Middle().Y(), say("chooser.cooldowns"), ui.Body(17, ui.Paper))
}

func (s *scene) worldCard(u *ui.Context, index int, area draw.Rect) {
	const radius, captionHeight = 14, 70
	world := &presets()[index]
	touch := u.Zone(ui.ID{Name: "world", N: index}, area)
	isPresent := world.matches(&s.space.Design)
	if isPresent {
		u.FocusByDefault()
	}
	if touch.Clicked {
		s.chooseWorld(world)
	}

	u.Box(area, draw.Box{Color: ui.Ink.Mix(ui.Slate, 0.25+0.6*touch.Lit()), Radius: radius})
	room := area.Grow(-6)
	caption := room.CutBottom(captionHeight)
	if frame := u.Picture(room, radius-4); frame != nil {
		request := previewRequest{index: index, seed: s.chooser.seed, lit: touch.Lit(), settings: &s.Settings.Settings}
		s.chooser.previews.draw(frame, u, request)
	}
	if isPresent {
		u.Box(area, draw.Box{Color: u.Accent, Radius: radius, Border: 2})
	}
	u.FocusRing(area, radius, &touch)

	caption = caption.Grow(-6)
	titleRow := caption.CutTop(24)
	title := say("world." + world.Name + ".title")
	u.Text(titleRow.X, titleRow.Middle().Y(), title, ui.Fitted(ui.Strong(18, 0, ui.Paper), title, titleRow.W))
	u.Paragraph(caption, say("world."+world.Name+".blurb"), ui.Body(13.5, ui.Muted))
}

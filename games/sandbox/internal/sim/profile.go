package sim

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"voxelcade/games"
	"voxelcade/games/kit/link"
)

// namingTicks is how long the news of an arrival waits for the player's name.
const namingTicks = 2 * games.TickRate

// Profile is how a player shows to the others. It is the player's to choose, and no rule depends on it.
type Profile struct {
	Name   string
	Colors Colors
}

// Colors is those of a player's body, each as 0xRRGGBB.
type Colors struct{ Skin, Hair, Shirt, Trousers uint32 }

func (c Colors) withinLimits() Colors {
	const rgb = 0xffffff
	return Colors{Skin: c.Skin & rgb, Hair: c.Hair & rgb, Shirt: c.Shirt & rgb, Trousers: c.Trousers & rgb}
}

// SetProfile changes the player's name and colours. Everybody must be told of that, so quick changes wait, and only the last counts.
type SetProfile struct{ Profile Profile }

func (a SetProfile) apply(p *Player) {
	p.wantedProfile = &a.Profile
	p.takeWantedProfile()
}

func (p *Player) takeWantedProfile() {
	if p.wantedProfile != nil && p.talk.profile.take(profilePace, p.world.Clock.Ticks) {
		p.SetProfile(*p.wantedProfile)
		p.wantedProfile = nil
	}
}

// SetProfile changes the player's name and colours. A name that somebody else in the world has gets a number after it.
func (p *Player) SetProfile(profile Profile) {
	p.Profile = Profile{Name: p.freeName(link.CleanName(profile.Name)), Colors: profile.Colors.withinLimits()}
	p.announceArrival()
}

func (p *Player) freeName(wanted string) string {
	var taken []string
	for _, other := range p.world.Players {
		if other != p {
			taken = append(taken, lookOf(other.Profile.Name))
		}
	}
	name := wanted
	for number := 2; slices.Contains(taken, lookOf(name)); number++ {
		suffix := " " + strconv.Itoa(number)
		name = link.CleanLine(wanted, link.MaxNameLength-len(suffix), link.MaxNameBytes-len(suffix)) + suffix
	}
	return name
}

// lookOf returns a name without what a reader overlooks: letter case, spaces, and characters that show as nothing.
func lookOf(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(name))
}

// greeting is the news of a player's arrival, while it waits to be told.
type greeting struct {
	waiting bool
	dueTick int64
}

// expectGreeting has the others told of a player who is joining them, once that player has a name.
func (p *Player) expectGreeting() {
	w := p.world
	p.Profile.Name = p.freeName(link.DefaultName)
	p.greeting = greeting{waiting: len(w.Players) > 0, dueTick: w.Clock.Ticks + namingTicks}
}

func (p *Player) announceArrivalIfDue() {
	if p.world.Clock.Ticks >= p.greeting.dueTick {
		p.announceArrival()
	}
}

func (p *Player) announceArrival() {
	if p.greeting.waiting {
		p.greeting.waiting = false
		p.emit(Event{Kind: Joined, Name: p.Profile.Name})
	}
}

// announceLeaving says nothing of a player whose arrival was never told.
func (p *Player) announceLeaving() {
	if !p.greeting.waiting && len(p.world.Players) > 1 {
		p.emit(Event{Kind: Left, Name: p.Profile.Name})
	}
}

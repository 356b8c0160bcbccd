package creatureview

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"voxelcade/games/kit/ease"
	"voxelcade/world/noise"
)

// The channels of a joint. channelLetters names them in rigs.toml.
const (
	pitch = iota // radians, as are the next two
	yaw
	roll
	shiftX // shares of the hip's height, as are the next two
	shiftY
	shiftZ
	size
	girth
	glow
	free
	channels

	channelLetters = "xyzXYZswgf"
)

// joint is how far one bone is from the way it was modelled.
type joint [channels]float32

// term is one part of a pose: a push on one channel of one bone, which may come and go.
type term struct {
	bone, channel int
	amount        float32
	motion        byte // as rigs.toml writes it, or 0
	rate, phase   float64
}

type pose []term

var termPattern = regexp.MustCompile(`^([` + channelLetters + `])(-?\d+(?:\.\d+)?)(?:([@~^!?])(\d+(?:\.\d+)?)(\+\d+(?:\.\d+)?)?)?$`)

// parsePose reads a pose for some bones. A borrowed one may name bones that are not among them.
func parsePose(text string, bones []bone, borrowed bool) (p pose, err error) {
	for clause := range strings.SplitSeq(text, ";") {
		name, terms, _ := strings.Cut(strings.TrimSpace(clause), " ")
		found := borrowed
		for i := range bones {
			if !bones[i].is(name) {
				continue
			}
			found = true
			for word := range strings.FieldsSeq(terms) {
				t, err := parseTerm(word, bones[i].mirrored)
				if err != nil {
					return nil, err
				}
				t.bone = i
				p = append(p, t)
			}
		}
		if !found {
			return nil, fmt.Errorf("no bone is named %q", name)
		}
	}
	return p, nil
}

func parseTerm(word string, mirrored bool) (t term, err error) {
	parts := termPattern.FindStringSubmatch(word)
	if parts == nil {
		return t, fmt.Errorf("%q is not a term such as x30 or x30@2", word)
	}
	number := func(s string) float64 {
		v, _ := strconv.ParseFloat(s, 64) // 0 for a part that is left out
		return v
	}
	t = term{channel: strings.Index(channelLetters, parts[1]), amount: float32(number(parts[2]) / 100), rate: number(parts[4]), phase: number(parts[5])}
	if t.channel <= roll {
		t.amount *= 100 * math.Pi / 180
	}
	if parts[3] != "" {
		t.motion = parts[3][0]
	}
	if mirrored && (t.channel == yaw || t.channel == roll || t.channel == shiftX) {
		t.amount = -t.amount
	}
	if mirrored && t.motion == '~' {
		t.phase += 0.5
	}
	return t, nil
}

// chance returns a number from 0 up to 1 that depends only on its arguments.
func chance(luck uint64, a, b int) float64 {
	return float64(noise.Hash(luck, int64(a), int64(b), 0)>>11) / (1 << 53)
}

// level returns how much of the term applies at a time, from -1 to 1.
func (t *term) level(clock float64, luck uint64) float64 {
	const twitch, glance = 0.26, 0.45 // seconds
	at := clock*t.rate + t.phase
	switch t.motion {
	case 0:
		return 1
	case '@', '~':
		return math.Sin(2 * math.Pi * at)
	case '^':
		return math.Abs(math.Sin(2 * math.Pi * at))
	}
	key := t.bone*channels + t.channel
	whole, part := math.Modf(at + chance(luck, key, -1))
	draw := chance(luck, key, int(whole))
	if t.motion == '!' {
		return ease.Arc((part - draw*(1-twitch*t.rate)) / (twitch * t.rate))
	}
	return 2*ease.Mix(chance(luck, key, int(whole)-1), draw, ease.Smooth(0, glance*t.rate, part)) - 1
}

// add puts a share of the pose on some joints.
func (p pose) add(joints []joint, weight float32, clock float64, luck uint64) {
	if weight == 0 {
		return
	}
	for i := range p {
		t := &p[i]
		joints[t.bone][t.channel] += weight * t.amount * float32(t.level(clock, luck))
	}
}

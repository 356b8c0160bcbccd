package rigging

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"voxelcade/games/kit/ease"
	"voxelcade/world/noise"
)

// These are the channels of a joint. Turns are in radians, and shifts in shares of the hip's height.
const (
	ChannelPitch = iota
	ChannelYaw
	ChannelRoll
	ChannelShiftX
	ChannelShiftY
	ChannelShiftZ
	ChannelSize
	ChannelGirth
	ChannelGlow
	// ChannelFree is how far a leg leaves the ground and follows its angles.
	ChannelFree
	ChannelCount

	// channelLetters names the channels in rigs.toml.
	channelLetters = "xyzXYZswgf"
)

// Joint is how far one bone is from the way that it was modelled.
type Joint [ChannelCount]float32

// motion is how a term changes with time. Its value is the sign that rigs.toml has for it.
type motion byte

const (
	steady        motion = 0
	swings        motion = '@'
	swingsOpposed motion = '~'
	bounces       motion = '^'
	twitches      motion = '!'
	wanders       motion = '?'
)

// term is one part of a pose: a push on one channel of one bone.
type term struct {
	bone, channel int
	amount        float32
	motion        motion
	// The rate is in cycles a second, or a stride, and the phase in cycles.
	rate, phase float64
}

// Pose is how a figure holds and moves its bones. The head of rigs.toml gives the notation.
type Pose []term

// ParsePose reads a pose for some bones. An inherited one may name bones that are not among them.
func ParsePose(text string, bones Bones, inherited bool) (Pose, error) {
	var parsed Pose
	for clause := range strings.SplitSeq(text, ";") {
		boneName, terms, _ := strings.Cut(strings.TrimSpace(clause), " ")
		found := false
		for i := range bones {
			if !bones[i].AnswersTo(boneName) {
				continue
			}
			found = true
			for word := range strings.FieldsSeq(terms) {
				t, err := parseTerm(word)
				if err != nil {
					return nil, err
				}
				t.bone = i
				if bones[i].Mirrored {
					t.mirror()
				}
				parsed = append(parsed, t)
			}
		}
		if !found && !inherited {
			return nil, fmt.Errorf("no bone is named %q", boneName)
		}
	}
	return parsed, nil
}

const numberPattern = `\d+(?:\.\d+)?`

// termPattern captures a channel, an amount, and perhaps a motion with its rate and its phase.
var termPattern = regexp.MustCompile(
	`^([` + channelLetters + `])(-?` + numberPattern + `)(?:([@~^!?])(` + numberPattern + `)(\+` + numberPattern + `)?)?$`)

func parseTerm(word string) (term, error) {
	parts := termPattern.FindStringSubmatch(word)
	if parts == nil {
		return term{}, fmt.Errorf("%q is not a term such as x30 or x30@2", word)
	}
	t := term{
		channel: strings.Index(channelLetters, parts[1]),
		amount:  float32(numberOrZero(parts[2]) / 100),
		rate:    numberOrZero(parts[4]),
		phase:   numberOrZero(parts[5]),
	}
	if t.channel <= ChannelRoll {
		// A turn is written in degrees, and not in hundredths.
		t.amount *= 100 * math.Pi / 180
	}
	if parts[3] != "" {
		t.motion = motion(parts[3][0])
	}
	return t, nil
}

func numberOrZero(text string) float64 {
	if text == "" {
		return 0
	}
	number, _ := strconv.ParseFloat(text, 64) // The pattern has matched it.
	return number
}

// mirror turns a term for the left of a pair into that for the right.
func (t *term) mirror() {
	if t.channel == ChannelYaw || t.channel == ChannelRoll || t.channel == ChannelShiftX {
		t.amount = -t.amount
	}
	if t.motion == swingsOpposed {
		t.phase += 0.5
	}
}

// strength returns how much of the term applies to a figure at a time, from -1 to 1.
func (t *term) strength(time float64, seed uint64) float64 {
	cycles := time*t.rate + t.phase
	switch t.motion {
	case steady:
		return 1
	case swings, swingsOpposed:
		return math.Sin(2 * math.Pi * cycles)
	case bounces:
		return math.Abs(math.Sin(2 * math.Pi * cycles))
	default:
		return t.randomStrength(cycles, seed)
	}
}

// randomStrength twitches once at a random moment of each cycle, or wanders to a random value at the start of each.
func (t *term) randomStrength(cycles float64, seed uint64) float64 {
	const twitchSeconds, glanceSeconds = 0.26, 0.45
	key := t.bone*ChannelCount + t.channel
	cycle, progress := math.Modf(cycles + HashedRandom(seed, key, -1))
	random := HashedRandom(seed, key, int(cycle))
	if t.motion == twitches {
		length := twitchSeconds * t.rate
		start := random * (1 - length)
		return ease.Arc((progress - start) / length)
	}
	before := HashedRandom(seed, key, int(cycle)-1)
	return 2*ease.Mix(before, random, ease.Smooth(0, glanceSeconds*t.rate, progress)) - 1
}

// AddTo adds a share of the pose to a figure's joints. The time is in seconds, or in strides for a gait.
// Figures with different seeds twitch and wander differently.
func (p Pose) AddTo(joints []Joint, weight float32, time float64, seed uint64) {
	if weight == 0 {
		return
	}
	for i := range p {
		t := &p[i]
		joints[t.bone][t.channel] += weight * t.amount * float32(t.strength(time, seed))
	}
}

// HashedRandom returns a number from 0 up to 1 that depends only on its arguments.
func HashedRandom(seed uint64, a, b int) float64 {
	return float64(noise.Hash(seed, int64(a), int64(b), 0)>>11) / (1 << 53)
}

// Moves reports whether the pose has a term for a bone.
func (p Pose) Moves(bone int) bool {
	return slices.ContainsFunc(p, func(t term) bool { return t.bone == bone })
}

package playerview

// poseID indexes the poses of player.toml, which says how each group of them applies.
type poseID int

const (
	poseRest poseID = iota
	poseAwake

	poseStand
	poseCrouch
	poseJump
	poseFall
	poseDodge
	poseTread
	poseSwim
	poseLadder
	poseWall
	poseMantle
	poseGlide
	poseHover
	poseSoar
	poseSleep
	poseDowned
	poseRise
	poseDead
	poseKneel
	poseAway

	poseWalk
	poseRun
	poseSprint
	poseBack
	poseClimb
	poseCrawl

	poseCarryTool
	poseCarryTorch
	poseCarryItem
	poseCarryBow

	poseDigTell
	poseDig
	poseStrikeTell
	poseStrike
	posePlaceTell
	posePlace
	poseThrowTell
	poseThrow
	poseBowTell
	poseBow
	poseLoose
	posePoint
	poseCastTell
	poseAngle
	poseHaul
	poseGuard
	poseParry
	poseEat
	poseRummage
	poseRead

	poseLand
	poseFlinch
	poseBurn

	poseLookLeft
	poseLookDown
	poseAimLeft
	poseAimDown
	poseCount
)

// poseGroup is the poses from one to another, both included.
type poseGroup struct{ first, last poseID }

var (
	basics  = poseGroup{poseRest, poseAwake}
	stances = poseGroup{poseStand, poseAway}
	gaits   = poseGroup{poseWalk, poseCrawl}
	carries = poseGroup{poseCarryTool, poseCarryBow}
	actions = poseGroup{poseDigTell, poseRead}
	// aimedActions go where the player looks, and archery is those with a bow.
	aimedActions = poseGroup{poseDigTell, poseParry}
	archery      = poseGroup{poseBowTell, poseLoose}
	reactions    = poseGroup{poseLand, poseBurn}
)

var poseNames = [poseCount]string{
	poseRest: "rest", poseAwake: "awake",
	poseStand: "stand", poseCrouch: "crouch", poseJump: "jump", poseFall: "fall", poseDodge: "dodge", poseTread: "tread",
	poseSwim: "swim", poseLadder: "ladder", poseWall: "wall", poseMantle: "mantle", poseGlide: "glide", poseHover: "hover",
	poseSoar: "soar", poseSleep: "sleep", poseDowned: "downed", poseRise: "rise", poseDead: "dead", poseKneel: "kneel",
	poseAway: "away",
	poseWalk: "walk", poseRun: "run", poseSprint: "sprint", poseBack: "back", poseClimb: "climb", poseCrawl: "crawl",
	poseCarryTool: "carry-tool", poseCarryTorch: "carry-torch", poseCarryItem: "carry-item", poseCarryBow: "carry-bow",
	poseDigTell: "dig-tell", poseDig: "dig", poseStrikeTell: "strike-tell", poseStrike: "strike",
	posePlaceTell: "place-tell", posePlace: "place", poseThrowTell: "throw-tell", poseThrow: "throw",
	poseBowTell: "bow-tell", poseBow: "bow", poseLoose: "loose", posePoint: "point", poseGuard: "guard", poseParry: "parry",
	poseCastTell: "cast-tell", poseAngle: "angle", poseHaul: "haul",
	poseEat: "eat", poseRummage: "rummage", poseRead: "read",
	poseLand: "land", poseFlinch: "flinch", poseBurn: "burn",
	poseLookLeft: "look-left", poseLookDown: "look-down", poseAimLeft: "aim-left", poseAimDown: "aim-down",
}

// poseWeights says how much of each pose applies.
type poseWeights [poseCount]float64

func (w *poseWeights) total(group poseGroup) (sum float64) {
	for _, weight := range w[group.first : group.last+1] {
		sum += weight
	}
	return sum
}

// share gives a weight of 1 to two poses between them. The second gets some share of it.
func (w *poseWeights) share(first, second poseID, share float64) {
	w[first] = 1 - share
	w[second] = share
}

// lying returns how far the body is down on the ground or in a bed.
func (w *poseWeights) lying() float64 {
	return w[poseSleep] + w[poseDowned] + w[poseRise] + w[poseDead]
}

// unaware returns how far the eyes are shut.
func (w *poseWeights) unaware() float64 { return w[poseSleep] + w[poseDead] + w[poseAway] }

// handsFree returns how far the stance leaves the arms to do something else.
func (w *poseWeights) handsFree() float64 {
	return max(1-w.lying()-w[poseAway]-w[poseKneel]-w[poseWall]-w[poseMantle]-w[poseGlide], 0)
}

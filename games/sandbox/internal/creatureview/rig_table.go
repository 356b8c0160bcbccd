package creatureview

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/world/table"
)

// rigsFile is rigs.toml, which explains the keys. A row is named after a species, or is only there for others to be like.
type rigsFile map[string]rigRow

type rigRow struct {
	Like   string
	Voxel  float32
	Stride float64
	Sheen  uint32
	Legs   []legRow
	Fumes  []fumeRow
	Poses  map[string]string

	name string
	file *table.File[rigsFile]
}

type legRow struct {
	Bone      string
	Knee      float32
	Walk, Run [2]float64
}

type fumeRow struct {
	Bone, Kind string
	At         mgl32.Vec3
	Color      uint32
	Size       float64
}

// source returns where something in the row was written, such as ".poses.run", or else where the row was.
func (row *rigRow) source(key string) table.Source {
	for _, candidate := range []string{key, "", ".poses"} {
		if source := row.file.SourceOf(row.name+candidate, 0); source.Line > 0 {
			return source
		}
	}
	return row.file.Source
}

// poseNames has no name for the actions of an attack, whose poses are named after the attack.
var poseNames = [firstAttackPose]string{
	creatures.Stand: "stand", creatures.Graze: "graze", creatures.Drink: "drink", creatures.Sleep: "sleep",
	creatures.Play: "play", creatures.Alert: "alert", creatures.Stalk: "stalk", creatures.Flinch: "flinch",
	creatures.Stunned: "stunned", creatures.Roar: "roar", creatures.Dying: "dying",
	poseWalk: "walk", poseRun: "run", poseSwim: "swim", poseAir: "air", poseCall: "call", poseIdle: "idle", poseRest: "rest",
	poseYoung: "young", poseGrown: "grown", poseMale: "male", poseFemale: "female", poseStage1: "stage1", poseStage2: "stage2",
}

// loadRigs returns the rig of each species. They are fit for use only if no fault has been noted.
func loadRigs(check *table.Checker, c *content.Content, files []table.File[rigsFile]) []*rig {
	rows := map[string]*rigRow{}
	for i := range files {
		for name, row := range files[i].Value {
			row.name = name
			row.file = &files[i]
			rows[name] = &row
		}
	}
	rigs := make([]*rig, len(c.Species))
	for i, species := range c.Species {
		rigs[i] = &rig{Species: species}
		builder := rigBuilder{rig: rigs[i], check: check}
		if builder.findRows(rows) && builder.readModel(c) {
			builder.build()
		}
	}
	return rigs
}

// rigBuilder fills in the rig of one species. A step that reports false has noted a fault, and nothing can follow it.
type rigBuilder struct {
	*rig
	check *table.Checker
	own   *rigRow
	// lineage is the rows that it is like, the most distant first, and last its own.
	lineage []*rigRow
}

// at says which part of a row the checks that follow are about.
func (b *rigBuilder) at(row *rigRow, key string) { b.check.At(row.source(key), b.ID) }

func (b *rigBuilder) findRows(rows map[string]*rigRow) bool {
	b.own = rows[b.ID]
	b.check.At(table.Source{Path: rigsPath}, b.ID)
	if !b.check.Require(b.own != nil, "the species needs a row") {
		return false
	}
	b.lineage = []*rigRow{b.own}
	for row := b.own; row.Like != ""; row = b.lineage[0] {
		b.at(row, ".like")
		like := rows[row.Like]
		if !b.check.RequireKnown(like != nil, "row", row.Like) {
			return false
		}
		if !b.check.Require(!slices.Contains(b.lineage, like), fmt.Sprintf("the row %q is like itself", row.Like)) {
			return false
		}
		b.lineage = slices.Insert(b.lineage, 0, like)
	}
	return true
}

func modelPath(speciesID string) string {
	return modelsFolder + strings.Replace(speciesID, ":", "/", 1) + ".txt"
}

// readModel reads the figures of the species, and makes its bones of them.
func (b *rigBuilder) readModel(c *content.Content) bool {
	b.at(b.own, "")
	path := modelPath(b.ID)
	figures, err := assets.ReadFigures(c.Layers, path)
	if err != nil {
		b.check.Fail("its model cannot be read: " + err.Error())
		return false
	}
	b.figures = figures
	b.bones = rigging.NewBones()
	for _, modelled := range figures.Bones {
		if !b.bones.Add(modelled) {
			b.check.Fail(fmt.Sprintf("in %s, the bone %s is empty, or does not come after %s", path, modelled.Name, modelled.Parent))
			return false
		}
	}
	fits := len(b.bones) > bodyBone && len(b.bones) <= maxBones
	return b.check.Require(fits, fmt.Sprintf("%s needs from 1 to %d bones", path, maxBones-1))
}

func (b *rigBuilder) build() {
	b.at(b.own, "")
	b.voxelMetres = b.own.Voxel
	b.check.Require(b.voxelMetres > 0, "it needs a voxel")
	sheen := int(b.own.Sheen)
	b.sheen = rigging.VecOf([3]int{sheen >> 16, sheen >> 8 & 0xff, sheen & 0xff}).Mul(1.0 / 255)
	b.meshes = sync.OnceValue(b.newMeshes)

	b.head = max(b.bones.Find("head"), bodyBone)
	b.neck = b.bones.Find("neck")
	if b.neck < 0 {
		b.neck = b.head
	}

	b.strideFactor = 1
	withLegs := b.own
	for _, row := range b.lineage {
		b.strideFactor = cmp.Or(max(row.Stride, 0), b.strideFactor)
		if row.Legs != nil {
			withLegs = row
		}
	}
	b.addLegs(withLegs)
	b.addFumes()
	b.addPoses()
	b.measure()
}

func (b *rigBuilder) addLegs(row *rigRow) {
	b.at(row, ".legs")
	for _, pair := range row.Legs {
		for side := range rigging.PairSuffixes {
			if !b.addLeg(pair, side) {
				b.check.Fail(fmt.Sprintf("the leg %s is not a pair with a lower half", pair.Bone))
				return
			}
		}
	}
	b.check.Require(b.hipHeight > 0, "it needs legs that turn about a point above the ground")
}

func (b *rigBuilder) addLeg(pair legRow, side int) (ok bool) {
	upper := b.bones.Find(pair.Bone + rigging.PairSuffixes[side])
	lower := slices.IndexFunc(b.bones, func(child rigging.Bone) bool { return child.Parent == upper })
	if lower < 0 {
		return false
	}
	lowest := slices.MinFunc(b.bones[lower].Figure.Boxes, func(x, y assets.Box) int { return x.Lo[1] - y.Lo[1] })
	sole := rigging.VecOf(lowest.Lo).Add(rigging.VecOf(lowest.Hi)).Mul(0.5)
	sole[1] = float32(lowest.Lo[1])
	added := &leg{lowerBone: lower, sole: sole, kneeDirection: pair.Knee, walkPhase: pair.Walk[side], runPhase: pair.Run[side]}

	if foot := b.bones.Find("foot" + rigging.PairSuffixes[side]); foot >= 0 && b.bones[foot].Parent == lower {
		added.footBone = foot
		added.sole = b.bones[foot].Pivot
		added.soleHeight = added.sole[1]
	}
	b.legs[upper] = added
	if b.hipHeight == 0 {
		b.hipHeight = b.bones[upper].Pivot[1]
	}
	return true
}

func (b *rigBuilder) addFumes() {
	b.at(b.own, ".fumes")
	for _, row := range b.own.Fumes {
		added := fume{fumeRow: row, bone: b.bones.Find(row.Bone), effect: fumeEffects[row.Kind]}
		b.check.RequireKnown(added.bone >= 0, "bone", row.Bone)
		b.check.RequireKnown(added.effect != nil, "fume", row.Kind)
		b.fumes = append(b.fumes, added)
	}
}

func (b *rigBuilder) addPoses() {
	names := slices.Clone(poseNames[:])
	for _, attack := range b.Attacks {
		names = append(names, attack.Name+"-tell", attack.Name)
	}
	for _, row := range b.lineage {
		for _, name := range slices.Sorted(maps.Keys(row.Poses)) {
			if err := b.addPose(row, name, slices.Index(names, name)); err != nil {
				b.at(row, ".poses."+name)
				b.check.Fail(name + ": " + err.Error())
			}
		}
	}
	b.at(b.own, ".poses")
	for i := firstAttackPose; i < len(names); i++ {
		b.check.Require(len(b.poses[i]) > 0, "it needs the pose "+names[i])
	}
}

// addPose reads a pose of a row into an index, which is -1 if the species has no use for it.
// A row that it is only like may have poses and bones that it lacks.
func (b *rigBuilder) addPose(row *rigRow, name string, index int) error {
	inherited := row != b.own
	if index < 0 && !inherited {
		return errors.New("it is neither a pose nor one of its attacks")
	}
	text, adds := strings.CutPrefix(row.Poses[name], "+")
	parsed, err := rigging.ParsePose(text, b.bones, inherited)
	if err != nil || index < 0 {
		return err
	}
	if adds {
		parsed = append(b.poses[index], parsed...)
	}
	b.poses[index] = parsed
	return nil
}

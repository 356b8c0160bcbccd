package store

import (
	"fmt"
	"maps"
	"slices"

	"voxelcade/world"
)

// materialList maps the numbers by which a file knows its blocks to the materials of a table, by name.
// A file numbers its blocks as it first meets them, and never drops one. A name that
// the table lacks gets a placeholder material of its own, and so is written back unchanged.
type materialList struct {
	table *world.BlockTable
	// These two are indexed by the file's numbers.
	names     []string
	materials []world.Material

	numberOfName     map[string]uint16
	numberOfMaterial map[world.Material]uint16
	nextPlaceholder  int
}

func newMaterialList(table *world.BlockTable) *materialList {
	return &materialList{
		table:            table,
		names:            []string{},
		numberOfName:     map[string]uint16{},
		numberOfMaterial: map[world.Material]uint16{},
		nextPlaceholder:  table.Len(),
	}
}

// findMaterials looks up a file's list of names in a table.
func findMaterials(names []string, table *world.BlockTable) (*materialList, error) {
	list := newMaterialList(table)
	for _, name := range names {
		if _, listed := list.numberOfName[name]; listed {
			return nil, flaw("it lists a material twice")
		}
		if _, err := list.materialNamed(name); err != nil {
			return nil, err
		}
	}
	return list, nil
}

// clone returns a list that can grow while other goroutines read this one.
func (l *materialList) clone() *materialList {
	clone := *l
	clone.names = slices.Clone(l.names)
	clone.materials = slices.Clone(l.materials)
	clone.numberOfName = maps.Clone(l.numberOfName)
	clone.numberOfMaterial = maps.Clone(l.numberOfMaterial)
	return &clone
}

// materialNamed returns the material or the placeholder for a name, and adds that to the list if need be.
func (l *materialList) materialNamed(name string) (world.Material, error) {
	if number, listed := l.numberOfName[name]; listed {
		return l.materials[number], nil
	}
	material, known := l.table.Find(name)
	if !known {
		if l.nextPlaceholder == world.MaterialCount {
			return 0, newerFeature(fmt.Sprintf("this one has no block called %q, and no room for another placeholder", name))
		}
		material = world.Material(l.nextPlaceholder)
		l.nextPlaceholder++
	}
	number := uint16(len(l.names))
	l.numberOfName[name] = number
	l.numberOfMaterial[material] = number
	l.names = append(l.names, name)
	l.materials = append(l.materials, material)
	return material, nil
}

// number returns the file's number for a material, and gives it one if need be.
// A placeholder that did not come from this file is saved under the name that all placeholders share.
func (l *materialList) number(material world.Material) uint16 {
	if number, listed := l.numberOfMaterial[material]; listed {
		return number
	}
	name := l.table.Block(material).Name
	// This fails only once every placeholder is listed, and then the material would have been found above.
	_, _ = l.materialNamed(name)
	return l.numberOfName[name]
}

// adopt changes the materials of voxels that were read through another list into this one's.
// Only placeholders can differ. It fails if there is no room for one.
func (l *materialList) adopt(voxels []world.Voxel, from *materialList) (err error) {
	for i := range voxels {
		name := from.names[from.numberOfMaterial[voxels[i].Material]]
		voxels[i].Material, err = l.materialNamed(name)
		if err != nil {
			return err
		}
	}
	return nil
}

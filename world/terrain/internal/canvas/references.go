package canvas

import (
	"fmt"
	"hash/crc32"

	"voxelcade/world/table"
)

// Ref is a block that a table names. If the table leaves it out, it is air.
type Ref struct {
	Name  string
	Block Block
	// nameHash lets dice depend on the block.
	nameHash uint32
}

// UnmarshalText reads the name.
func (r *Ref) UnmarshalText(text []byte) error {
	r.Name = string(text)
	r.nameHash = crc32.ChecksumIEEE(text)
	return nil
}

// Resolver looks up the blocks that tables name, and collects every fault in them.
type Resolver struct {
	Blocks *Blocks
	Check  table.Checker
}

// Required finds a block, and reports a fault if there is none of that name.
func (r *Resolver) Required(ref *Ref) {
	found, known := r.Blocks.ByName[ref.Name]
	if !known {
		r.Check.Fail(fmt.Sprintf("no block is named %q", ref.Name))
	}
	ref.Block = found
}

// Optional is like Required, but takes no name to mean air.
func (r *Resolver) Optional(ref *Ref) {
	if ref.Name != "" {
		r.Required(ref)
	}
}

// RequiredList finds each block of the list that a key holds, which may not be empty.
func (r *Resolver) RequiredList(key string, refs []Ref) {
	if len(refs) == 0 {
		r.Check.Fail(key + " needs a block")
	}
	for i := range refs {
		r.Required(&refs[i])
	}
}

// Choices finds every block of some lists of chances.
func (r *Resolver) Choices(lists ...[]Choice) {
	for _, list := range lists {
		for i := range list {
			r.Required(&list[i].Ref)
		}
	}
}

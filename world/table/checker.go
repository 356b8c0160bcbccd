package table

import (
	"errors"
	"fmt"
)

// maxFaults is how many faults are reported in full. One mistake often causes many more.
const maxFaults = 20

// Checker collects the faults of some tables, so that an author sees them all at once. The zero value is ready to use.
type Checker struct {
	place  string
	faults []error
}

// At says which row the checks that follow are about.
func (c *Checker) At(source Source, row string) {
	c.place = fmt.Sprintf("%v: %s", source, row)
}

// Fail notes a fault in the current row.
func (c *Checker) Fail(fault string) {
	c.faults = append(c.faults, errors.New(c.place+": "+fault))
}

// Require notes a fault in the current row unless a condition holds. It returns the condition.
func (c *Checker) Require(holds bool, fault string) bool {
	if !holds {
		c.Fail(fault)
	}
	return holds
}

// RequireKnown notes that the current row names something that does not exist, such as a block, unless it is known.
func (c *Checker) RequireKnown(known bool, kind, name string) bool {
	if !known {
		c.Fail(fmt.Sprintf("no %s is named %q", kind, name))
	}
	return known
}

// Err returns the faults so far, one to a line, or nil.
func (c *Checker) Err() error {
	if len(c.faults) <= maxFaults {
		return errors.Join(c.faults...)
	}
	return fmt.Errorf("%w\nand %d more", errors.Join(c.faults[:maxFaults]...), len(c.faults)-maxFaults)
}

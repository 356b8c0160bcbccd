package files

import (
	"errors"
	"fmt"
	"io/fs"

	"voxelcade/world/guard"
)

// ReadError words a failure to read a file. It leaves any other error as it is.
func ReadError(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot read %s: %w; check the path", failure.Path, failure.Err)
	}
	return err
}

// WriteError words a failure to write a file. It returns nil for nil.
func WriteError(path string, err error) error {
	if err == nil {
		return nil
	}
	if _, refused := errors.AsType[guard.Refusal](err); refused {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w; choose a folder that exists, is yours and has room", path, err)
}

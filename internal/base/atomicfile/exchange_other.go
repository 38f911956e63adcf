//go:build !linux

package atomicfile

import "errors"

func exchangeFolders(_, _ string) error { return errors.ErrUnsupported }

func sameOwner(_, _ string) bool { return false }

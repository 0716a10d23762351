//go:build !linux

package evdev

import (
	"errors"
	"fmt"
	"sync"
	"time"
)

func supported() error {
	return fmt.Errorf("only Linux can read keyboards directly, so use terminal input: %w", errors.ErrUnsupported)
}

func openNode(string) (device, error) { return nil, supported() }

var firstReading = sync.OnceValue(time.Now)

// Now reads a clock that never jumps, whatever happens to the date.
func Now() time.Duration { return time.Since(firstReading()) }

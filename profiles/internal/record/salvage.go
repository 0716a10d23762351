package record

import (
	"bytes"
	"io"
)

const (
	windowSize = 256 << 10
	sectorSize = 512

	// wasteLimit bounds the reading spent on long records that turn out broken,
	// so that a file full of markers takes linear time.
	wasteLimit = 4 * MaxSize
)

// Salvage visits every intact record in a file, whatever lies between them.
// Sectors that cannot be read count as empty. Only visit's error stops it.
func Salvage(file io.ReaderAt, size int64, visit func(offset int64, r Record) error) error {
	buffer := make([]byte, min(windowSize, size))
	var window []byte // what has been read from offset on
	var wasted int64
	for offset := int64(0); size-offset >= int64(PrefixSize); {
		if len(window) < PrefixSize {
			window = readAround(file, buffer[:min(int64(len(buffer)), size-offset)], offset)
		}
		step := 1
		if length, ok := Size(window); ok && int64(length) <= size-offset && wasted < wasteLimit+size {
			candidate := window[:min(length, len(window))]
			if len(candidate) < length {
				candidate = readAround(file, make([]byte, length), offset)
			}
			if r, ok := Parse(candidate); !ok {
				wasted += int64(length)
			} else if err := visit(offset, r); err != nil {
				return err
			} else {
				step = length
			}
		} else if next := bytes.IndexByte(window[1:], marker[0]); next >= 0 {
			step += next
		} else {
			step = len(window)
		}
		offset += int64(step)
		window = window[min(step, len(window)):]
	}
	return nil
}

// readAround fills b, with zeros in place of bad sectors.
func readAround(file io.ReaderAt, b []byte, offset int64) []byte {
	for at := 0; at < len(b); {
		n, _ := file.ReadAt(b[at:], offset+int64(at))
		at += n
		bad := min(sectorSize, len(b)-at)
		clear(b[at : at+bad])
		at += bad
	}
	return b
}

// Package archive is the export file: what a stick and a backup hold.
//
// It is a line that names the format, then records one after another, then an
// End record with their tally. docs/formats.md has the details.
package archive

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"

	"keyreef/profiles/internal/disk"
	"keyreef/profiles/internal/record"
)

const (
	// Format is the newest format that this release reads.
	Format = 2

	// singleFile is the format of a file that stands alone, such as a backup.
	singleFile = 1

	formatName  = "keyreef-export %d"
	longestLine = 64
	bufferSize  = 128 << 10

	tagTally record.Tag = 1
)

// What can be wrong with a file that can be read.
var (
	ErrDamaged  = errors.New("damaged or cut short")
	ErrNewer    = errors.New("in a newer format")
	ErrTooLarge = errors.New("over 1 GiB")
)

// FirstLine names a format. It has a checksum of its own, so that damage never passes for a newer format.
func FirstLine(format int) string {
	name := fmt.Sprintf(formatName, format)
	return fmt.Sprintf("%s %08x\n", name, crc32.ChecksumIEEE([]byte(name)))
}

// namedFormat returns the format that a file names, or 0.
func namedFormat(file io.ReaderAt) (format int) {
	buffer := make([]byte, longestLine)
	n, _ := file.ReadAt(buffer, 0)
	start := string(buffer[:n])
	if _, err := fmt.Sscanf(start, formatName, &format); err != nil {
		return 0
	}
	if line := FirstLine(format); start[:min(n, len(line))] != line {
		return 0
	}
	return format
}

func end(tally record.Tally) record.Record {
	fields := record.Fields{}.With(tagTally, record.Numbers(int64(tally.Count), int64(tally.Sum)))
	return record.New(record.End, record.ID{}, record.ID{}, fields)
}

// Write makes the file at path. It appears only when it has been synced and read
// back from the device.
func Write(path string, records Source) error {
	return disk.Publish(path, func(draft string) error {
		if err := disk.Create(draft, func(file io.Writer) error { return Encode(file, singleFile, records) }); err != nil {
			return err
		}
		if err := Check(draft); !errors.Is(err, ErrDamaged) {
			return err
		}
		return disk.ErrNotAsWritten
	})
}

// Encode writes an export.
func Encode(to io.Writer, format int, records Source) error {
	w := bufio.NewWriterSize(to, bufferSize)
	_, _ = w.WriteString(FirstLine(format)) // a Writer keeps its error for Flush
	var tally record.Tally
	err := records(func(r record.Record) error {
		tally.Add(r)
		_, err := w.Write(r.AppendTo(w.AvailableBuffer()))
		return err
	})
	if err != nil {
		return err
	}
	_, _ = w.Write(end(tally).Bytes())
	return w.Flush()
}

// Read visits every intact record of a file, and then returns ErrDamaged unless
// that was all of it. It visits none of a file that is newer.
func Read(path string, visit Visit) error {
	return open(path, func(file io.ReaderAt, size int64) error { return Decode(file, size, visit) })
}

// Check returns nil if the file is a whole export.
func Check(path string) error { return Read(path, func(record.Record) error { return nil }) }

// First returns an export's first record, and reads no further.
func First(from io.Reader) (record.Record, error) {
	lineSize := len(FirstLine(Format))
	start := make([]byte, lineSize+record.PrefixSize)
	if _, err := io.ReadFull(from, start); err != nil {
		return record.Record{}, err
	}
	if namedFormat(bytes.NewReader(start)) > Format {
		return record.Record{}, ErrNewer
	}
	size, ok := record.Size(start[lineSize:])
	if !ok {
		return record.Record{}, ErrDamaged
	}
	rest, err := io.ReadAll(io.LimitReader(from, int64(size-record.PrefixSize)))
	first, intact := record.Parse(append(start[lineSize:], rest...))
	if err == nil && !intact {
		err = ErrDamaged
	}
	return first, err
}

// Decode is Read for a file that is open, or in memory.
func Decode(file io.ReaderAt, size int64, visit Visit) error {
	format := namedFormat(file)
	if format > Format {
		return ErrNewer
	}
	var tally record.Tally
	var last record.Record
	next := int64(len(FirstLine(Format)))
	whole, ended := format > 0, false
	err := record.Salvage(file, size, func(offset int64, r record.Record) error {
		whole = whole && offset == next && !ended
		next, last = offset+int64(r.Len()), r
		if ended = r.Kind() == record.End; ended {
			return nil
		}
		tally.Add(r)
		return visit(r)
	})
	if err == nil && (!whole || next != size || last != end(tally)) {
		return ErrDamaged
	}
	return err
}

// FormatOf returns the format that the file at path names, or 0 if it is no export.
func FormatOf(path string) int {
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	return namedFormat(file)
}

// Scrub takes erased records out of a damaged file of any sort, and leaves an
// export of the rest. What cannot be read goes too, since a name may be in it.
func Scrub(path string, erased func(record.Record) bool) error {
	clean := true
	err := Read(path, func(r record.Record) error {
		clean = clean && !erased(r)
		return nil
	})
	if err == nil && clean {
		return nil
	}
	return Write(path, Salvage(path).Without(erased))
}

// Salvage returns every intact record in a file of any sort, size and format.
func Salvage(path string) Source {
	all := Source(func(visit Visit) error {
		return open(path, func(file io.ReaderAt, size int64) error {
			return record.Salvage(file, size, func(_ int64, r record.Record) error { return visit(r) })
		})
	})
	return all.Without(func(r record.Record) bool { return r.Kind() == record.End })
}

func open(path string, read func(file io.ReaderAt, size int64) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	return read(file, info.Size())
}

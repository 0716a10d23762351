// Package importer reads the rosters and word lists that schools bring.
//
// Reading changes nothing, so each result is its own preview. A roster goes:
//
//	file, err := importer.Load(path)
//	tables, err := importer.ReadTables(file)
//	roster, err := importer.FindRoster(tables, "2b")
//	plan := school.PlanImport("2b", roster.Pupils) // who is new, who is known
//	school.ApplyImport(plan)
//
// A screen that lets the teacher choose calls Table.Columns, Table.Classes and
// Table.Roster in place of FindRoster. FindSchool reads all classes at once.
// Word lists and passages go through ReadLists and Lists.AddTo. Every error,
// warning and skipped row is a Problem.
package importer

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

// The limits lie far above any school's files, and well within a Pi's memory.
const (
	megabyte     = 1 << 20
	mostBytes    = 20 * megabyte
	mostUnzipped = 100 * megabyte
	mostRows     = 50_000
	mostCells    = 3_000_000
	mostLists    = 500

	longestPassage = 100_000 // bytes
)

// File is something to import. Words typed in at the station are a File too,
// with their title as its Name.
type File struct {
	Name string // without a folder
	Data []byte
}

// Load reads a file, unless it is too large.
func Load(path string) (File, error) {
	source, err := os.Open(path)
	if err != nil {
		return File{}, unreadable(path, err)
	}
	defer source.Close()
	if info, err := source.Stat(); err == nil && info.Size() > mostBytes {
		return File{}, tooLarge()
	}
	data, err := io.ReadAll(io.LimitReader(source, mostBytes+1)) // a pipe has no size
	if err != nil {
		return File{}, unreadable(path, err)
	}
	if len(data) > mostBytes {
		return File{}, tooLarge()
	}
	return File{Name: filepath.Base(path), Data: data}, nil
}

func tooLarge() Problem { return Problem{Reason: TooLarge, Count: mostBytes / megabyte} }

func unreadable(path string, err error) Problem {
	if errors.Is(err, fs.ErrNotExist) {
		return Problem{Reason: NotFound, Detail: texts.Tidy(path)}
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return Problem{Reason: Unreadable, Detail: texts.Tidy(path + " (" + err.Error() + ")")}
}

// MayBeRoster tells a file picker whether to offer a file. It offers some that
// will be refused, because the refusal says how to save them.
func MayBeRoster(name string) bool {
	return offered(name, ".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".docx", ".odt")
}

// MayBeList is MayBeRoster for word lists and courses.
func MayBeList(name string) bool {
	return offered(name, ".txt", ".md", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".xml", ".typ", ".docx", ".doc", ".odt", ".rtf")
}

// offered passes over the hidden and lock files that macOS and Office leave on a stick.
func offered(name string, extensions ...string) bool {
	name = filepath.Base(name)
	return !strings.HasPrefix(name, ".") && !strings.HasPrefix(name, "~$") && slices.Contains(extensions, extension(name))
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

// Package report makes what leaves a station for people to read: PDFs to print,
// a workbook or CSV for a spreadsheet, and JSON for scripts.
//
// A Source makes a File in memory, in the class's language, and the File saves
// itself whole or not at all. A station has no clock, so files and pages bear the
// date that the teacher gave to this week.
package report

import (
	"cmp"
	"fmt"
	"time"

	"keyreef/engine/course"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/report/internal/paper"
	"keyreef/profiles"
)

// Source is the data that reports are made from. Nothing may change it meanwhile.
type Source struct {
	School *profiles.School
	// Station gives the language and layout of a class that has none of its own,
	// and the size of the paper.
	Station  profiles.Station
	Progress func(pupil profiles.ID) (*profiles.Progress, error)
}

// Format is a file format of the class report, named by its extension.
type Format string

// The formats.
const (
	CSV  Format = "csv"
	JSON Format = "json"
	PDF  Format = "pdf"
	XLSX Format = "xlsx"
)

// Class returns the class report: a line for each child, and who needs help.
func (s Source) Class(id profiles.ID, format Format) (File, error) {
	write, known := map[Format]func(*class, summary.Class) ([]byte, error){
		CSV: (*class).csv, JSON: (*class).json, PDF: (*class).pdf, XLSX: (*class).xlsx,
	}[format]
	if !known {
		return File{}, fmt.Errorf("%q is not a report format: use csv, json, pdf or xlsx", format)
	}
	c, overview, err := s.classWithOverview(id)
	if err != nil {
		return File{}, err
	}
	file := File{Name: c.fileName(format, c.Get("report.class-report"))}
	if format == PDF {
		file.Unprintable = c.unprintable()
	}
	file.Data, err = write(c, overview)
	return file, err
}

// Pages returns a PDF with a detailed page about each child of a class, or about
// the one child, for the teacher.
func (s Source) Pages(classOrPupil profiles.ID) (File, error) {
	return s.print(classOrPupil, "report.pupil-page", eachChild((*class).drawPage))
}

// ParentPages returns a PDF with a page to send home for each child of a class, or for the one child.
func (s Source) ParentPages(classOrPupil profiles.ID) (File, error) {
	return s.print(classOrPupil, "parents.file", eachChild(inOwnLanguage((*class).drawParentPage)))
}

// Certificates returns a PDF with a certificate for each child of a class, or
// for the one child. It shows what was earned and the last test's result, and never a miss.
func (s Source) Certificates(classOrPupil profiles.ID) (File, error) {
	return s.print(classOrPupil, "report.certificate", eachChild(inOwnLanguage((*class).drawCertificate)))
}

// LoginCards returns a PDF of cards to cut out, for a class or for one child.
func (s Source) LoginCards(classOrPupil profiles.ID) (File, error) {
	return s.print(classOrPupil, "report.login-cards", (*class).drawCards)
}

func (s Source) print(classOrPupil profiles.ID, titleID string, draw func(*class, *paper.Document) error) (File, error) {
	c, err := s.chosen(classOrPupil)
	if err != nil {
		return File{}, err
	}
	if len(c.pupils) == 0 {
		return File{}, &Error{Reason: NoPupils}
	}
	title := c.Get(titleID)
	doc := c.newDocument(title)
	if err := draw(c, doc); err != nil {
		return File{}, err
	}
	data, err := doc.Bytes()
	return File{c.fileName(PDF, title), data, c.unprintable()}, err
}

func eachChild(draw func(*class, *paper.Document, summary.Child)) func(*class, *paper.Document) error {
	return func(c *class, doc *paper.Document) error {
		for _, pupil := range c.pupils {
			progress, err := c.load(pupil.ID)
			if err != nil {
				return err
			}
			doc.NewPage()
			draw(c, doc, summary.OfChild(pupil, c.names[pupil.ID], c.course, progress, c.calendar))
		}
		return nil
	}
}

// inOwnLanguage is for a page that goes home with the child.
func inOwnLanguage(draw func(*class, *paper.Document, summary.Child)) func(*class, *paper.Document, summary.Child) {
	return func(c *class, doc *paper.Document, child summary.Child) {
		own := *c
		own.Phrases = naming.In(player.OwnText(c.Catalogue, child.Support))
		draw(&own, doc, child)
	}
}

// class is the children that a file is about, and the words for it.
type class struct {
	profiles.Class
	naming.Phrases
	course    *course.Course
	pupils    []profiles.Pupil
	names     map[profiles.ID]string
	onlyChild string // the name, if one child was chosen
	school    *profiles.School
	paperSize paper.Size
	load      summary.Loader
	calendar  profiles.Calendar
	week      int // the one that the file is about
	goal      profiles.TestGoal
}

func (s Source) class(id profiles.ID) (*class, error) {
	found, ok := s.School.Class(id)
	if !ok {
		return nil, &Error{Reason: Unknown}
	}
	language := cmp.Or(found.Settings.Language, s.Station.Language, player.CommonLanguage)
	keyboard, err := layout.Load(cmp.Or(found.Settings.Layout, s.Station.Layout, layout.Usual(language)))
	if err != nil {
		return nil, err
	}
	return &class{
		school: s.School, paperSize: paperOf(s.Station), week: s.School.Calendar().ThisWeek(), goal: s.School.TestGoal(id),
		Class: found, Phrases: naming.In(messages.For(language)), course: player.CourseFor(language, keyboard),
		pupils: s.School.Pupils(id), names: s.School.DisplayNames(id), load: s.Progress, calendar: s.School.Calendar(),
	}, nil
}

func paperOf(station profiles.Station) paper.Size {
	if station.LetterPaper {
		return paper.Letter
	}
	return paper.A4
}

func (s Source) chosen(classOrPupil profiles.ID) (*class, error) {
	pupil, isPupil := s.School.Pupil(classOrPupil)
	if !isPupil {
		return s.class(classOrPupil)
	}
	c, err := s.class(pupil.Class)
	if err == nil {
		c.pupils, c.onlyChild = []profiles.Pupil{pupil}, c.names[pupil.ID]
	}
	return c, err
}

func (s Source) classWithOverview(id profiles.ID) (*class, summary.Class, error) {
	c, err := s.class(id)
	if err != nil {
		return nil, summary.Class{}, err
	}
	overview, err := summary.OfClass(s.School, c.Class, c.course, s.Progress)
	return c, overview, err
}

// about returns the class as it is for a paper about a task, which bears the task's week.
func (c *class) about(task profiles.Task) *class {
	then := *c
	then.week = min(task.Week, c.week)
	return &then
}

// termOr returns a message, or its "-term" companion once a teacher has marked the start of a term.
func (c *class) termOr(message string) string {
	if c.calendar.TermStart(c.week) > 0 {
		message += "-term"
	}
	return c.Get(message)
}

func (c *class) newDocument(title string) *paper.Document {
	return paper.New(c.Name+" – "+title, c.Language(), c.paperSize)
}

// fileName ends in the week's date, the year first so that a folder sorts by it.
func (c *class) fileName(format Format, title string) string {
	var date string
	if c.week > 0 {
		date = c.weekDate(c.week).Format(time.DateOnly)
	}
	return safeName(format, c.Name, c.onlyChild, title, date)
}

func (c *class) unprintable() []string {
	var names []string
	for _, pupil := range c.pupils {
		if !paper.CanPrint(pupil.FullName()) {
			names = append(names, pupil.FullName())
		}
	}
	return names
}

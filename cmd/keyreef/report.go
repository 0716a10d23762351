package main

import (
	"errors"
	"os"
	"strings"

	"golang.org/x/term"

	"keyreef/kiosk/report"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

type reportCommand struct {
	Class     string        `help:"The class." required:"" placeholder:"NAME"`
	Format    report.Format `help:"csv, xlsx, pdf or json." required:"" enum:"csv,xlsx,pdf,json"`
	Paper     string        `help:"With pdf: report (of the class), pages (one for each child), parents, head, test (the last one's results), spelling, cards or certificates." enum:"report,pages,parents,head,test,spelling,cards,certificates" default:"report"`
	PaperSize string        `help:"With pdf: a4 or letter. Default: what is chosen at the station." enum:"station,a4,letter" default:"station"`
	Output    string        `help:"A file, or a folder to put a new one in. Default: standard output." placeholder:"FILE"`
}

var binaryFormats = map[report.Format]string{report.PDF: "a PDF", report.XLSX: "a workbook"}

func (c reportCommand) Run(env *environment) error {
	toOutput := c.Output == "" || c.Output == "-" || isStandardOutput(c.Output)
	if c.Paper != "report" && c.Format != report.PDF {
		return errors.New("--paper needs --format pdf")
	}
	if c.PaperSize != "station" && c.Format != report.PDF {
		return errors.New("--paper-size needs --format pdf")
	}
	if kind, isBinary := binaryFormats[c.Format]; toOutput && isBinary && term.IsTerminal(int(os.Stdout.Fd())) {
		return errors.New(kind + " cannot be shown in a terminal: name a file with --output")
	}
	return env.withStore(func(data *store.Store) error {
		file, err := c.make(data, env.progress("reading runs"))
		if err != nil {
			return err
		}
		if len(file.Unprintable) > 0 {
			env.warn("no font here has the letters of these names, so the PDF has lines to write them on (other scripts need fonts-noto-core and fonts-noto-cjk): " + strings.Join(file.Unprintable, ", "))
		}
		if toOutput {
			_, err = env.out.Write(file.Data)
			return err
		}
		if info, err := os.Stat(c.Output); err != nil || !info.IsDir() {
			return file.SaveAs(c.Output)
		}
		path, err := file.Save(c.Output)
		if err == nil {
			env.printf("%s\n", path)
		}
		return err
	})
}

func (c reportCommand) make(data *store.Store, progress func(done, total int)) (report.File, error) {
	school := data.School()
	class, err := findClass(school, c.Class)
	if err != nil {
		return report.File{}, err
	}
	read, pupils := 0, len(school.Pupils(class.ID))
	source := report.Source{School: school, Station: data.Station(), Progress: func(pupil profiles.ID) (*profiles.Progress, error) {
		progress(read, pupils)
		read++
		return data.Progress(pupil)
	}}
	if c.PaperSize != "station" {
		source.Station.LetterPaper = c.PaperSize == "letter"
	}
	switch c.Paper {
	case "parents":
		return source.ParentPages(class.ID)
	case "head":
		return source.HeadPage(class.ID)
	case "test":
		return source.TestSheet(class.ID, profiles.ID{})
	case "spelling":
		return source.SpellingGrid(class.ID, profiles.ID{})
	case "pages":
		return source.Pages(class.ID)
	case "cards":
		return source.LoginCards(class.ID)
	case "certificates":
		return source.Certificates(class.ID)
	default:
		return source.Class(class.ID, c.Format)
	}
}

// isStandardOutput keeps "--output /dev/stdout >> log" from replacing the log.
func isStandardOutput(path string) bool {
	named, err := os.Stat(path)
	own, ownErr := os.Stdout.Stat()
	return err == nil && ownErr == nil && os.SameFile(named, own)
}

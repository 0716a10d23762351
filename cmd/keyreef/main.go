// Keyreef is an offline touch-typing station for primary schools.
//
// With no command it runs the kiosk. docs/command-line.md describes the others.
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

// version is set by the package's build.
var version string

const description = `An offline touch-typing station for primary schools.

With no command it runs the kiosk, which takes --input auto|evdev|terminal, --language L, --layout K and --link DIR.`

type commandLine struct {
	Data    string           `help:"The data folder. Default: $STATE_DIRECTORY, else keyreef in the XDG data folder." placeholder:"DIR"`
	Version kong.VersionFlag `help:"Print the version."`

	Kiosk    kioskCommand    `cmd:"" default:"withargs" help:"Run the kiosk. This is the default."`
	Practice practiceCommand `cmd:"" help:"Type a text of your own, as a guest."`
	Play     playCommand     `cmd:"" help:"Play one game, as a guest."`
	Replay   replayCommand   `cmd:"" help:"Grade a recording made by evemu-record."`
	Course   courseCommand   `cmd:"" help:"List the lessons, each with one text."`
	Layouts  layoutsCommand  `cmd:"" help:"List the keyboard layouts, and the languages that each can type."`
	Class    struct {
		Import  classImportCommand `cmd:"" help:"Add a roster's pupils to a class."`
		NewYear newYearCommand     `cmd:"" help:"Take all classes of the office's file, and move the children up."`
		List    classListCommand   `cmd:"" help:"List classes and pupils."`
		Erase   classEraseCommand  `cmd:"" help:"Erase a class and its children for good."`
	} `cmd:"" help:"Import, list and erase classes."`
	Words struct {
		Import wordsImportCommand `cmd:"" help:"Give a class word lists, or another tutor's course."`
	} `cmd:"" help:"Import word lists."`
	Report reportCommand `cmd:"" help:"Write a class's report."`
	Sync   syncCommand   `cmd:"" help:"Merge with a class stick or a folder, both ways."`
	Pupil  struct {
		Erase pupilEraseCommand `cmd:"" help:"Erase a child for good."`
	} `cmd:"" help:"Erase a child."`
	Questions struct {
		List   questionsCommand `cmd:"" default:"withargs" help:"List what waits for a person. This is the default."`
		Answer answerCommand    `cmd:"" help:"Answer one question, for the whole school."`
	} `cmd:"" help:"Possible doubles, and children who were erased elsewhere."`
	School struct {
		Lock lockCommand `cmd:"" help:"Lock the school's sticks and link from now on, and print the recovery phrase."`
	} `cmd:"" help:"Lock the school's sticks."`
	Pin struct {
		Set pinSetCommand `cmd:"" help:"Set the teacher's PIN from standard input."`
	} `cmd:"" help:"Set the teacher's PIN."`
	Demo   demoCommand   `cmd:"" help:"Fill an empty data folder with simulated classes."`
	Doctor doctorCommand `cmd:"" help:"Check keyboards, console, sound, the store and free space."`
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	log.SetFlags(0)
	stdout, stderr = safeOnTerminal(stdout), withoutEscapes(stderr)
	var line commandLine
	parser := kong.Must(&line,
		kong.Name("keyreef"), kong.Description(description),
		kong.WithHyphenPrefixedParameters(true), kong.Writers(stdout, stderr), kong.Vars{"version": "keyreef " + ownVersion()},
	)
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(stderr, "keyreef: %v\nRun \"keyreef --help\" for the commands and their flags.\n", err)
		return 2
	}
	env := &environment{out: &checkedWriter{Writer: stdout}, warnings: stderr, data: line.Data}
	if err = env.makeDataFolder(); err == nil {
		err = command.Run(env)
	}
	if err == nil {
		err = env.out.err
	}
	if err != nil {
		fmt.Fprintf(stderr, "keyreef: %v\n", err)
		return 1
	}
	return 0
}

func ownVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return version
}

package course

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"keyreef/engine/words"
	"keyreef/input/layout"
)

//go:embed plans
var plans embed.FS

// plan is a language's course before it meets a layout. plans/common.txt
// describes the files that it is read from.
type plan struct {
	letters  string          // lower case: the language's alphabet
	spelling map[rune]string // what to write for a letter that has no key
	opening  string          // marks that only this language sets before a sentence
	spaced   string          // marks that a space sets off from their word
	plurals  []string        // things to count in the lessons on digits
	stages   []string
	steps    map[string][]step // by stage
}

// step is one line of a plan.
type step struct {
	id                            string
	kind                          Kind
	at, shift, keys, shape, topic string
	slip                          slip
	episode                       int
	checkpoint, extra, enter      bool
}

// instead is the section of a plan whose lessons take the place of earlier ones.
const instead = "instead"

// Languages returns the codes of the languages that have words and a plan, sorted.
func Languages() []string {
	return slices.DeleteFunc(words.Languages(), func(code string) bool { return !hasPlan(code) })
}

func hasPlan(name string) bool {
	_, err := fs.Stat(plans, "plans/"+name+".txt")
	return err == nil
}

func loadPlan(language string, hands layout.Hands) (*plan, error) {
	traits, err := words.TraitsOf(language)
	if err != nil {
		return nil, err
	}
	p := &plan{letters: traits.Alphabet, spelling: map[rune]string{}, steps: map[string][]step{}}
	names := []string{"common", language}
	if hands != layout.BothHands {
		names = append(names, hands.String())
		if own := language + "-" + hands.String(); hasPlan(own) {
			names = append(names, own)
		}
	}
	for _, name := range names {
		content, err := plans.ReadFile("plans/" + name + ".txt")
		if err == nil {
			err = p.parse(string(content))
		}
		if err != nil {
			return nil, fmt.Errorf("lesson plan %s.txt: %w", name, err)
		}
	}
	if len(p.plurals) == 0 {
		return nil, fmt.Errorf("lesson plan of %s names no plurals", language)
	}
	return p, nil
}

func (p *plan) parse(content string) error {
	stage := ""
	for line := range strings.Lines(content) {
		fields := strings.Fields(line)
		var err error
		switch {
		case len(fields) == 0 || line[0] == '#':
		case line[0] == '[':
			stage = strings.Trim(fields[0], "[]")
			p.steps[stage] = nil
		case len(fields) < 2:
			err = fmt.Errorf("%q stands alone", fields[0])
		case stage == "":
			err = p.set(fields[0], fields[1:])
		default:
			err = p.addStep(stage, fields)
		}
		if err != nil {
			return err
		}
	}
	for _, stage := range p.stages {
		if len(p.steps[stage]) == 0 {
			return fmt.Errorf("stage %q has no lessons", stage)
		}
	}
	return nil
}

func (p *plan) set(name string, values []string) error {
	switch {
	case name == "stages":
		p.stages = values
	case name == "plurals":
		p.plurals = values
	case name == "opening":
		p.opening = strings.Join(values, "")
	case name == "spaced":
		p.spaced = strings.Join(values, "")
	case name == "spell" && len(values) == 2:
		p.spelling[[]rune(values[0])[0]] = values[1]
	default:
		return fmt.Errorf("cannot read the setting %q", name)
	}
	return nil
}

func (p *plan) addStep(stage string, fields []string) error {
	s := step{id: fields[0], kind: Kind(fields[1])}
	if !slices.Contains([]Kind{Meet, Syllables, Words, Phrases, Sentences, Edit, Review, Story}, s.kind) {
		return fmt.Errorf("lesson %s: unknown kind %q", s.id, s.kind)
	}
	for _, field := range fields[2:] {
		switch name, value, _ := strings.Cut(field, "="); name {
		case "at":
			s.at = value
		case "shift":
			s.shift = value
		case "keys":
			s.keys = value
		case "shape":
			s.shape = value
		case "topic":
			s.topic = value
		case "slip":
			if s.slip = slip(value); s.slip != anySlip && !slices.Contains(slips, s.slip) {
				return fmt.Errorf("lesson %s: unknown slip %q", s.id, value)
			}
		case "episode":
			if s.episode, _ = strconv.Atoi(value); s.episode < 1 {
				return fmt.Errorf("lesson %s: episode %q is no number from 1 up", s.id, value)
			}
		case "enter":
			s.enter = true
		case "extra":
			s.extra = true
		case "checkpoint":
			s.checkpoint = true
		default:
			return fmt.Errorf("lesson %s: unknown field %q", s.id, name)
		}
	}
	if stage == instead {
		return p.replace(s)
	}
	p.steps[stage] = append(p.steps[stage], s)
	return nil
}

func (p *plan) replace(s step) error {
	for _, stage := range p.stages {
		if place := slices.IndexFunc(p.steps[stage], func(old step) bool { return old.id == s.id }); place >= 0 {
			p.steps[stage][place] = s
			return nil
		}
	}
	return fmt.Errorf("there is no lesson %s to replace", s.id)
}

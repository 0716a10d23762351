package profiles

import (
	"cmp"
	"maps"
	"slices"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles/internal/record"
)

// Progress is what one pupil's runs add up to. What a child has earned is a
// maximum, so more runs never take anything away.
type Progress struct {
	pupil    ID
	otherIDs []ID     // that the child has as well: see joint.go
	records  []Record // in order; a tenth of the size of decoded runs
	sequence int

	cards     map[string]grading.Card // of lessons
	wordCards map[string]grading.Card
	ghosts    map[string]Record
	bests     map[string]int
	taskRuns  map[ID]int // finished ones
	keys      grading.KeyStats
	mixUps    map[[2]rune]int
	speeds    []float64 // of runs with a star
	animal    grading.Animal
	learning  learning
	assessed  assessed
}

// NewProgress adds up a pupil's runs, in any order and with any repeats. A guest
// has the zero ID and no runs.
func NewProgress(pupil ID, runs ...Record) *Progress {
	p := &Progress{
		pupil: pupil, records: make([]Record, 0, len(runs)),
		cards: map[string]grading.Card{}, wordCards: map[string]grading.Card{},
		ghosts: map[string]Record{}, bests: map[string]int{}, taskRuns: map[ID]int{},
		keys: grading.KeyStats{}, mixUps: map[[2]rune]int{},
	}
	type numbered struct {
		sequence int
		run      Record
	}
	ordered := make([]numbered, 0, len(runs))
	for _, r := range runs {
		if r.Kind() == record.Run {
			ordered = append(ordered, numbered{r.Field(tagSequence).Int(), r})
		}
	}
	slices.SortFunc(ordered, func(a, b numbered) int {
		if a.sequence != b.sequence {
			return cmp.Compare(a.sequence, b.sequence)
		}
		return a.run.ID().Compare(b.run.ID())
	})
	scratch := grading.KeyTotals{}
	for _, next := range slices.Compact(ordered) {
		p.count(next.run, scratch)
	}
	return p
}

// Add takes a new run, filling in its ID, Pupil and Sequence, and returns the
// record to store. It keeps Text and Strokes only of a lesson's new best.
func (p *Progress) Add(run Run) Record {
	run.ID, run.Pupil, run.Sequence = NewID(), p.pupil, p.sequence+1
	if !run.Activity.Counts(ForLesson) || !run.Result().Beats(p.cards[run.Subject].Best) {
		run.Text, run.Strokes = "", nil
	}
	r := run.encode(p.otherIDs)
	p.count(r, grading.KeyTotals{})
	return r
}

func (p *Progress) count(r Record, scratch grading.KeyTotals) {
	run := decodeSummary(r)
	result := run.Result()
	p.records = append(p.records, r)
	p.sequence = max(p.sequence, run.Sequence)
	if !run.Task.IsZero() && run.IsComplete() {
		p.taskRuns[run.Task]++
	}
	p.assessed.count(run, r)

	clear(scratch)
	if run.Activity.Counts(ForKeys) {
		decodeKeys(r.Field(tagKeys), scratch, func(m MixUp) { p.mixUps[[2]rune{m.Wanted, m.Typed}] += m.Count })
		p.keys.Add(scratch)
	}
	p.learning.count(run, result, scratch)
	wasDone := p.cards[run.Subject].OpensNext()
	if run.Activity.Counts(ForStep) {
		p.cards[run.Subject] = p.cards[run.Subject].WithStep(result)
	}
	if run.Activity.Counts(ForLesson) {
		p.cards[run.Subject] = p.cards[run.Subject].With(result)
		if ghost, ok := p.ghosts[run.Subject]; run.Text != "" && (!ok || result.Beats(decodeSummary(ghost).Result())) {
			p.ghosts[run.Subject] = r
		}
	}
	if !wasDone && p.cards[run.Subject].OpensNext() {
		p.learning.effort = p.learning.effort.WithLesson()
	}
	if run.Activity.Counts(ForWordList) {
		p.wordCards[run.Subject] = p.wordCards[run.Subject].With(result)
	}
	if run.Activity.Counts(ForScore) {
		if best, ok := p.bests[run.Subject]; !ok || run.Score > best {
			p.bests[run.Subject] = run.Score
		}
	}
	if run.Activity.Counts(ForPace) && result.Stars > 0 {
		p.animal = max(p.animal, result.Animal)
		p.speeds = append(p.speeds, result.Speed)
	}
}

// Card returns what the child has done on a lesson, or else on the word list
// whose runs have that subject.
func (p *Progress) Card(lessonID string) grading.Card {
	if card, ok := p.cards[lessonID]; ok {
		return card
	}
	return p.wordCards[lessonID]
}

// Ghost returns a lesson's best run among those whose strokes were kept.
func (p *Progress) Ghost(lessonID string) (*engine.Run, bool) {
	r, ok := p.ghosts[lessonID]
	if !ok {
		return nil, false
	}
	return engine.Replay(string(r.Field(tagText)), decodeStrokes(r.Field(tagStrokes))), true
}

// Keys returns how the child types each character lately.
func (p *Progress) Keys() grading.KeyStats { return maps.Clone(p.keys) }

// HighestAnimal returns the best animal of any run with a star, games aside.
func (p *Progress) HighestAnimal() (grading.Animal, bool) { return p.animal, len(p.speeds) > 0 }

// Stars returns the sum of the stars on the lesson cards.
func (p *Progress) Stars() int {
	stars := 0
	for _, card := range p.cards {
		stars += card.Stars
	}
	return stars
}

// Best returns the highest score in a game with its options.
func (p *Progress) Best(gameSubject string) (int, bool) {
	score, ok := p.bests[gameSubject]
	return score, ok
}

// Bests returns the highest score of each game subject played.
func (p *Progress) Bests() map[string]int { return maps.Clone(p.bests) }

// RunCount returns the number of runs.
func (p *Progress) RunCount() int { return len(p.records) }

// Runs decodes every run, the oldest first. Keep the result no longer than
// needed: a school year of one child takes about 2 MB.
func (p *Progress) Runs() []Run { return p.decode(decodeRun) }

// Summaries returns Runs without their Keys, Strokes and Tries, many times faster.
func (p *Progress) Summaries() []Run { return p.decode(decodeSummary) }

func (p *Progress) decode(one func(Record) Run) []Run {
	runs := make([]Run, len(p.records))
	for i, r := range p.records {
		runs[i] = one(r)
	}
	return runs
}

// MixUp is how often a child typed one character in place of another.
type MixUp struct {
	Wanted, Typed rune
	Count         int
}

// MixUps returns the mix-ups of all runs, the commonest first.
func (p *Progress) MixUps() []MixUp {
	var mixUps []MixUp
	for pair, count := range p.mixUps {
		mixUps = append(mixUps, MixUp{pair[0], pair[1], count})
	}
	slices.SortFunc(mixUps, func(a, b MixUp) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Wanted, b.Wanted), cmp.Compare(a.Typed, b.Typed))
	})
	return mixUps
}

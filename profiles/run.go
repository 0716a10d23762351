package profiles

import (
	"maps"
	"slices"
	"time"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles/internal/record"
)

// Run is one stored attempt at a lesson, practice, word list, game or race.
type Run struct {
	ID, Pupil ID
	Sequence  int // one above the highest seen for the pupil: order without trusting dates
	Station   ID
	Date      time.Time // a label, kept to the second, in UTC; a Pi has no clock
	Mark      ID        // the latest start of a week that its station knew, if any
	Task      ID        // the teacher's task that it was typed for, if any
	Activity  Activity
	Subject   string // a lesson's id, or a game with its options
	Tally     engine.Tally
	Keys      grading.KeyTotals
	Score     int
	Text      string // kept, with Strokes, only for a run that was a lesson's best
	Strokes   []engine.Stroke
	WrongKeys int // all wrong strokes, which tell mashing from searching

	Test      grading.TestTally    // of a timed test that lasted to its end
	Tries     []engine.SpellingTry // the first at each word of a spelling round
	RoundDone bool                 // that round came to its end
}

// Result returns the run's grade.
func (r Run) Result() grading.Result { return grading.Grade(r.Tally) }

// Tags of a run's record.
const (
	tagSequence  record.Tag = 1
	tagStation   record.Tag = 2
	tagDate      record.Tag = 3
	tagActivity  record.Tag = 4
	tagSubject   record.Tag = 5
	tagTally     record.Tag = 6
	tagKeys      record.Tag = 7
	tagScore     record.Tag = 8
	tagText      record.Tag = 9
	tagStrokes   record.Tag = 10
	tagJoint                = record.TagJoint
	tagWrongKeys record.Tag = 12
	tagMark      record.Tag = 13
	tagTask      record.Tag = 14
)

func (r Run) encode(otherIDs []ID) Record {
	var finished int64
	if r.Tally.Finished {
		finished = 1
	}
	var date record.Value
	if !r.Date.IsZero() {
		date = record.Numbers(r.Date.Unix())
	}
	var fields record.Fields
	for tag, value := range []record.Value{
		tagSequence:  number(r.Sequence),
		tagStation:   record.IDs(r.Station),
		tagDate:      date,
		tagActivity:  number(int(r.Activity)),
		tagSubject:   record.Value(r.Subject),
		tagTally:     record.Numbers(finished, int64(r.Tally.Characters), int64(r.Tally.Errors), int64(r.Tally.Duration)),
		tagKeys:      encodeKeys(r.Keys),
		tagWrongKeys: number(r.WrongKeys),
		tagScore:     number(r.Score),
		tagText:      record.Value(r.Text),
		tagStrokes:   encodeStrokes(r.Strokes),
		tagJoint:     record.IDs(otherIDs...),
		tagMark:      optionalID(r.Mark),
		tagTask:      optionalID(r.Task),
		tagTest:      encodeTest(r.Test),
		tagRoundDone: flag(r.RoundDone),
	} {
		if value != "" {
			fields = fields.With(record.Tag(tag), value)
		}
	}
	return record.New(record.Run, r.ID, r.Pupil, withTries(fields, r.Tries))
}

func optionalID(id ID) record.Value {
	if id.IsZero() {
		return ""
	}
	return record.IDs(id)
}

// decodeSummary decodes all but Keys, Strokes and Tries, and allocates nothing.
func decodeSummary(r Record) Run {
	run := Run{ID: r.ID(), Pupil: r.Owner()}
	for tag, value := range r.Fields() {
		switch tag {
		case tagSequence:
			run.Sequence = value.Int()
		case tagStation:
			run.Station = value.ID()
		case tagDate:
			run.Date = time.Unix(value.Next(), 0).UTC()
		case tagMark:
			run.Mark = value.ID()
		case tagTask:
			run.Task = value.ID()
		case tagActivity:
			run.Activity = Activity(value.Int())
		case tagSubject:
			run.Subject = string(value)
		case tagTally:
			run.Tally = engine.Tally{
				Finished: value.Next() != 0, Characters: count(&value), Errors: count(&value),
				Duration: time.Duration(value.Next()),
			}
		case tagTest:
			run.Test = decodeTest(value)
		case tagRoundDone:
			run.RoundDone = true
		case tagWrongKeys:
			run.WrongKeys = value.Int()
		case tagScore:
			run.Score = value.Int()
		case tagText:
			run.Text = string(value)
		}
	}
	return run
}

func count(value *record.Value) int { return max(int(value.Next()), 0) }

func encodeKeys(keys grading.KeyTotals) record.Value {
	var numbers []int64
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		total := keys[key]
		numbers = append(numbers, int64(key), int64(total.Seen), int64(total.Missed), int64(total.Timed),
			int64(total.Time), int64(len(total.MixUps)))
		for _, typed := range slices.Sorted(maps.Keys(total.MixUps)) {
			numbers = append(numbers, int64(typed), int64(total.MixUps[typed]))
		}
	}
	return record.Numbers(numbers...)
}

// decodeKeys fills keys, but hands each mix-up to mixUp, which saves a map a key.
func decodeKeys(value record.Value, keys grading.KeyTotals, mixUp func(MixUp)) {
	for value != "" {
		key := rune(value.Next())
		keys[key] = grading.KeyTotal{
			Seen: count(&value), Missed: count(&value), Timed: count(&value), Time: time.Duration(value.Next()),
		}
		for left := value.Next(); left > 0 && value != ""; left-- {
			mixUp(MixUp{Wanted: key, Typed: rune(value.Next()), Count: count(&value)})
		}
	}
}

func encodeStrokes(strokes []engine.Stroke) record.Value {
	var numbers []int64
	var before time.Duration
	for _, stroke := range strokes {
		numbers = append(numbers, int64(stroke.At-before), int64(stroke.Rune))
		before = stroke.At
	}
	return record.Numbers(numbers...)
}

func decodeStrokes(value record.Value) []engine.Stroke {
	var strokes []engine.Stroke
	for at := time.Duration(0); value != ""; {
		at += time.Duration(value.Next())
		strokes = append(strokes, engine.Stroke{At: at, Rune: rune(value.Next())})
	}
	return strokes
}

func decodeRun(r Record) Run {
	run := decodeSummary(r)
	run.Strokes, run.Tries = decodeStrokes(r.Field(tagStrokes)), decodeTries(r)
	if value := r.Field(tagKeys); value != "" {
		const bytesPerKey = 10
		run.Keys = make(grading.KeyTotals, len(value)/bytesPerKey)
		decodeKeys(value, run.Keys, func(m MixUp) {
			total := run.Keys[m.Wanted]
			if total.MixUps == nil {
				total.MixUps = map[rune]int{}
				run.Keys[m.Wanted] = total
			}
			total.MixUps[m.Typed] = m.Count
		})
	}
	return run
}

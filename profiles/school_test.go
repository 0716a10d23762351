package profiles_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/testschool"
)

// desk is a School that remembers its records, as a station's store does.
type desk struct {
	*profiles.School
	saved []profiles.Record
}

func newDesk() *desk { return &desk{School: profiles.NewSchool(nil)} }

func (d *desk) records() []profiles.Record {
	d.saved = append(d.saved, d.TakeUnsaved()...)
	return d.saved
}

func (d *desk) enrol(class string, names ...string) []profiles.Pupil {
	return testschool.Import(d.School, class, names...)
}

func (d *desk) edit(id profiles.ID, edit func(*profiles.Pupil)) {
	pupil, _ := d.Pupil(id)
	edit(&pupil)
	d.UpdatePupil(pupil)
}

func (d *desk) renameClass(id profiles.ID, name string) {
	class, _ := d.Class(id)
	class.Name = name
	d.UpdateClass(class)
}

// names returns each class's name followed by those of its children.
func (d *desk) names() (names []string) {
	for _, class := range d.Classes() {
		names = append(names, class.Name+":")
		for _, pupil := range d.Pupils(class.ID) {
			names = append(names, pupil.FirstName)
		}
	}
	return names
}

func union(desks ...*desk) *desk {
	var records []profiles.Record
	for _, d := range desks {
		records = append(records, d.records()...)
	}
	return &desk{profiles.NewSchool(records), records}
}

func TestTheFoldIgnoresOrderAndRepeats(t *testing.T) {
	testschool.ForSeeds(t, 100, func(t *testing.T, random *rand.Rand) {
		desks := []*desk{newDesk(), newDesk(), newDesk()}
		for range 25 {
			i := random.IntN(len(desks))
			if random.IntN(6) == 0 {
				desks[i] = union(desks[i], testschool.Pick(random, desks...))
			}
			testschool.Meddle(random, desks[i].School, true)
			require.Equal(t, testschool.Describe(desks[i].School), testschool.Describe(union(desks[i]).School), "a restart changes nothing")
		}
		all := union(desks...)
		shuffled := slices.Concat(all.saved, desks[0].saved)
		random.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
		require.Equal(t, testschool.Describe(all.School), testschool.Describe(profiles.NewSchool(shuffled)))
	})
}

func TestEditsOfDifferentFieldsBothHoldAndTheLongerHistoryWins(t *testing.T) {
	a := newDesk()
	id := a.enrol("3a", "Lea Martin")[0].ID
	b := union(a)
	a.edit(id, func(p *profiles.Pupil) { p.FirstName, p.Avatar = "Léa", 4 })
	b.edit(id, func(p *profiles.Pupil) { p.Avatar = 5 })
	b.edit(id, func(p *profiles.Pupil) { p.Avatar, p.Password = 0, []int{0, 2} })
	a.OpenLesson(id, "top")
	b.OpenLesson(id, "home")
	b.edit(id, func(p *profiles.Pupil) { p.Opened = nil })

	pupil, _ := union(a, b).Pupil(id)
	assert.Equal(t, []any{"Léa", 0, []int{0, 2}, []string{"home", "top"}}, []any{pupil.FirstName, pupil.Avatar, pupil.Password, pupil.Opened})
}

func TestClassesAndPupilsComeInTheOrderATeacherExpects(t *testing.T) {
	d := newDesk()
	d.enrol("10a", "Zoe K", "émile B", "Łukasz N", "Eva C", "Mia D")
	d.enrol("Otters", "Al E")
	d.enrol("2b", "Bo F")
	assert.Equal(t, []string{"2b:", "Bo", "10a:", "émile", "Eva", "Łukasz", "Mia", "Zoe", "Otters:", "Al"}, d.names())
}

func TestDisplayNamesShowNoMoreThanTellsApart(t *testing.T) {
	for _, tc := range []struct{ roster, want []string }{
		{[]string{"Léa Martin", "Tom Brook"}, []string{"Léa", "Tom"}},
		{[]string{"Léa Martin", "Léa Dubois"}, []string{"Léa D.", "Léa M."}},
		{[]string{"Léa Martin", "Léa Mayer", "Léa Dubois"}, []string{"Léa D.", "Léa Mar.", "Léa May."}},
		{[]string{"Léa Li", "Léa Lin", "Léa"}, []string{"Léa", "Léa Li", "Léa Lin"}},
		{[]string{"Léa Martin 1", "Léa Martin 2"}, []string{"Léa 1", "Léa 2"}},
	} {
		d := newDesk()
		class := d.enrol("3a", tc.roster...)[0].Class
		assert.Equal(t, tc.want, slices.Sorted(maps.Values(d.DisplayNames(class))))
	}
}

func TestImportingAgainAddsNewcomersAndOnlyProposesRemovals(t *testing.T) {
	d := newDesk()
	first := d.enrol("3a", "Léa Martin", "Tom Brook 7", "Ben Ito", "Ben Ito", "Zoe Kay", "Mx Typo")
	d.edit(first[5].ID, func(p *profiles.Pupil) { p.FirstName = "Max" })

	plan := d.PlanImport("3 A", testschool.Roster(
		"LEA MARTIN 5", "Tom Brook 7", "Tom Brook 7", "Tom Brook 8", "Ben Ito", "Ben Ito", "Mx Typo"))
	assert.Equal(t, []profiles.Pupil{first[4]}, plan.Removals)
	second := d.ApplyImport(plan)
	assert.Equal(t, []string{"3a:", "Ben", "Ben", "Léa", "Max", "Tom", "Tom", "Zoe"}, d.names())
	require.Len(t, second, 6)
	assert.Equal(t, []any{first[0].ID, "5", first[1].ID, 6}, []any{second[0].ID, second[0].SchoolID, second[1].ID, second[2].Avatar})

	d.records()
	d.ApplyImport(plan)
	assert.Empty(t, d.TakeUnsaved())
}

func TestAWordListReplacesItsNamesake(t *testing.T) {
	a := newDesk()
	class := a.AddClass("3a", profiles.DefaultSettings()).ID
	a.AddWordList(class, "Week 1", []string{"old"})
	b := union(a)
	second := a.AddWordList(class, "Week 2", []string{"two"})
	newest := a.AddWordList(class, "week 1", []string{"new", "words"})
	assert.Equal(t, []profiles.WordList{newest, second}, union(a, b).WordLists(class))

	b.AddWordList(class, "Week 2", []string{"deux"})
	both := union(a, b)
	require.Len(t, both.WordLists(class), 2)
	both.RemoveWordList(both.WordLists(class)[1].ID)
	assert.Equal(t, []profiles.WordList{newest}, both.WordLists(class))
}

func TestAStationCanBeRenamed(t *testing.T) {
	d, id := newDesk(), profiles.NewID()
	d.NameStation(id, "Door")
	d.NameStation(id, "Window")
	assert.Equal(t, []profiles.NamedStation{{ID: id, Name: "Window"}}, union(d).Stations())
}

func TestOnlyThePINPasses(t *testing.T) {
	var station, other profiles.Station
	assert.False(t, station.CheckPIN(""))
	station.FailedPINs = 4
	station.SetPIN("2468")
	other.SetPIN("2468")
	assert.NotEqual(t, station.PINHash, other.PINHash)
	assert.Zero(t, station.FailedPINs)
	assert.True(t, station.CheckPIN("2468"))
	assert.False(t, station.CheckPIN("2469"))
	station.ClearPIN()
	assert.False(t, station.HasPIN() || station.CheckPIN("2468"))
}

// FuzzFolds gives both folds intact records with any content, as a later or a
// faulty release could write them.
func FuzzFolds(f *testing.F) {
	d := newDesk()
	pupil := d.enrol("3a", "Léa Martin 7", "Tom Brook")[0]
	d.AddWordList(pupil.Class, "Week 1", []string{"word"})
	known := append(d.records(), testschool.Runs(rand.New(rand.NewPCG(1, 1)), pupil.ID, 1)...)
	for _, r := range known {
		var fields record.Fields
		for tag, value := range r.Fields() {
			fields = fields.With(tag, value)
		}
		f.Add(uint8(r.Kind()), uint8(1), []byte(fields))
	}
	f.Fuzz(func(t *testing.T, kind, owner uint8, fields []byte) {
		owners := []profiles.ID{pupil.ID, pupil.Class, {1}, {}}
		odd := record.New(record.Kind(kind), profiles.ID{2}, owners[owner%4], fields)
		first, last := append([]profiles.Record{odd}, known...), append(slices.Clone(known), odd)
		school := profiles.NewSchool(first)
		require.Equal(t, testschool.Describe(school), testschool.Describe(profiles.NewSchool(last)))
		school.DisplayNames(pupil.Class)
		school.Halves(pupil.ID)
		school.Progress(pupil.ID, first)
		progress := profiles.NewProgress(pupil.ID, first...)
		require.Equal(t, progress.Runs(), profiles.NewProgress(pupil.ID, last...).Runs())
		for _, run := range progress.Runs() {
			progress.Ghost(run.Subject)
			require.Less(t, int(run.Result().Animal), 10)
		}
	})
}

package profiles_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/internal/testschool"
)

func (d *desk) move(class string, names ...string) []profiles.Pupil {
	plan := d.PlanImport(class, testschool.Roster(names...))
	plan.Move = true
	return d.ApplyImport(plan)
}

func TestANewcomerWhoShiftsTheNumbersIsAdded(t *testing.T) {
	d := newDesk()
	before := d.enrol("3a", "Ada Reed 1", "Ben Moss 2", "Eva Sand 4", "Ida Sand 5")
	plan := d.PlanImport("3a", testschool.Roster("Ada Reed 1", "Al Tide 2", "Ben Moss 3", "Eva Sand 5", "Ida Sand 6"))
	assert.Empty(t, plan.Removals)
	after := d.ApplyImport(plan)
	assert.Equal(t, []string{"3a:", "Ada", "Al", "Ben", "Eva", "Ida"}, d.names())
	assert.Equal(t, []any{before[1].ID, "3", before[3].ID, "6"}, []any{after[2].ID, after[2].SchoolID, after[4].ID, after[4].SchoolID})
	assert.Empty(t, d.asked())
}

func TestNumbersThatRestartEachYearAreNewChildren(t *testing.T) {
	d := newDesk()
	old := d.enrol("1a", "Ada Reed 1", "Ben Moss 2")
	plan := d.PlanImport("1a", testschool.Roster("Cem Kelp 1", "Dan Tide 2"))
	assert.Equal(t, old, plan.Removals)
	d.ApplyImport(plan)
	assert.Equal(t, []string{"1a:", "Ada", "Ben", "Cem", "Dan"}, d.names())
	assert.Empty(t, d.asked())
}

func TestAnotherSchoolsClassWithTheSameIDsRenamesNobody(t *testing.T) {
	ours, theirs := newDesk(), newDesk()
	ours.enrol("2b", "Ada Reed 1", "Ben Moss 2")
	theirs.enrol("2b", "Cem Kelp 1", "Dan Tide 2")
	assert.Equal(t, []string{"2b:", "Ada", "Ben", "Cem", "Dan"}, union(ours, theirs).names())
}

func TestANewSurnameIsAQuestionAndNobodyIsCalledALeaver(t *testing.T) {
	d := newDesk()
	old := d.enrol("3a", "Mia Weber 4711")[0]
	for range 2 {
		plan := d.PlanImport("3a", testschool.Roster("Mia Kelp 4711"))
		assert.Empty(t, plan.Removals)
		d.ApplyImport(plan)
		require.Equal(t, []string{"double MiaMia"}, d.asked())
	}
	d.answerAll(t, true)
	mia, _ := d.Pupil(old.ID)
	assert.Equal(t, []any{"Mia Kelp", old.Avatar}, []any{mia.FullName(), mia.Avatar})
}

func TestNextYearsImportMovesChildrenWithTheirCourse(t *testing.T) {
	for name, ids := range map[string][]string{"school ids": {"101", "102", "103"}, "no ids": {"", "", ""}, "register numbers": {"1", "2", "3"}} {
		t.Run(name, func(t *testing.T) {
			d := newDesk()
			d.AddClass("3a", profiles.ClassSettings{Language: "fr"})
			old := d.enrol("3a", "Ada Reed "+ids[0], "Ben Moss "+ids[1], "Cem Kelp "+ids[2])
			if name == "register numbers" {
				ids = []string{"2", "3", "4"}
			}
			next := []string{"Ada Reed " + ids[0], "Ben Moss " + ids[1], "Cem Kelp " + ids[2], "Dan Tide"}
			assert.Equal(t, old[0].Class, d.PlanImport("4a", testschool.Roster(next...)).Rows[0].From)

			hesitant := union(d)
			hesitant.enrol("4a", next...)
			assert.Equal(t, old, hesitant.Pupils(old[0].Class), "nobody moves unasked")

			for _, school := range []*desk{d, hesitant} {
				moved := school.move("4a", next...)
				assert.Equal(t, []string{"3a:", "4a:", "Ada", "Ben", "Cem", "Dan"}, school.names())
				assert.Contains(t, school.Identities(moved[0].ID), old[0].ID)
				assert.Empty(t, school.asked())
			}
			class, _ := d.ClassNamed("4a")
			assert.Equal(t, "fr", class.Settings.Language)
		})
	}
}

func TestOneNamesakeInAnotherClassIsNeverMovedByAGuess(t *testing.T) {
	d := newDesk()
	d.enrol("3a", "Ben Ito")
	d.move("3b", "Ben Ito", "Ada Reed")
	assert.Equal(t, []string{"3a:", "Ben", "3b:", "Ada", "Ben"}, d.names())
	assert.Equal(t, []string{"double BenBen"}, d.asked())
}

func TestAnIDAndAShortNameAreTheSameChild(t *testing.T) {
	d := newDesk()
	mia := d.enrol("3a", "Mia W. 4711")[0]
	assert.Equal(t, mia, d.enrol("3a", "Mia Weber 4711")[0], "and the name stays short")
	assert.Equal(t, mia.ID, d.move("4a", "Mia W. 4711")[0].ID)
}

func BenchmarkImport(b *testing.B) {
	for _, rows := range []int{5_000, 50_000} {
		roster := testschool.Roster(testschool.Names("3a", rows)...)
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				school := profiles.NewSchool(nil)
				school.ApplyImport(school.PlanImport("3a", roster))
			}
		})
	}
}

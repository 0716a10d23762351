package main

import (
	"fmt"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

type questionsCommand struct {
	JSON bool `help:"Print JSON."`
}

type questionJSON struct {
	ID     profiles.ID           `json:"id"`
	Kind   profiles.QuestionKind `json:"kind"`
	Text   string                `json:"text"`
	Pupils []profiles.ID         `json:"pupils"`
}

func (c questionsCommand) Run(env *environment) error {
	return env.withStore(func(data *store.Store) error {
		school := data.School()
		result := struct {
			Questions []questionJSON `json:"questions"`
		}{[]questionJSON{}}
		for _, q := range school.Questions() {
			pupils := []profiles.ID{q.Pupil.ID}
			if q.Kind == profiles.SameChild {
				pupils = append(pupils, q.Other.ID)
			}
			result.Questions = append(result.Questions, questionJSON{q.ID, q.Kind, questionText(data, school, q), pupils})
		}
		if c.JSON {
			return printJSON(env, result)
		}
		for _, q := range result.Questions {
			env.printf("%s  %s\n", q.ID, q.Text)
		}
		if len(result.Questions) == 0 {
			env.printf("No questions are open.\n")
		} else {
			env.printf("To answer: keyreef questions answer ID yes|no\n")
		}
		return nil
	})
}

func questionText(data *store.Store, school *profiles.School, q profiles.Question) string {
	className := func(id profiles.ID) string {
		class, _ := school.Class(id)
		return class.Name
	}
	describe := func(pupil profiles.Pupil) string {
		return fmt.Sprintf("%s (%s, %s)", pupil.FullName(), className(pupil.Class), runsText(data.RunCount(pupil.ID)))
	}
	switch q.Kind {
	case profiles.SameChild:
		return fmt.Sprintf("Are %s and %s one child?", describe(q.Pupil), describe(q.Other))
	case profiles.WhichClass:
		return fmt.Sprintf("%s was entered in two classes. Is %s the right one? No moves the child to %s.",
			describe(q.Pupil), className(q.Pupil.Class), className(q.OtherClass))
	default:
		return describe(q.Pupil) + ": Erased on another station. Erase here too?"
	}
}

func questionsWaiting(count int) string {
	return counted(count, "question waits", "questions wait") + ` for a person: see "keyreef questions", or the teacher's menu`
}

type answerCommand struct {
	ID     string `arg:"" help:"The question's id, from \"keyreef questions\"."`
	Answer string `arg:"" enum:"yes,no" help:"yes or no. A yes that erases cannot be undone."`
}

func (c answerCommand) Run(env *environment) error {
	const done = "Answered. The other stations learn the answer when they sync.\n"
	return env.changeSchool(done, func(_ *store.Store, school *profiles.School) error {
		if id, err := profiles.ParseID(c.ID); err != nil || !school.Answer(id, c.Answer == "yes") {
			return fmt.Errorf(`no open question has the id %q: "keyreef questions" lists them`, c.ID)
		}
		return nil
	})
}

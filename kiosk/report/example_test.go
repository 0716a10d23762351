package report_test

import (
	"bytes"
	"fmt"
	"log"

	"keyreef/kiosk/report"
	"keyreef/profiles"
)

// A report is made in memory, from a school and a way to get each child's runs.
func ExampleSource_Postcards() {
	school := profiles.NewSchool(nil)
	class := school.AddClass("3b", profiles.DefaultSettings())
	pupil := school.AddPupil(class.ID, "Ada", "Kelp", "") // a made-up child
	school.AddPostcard(pupil.ID, "Dear Gran,\nI saw a whale.")

	source := report.Source{School: school, Progress: func(pupil profiles.ID) (*profiles.Progress, error) {
		return profiles.NewProgress(pupil), nil
	}}
	file, err := source.Postcards(class.ID)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("a PDF:", bytes.HasPrefix(file.Data, []byte("%PDF")))
	// Output: a PDF: true
}

package importer_test

import (
	"fmt"
	"log"

	"keyreef/profiles/importer"
)

// The separator and the columns are found from the file itself. A birthday is left behind.
func ExampleFindRoster() {
	madeUp := "Nachname;Vorname;Geburtsdatum\nKelp;Ada;01.02.2019\nReed;Ben;03.04.2019\n"
	tables, err := importer.ReadTables(importer.File{Name: "3b.csv", Data: []byte(madeUp)})
	if err != nil {
		log.Fatal(err)
	}
	roster, err := importer.FindRoster(tables, "")
	if err != nil {
		log.Fatal(err)
	}
	for _, pupil := range roster.Pupils {
		fmt.Println(pupil.FirstName, pupil.LastName)
	}
	// Output:
	// Ada Kelp
	// Ben Reed
}

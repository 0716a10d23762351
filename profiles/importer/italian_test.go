package importer

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The children and their tax codes are made up.

func TestItalianRosters(t *testing.T) {
	both := "Mia/De Luca, Leo/Neri"
	checkRosters(t, "2b", map[string]string{
		"Cognome;Nome;Data di nascita\nDe Luca;Mia;01/02/2018\nNeri;Leo;03/04/2018":                  both,
		"Nome dell'alunno;Cognome dell'alunno;Nome genitore\nMia;De Luca;Eva\nLeo;Neri;Ugo":          both,
		"Cognome e nome\nDe Luca Mia\nNeri Leo\nTotale alunni: 2":                                    both,
		"N.;Nominativo\n1;De Luca Mia\n2;Neri Leo":                                                   both,
		"Elenco alunni\nN.;Alunno/a;Sesso\n1;De Luca Mia;F\n2;Neri Leo;M":                            both,
		"Cognome;Nome;Anno di corso;Sezione\nDe Luca;Mia;2;B\nNeri;Leo;2;B\nBo;Ada;3;B\nRe;Ivo;2;A":  both,
		"Cognome;Nome;Classe;Sez.\nDe Luca;Mia;2;B\nNeri;Leo;2;B\nBo;Ada;3;B\nRe;Ivo;2;A":            both,
		"Cognome;Nome;Classe\nDe Luca;Mia;2ª B\nNeri;Leo;2ª B\nBo;Ada;3ª B":                          both,
		"Cognome;Nome;Classe\nDe Luca;Mia;2^B\nNeri;Leo;2^B\nBo;Ada;3^B":                             both,
		"Cognome;Nome;Stato\nDe Luca;Mia;Frequenta\nNeri;Leo;Iscritto\nBo;Ada;Trasferita":            both,
		"Cognome;Nome;Ruolo\nDe Luca;Mia;Alunna\nNeri;Leo;Studente\nBo;Ada;Docente\nRe;Ivo;Genitore": both,
	})
}

func TestACodiceFiscaleIsNeverKept(t *testing.T) {
	for text, id := range map[string]string{
		"Cognome;Nome;Codice fiscale;Codice SIDI\nNeri;Leo;NRELEO18D03Z999X;7654321": "7654321",
		"Cognome;Nome;Codice fiscale\nNeri;Leo;NRELEO18D03Z999X":                     "",
		"Cognome;Nome;ID\nNeri;Leo;NRELEO18D03Z999X":                                 "",
		"Cognome;Nome;Matricola\nNeri;Leo;nre leo 18d03 z99vx":                       "",
		"Cognome;Nome;Matricola\nNeri;Leo;A1234":                                     "A1234",
	} {
		roster, err := readRoster([]byte(text), "2b")
		require.NoError(t, err, text)
		assert.Equal(t, "Leo/Neri", outcome(roster, err), text)
		assert.Equal(t, id, roster.Pupils[0].SchoolID, text)
	}
}

package importer

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// All names and numbers here are made up.

func TestListsOfBrazilAndPortugal(t *testing.T) {
	checkRosters(t, "2b", map[string]string{
		"Nº;Nome do Aluno;Nome da Mãe;Turma\n1;ANA LUZ DAS ONDAS MARÉ;Eva Maré;2º B\n2;RUI DUNA CORAL;Lia Coral;3º A": "ANA LUZ/DAS ONDAS MARÉ",
		"Nome;Ano;Turma;Encarregado de Educação\nAna Duna Maré;2.º;B;Eva Maré\nRui Vaga Coral;2.º;A;Lia Coral":        "Ana/Duna Maré",
		"Aluno(a);Situação\nAna Maré;Cursando\nRui Coral;Transferido\nLia Duna;Remanejada":                            "Ana/Maré",
		"Nome próprio;Apelidos\nAna Luz;Duna Maré":                                                                    "Ana Luz/Duna Maré",
		"Nome;Apelido\nAna Luz;Maré\nRui Gil;Coral":                                                                   "Ana Luz/Maré, Rui Gil/Coral",
		"Nome;Apelido\nAna Duna Maré;Aninha\nRui Vaga Coral;Ruca":                                                     "Ana/Duna Maré, Rui/Vaga Coral",
		"Nome;Apelido\nAna Maré;Aninha\nRui Coral;":                                                                   "Ana/Maré, Rui/Coral",
		"Nome;Apelido;Sobrenome\nAna;Aninha;Maré":                                                                     "Ana/Maré",
		"Nome completo;Apelido\nAna Maré;Aninha":                                                                      "Ana/Maré",
		"Escola do Recife\nAna Maré\nRui Coral\nTotal de alunos: 2":                                                   "Ana/Maré, Rui/Coral",
	})
}

func TestATaxNumberIsNeverKept(t *testing.T) {
	for column, kept := range map[string]bool{
		"CPF,1,5,9":            false,
		"NIF do aluno,1,5,9":   false,
		"Matrícula (CPF),4,,9": false,
		"ID,123.456.789-00,,":  false,
		"Matrícula,12345678909,11144477735,1234567890":  false,
		"Nº de processo,123456789,999999990,111111110":  false,
		"Nº de processo,123456789,123456790,123456791":  true,
		"Matrícula,20260000101,20260000102,20260000103": true,
		"RA,811,812,813": true,
	} {
		cells := strings.Split(column, ",")
		var table Table
		for i, name := range []string{"Nome", "Ana Maré", "Rui Coral", "Lia Duna"} {
			table.Rows = append(table.Rows, Row{Line: i + 1, Cells: []string{name, cells[i]}})
		}
		columns, err := table.Columns()
		require.NoError(t, err, column)
		assert.Equal(t, kept, columns.SchoolID > 0, column)

		columns.SchoolID = 2 // as a teacher may choose
		roster, err := table.Roster(columns, "2b")
		require.NoError(t, err, column)
		assert.Equal(t, kept, roster.Pupils[0].SchoolID != "", column)
	}
}

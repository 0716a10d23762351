package importer

import (
	"slices"
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

// This file holds what the lists of Brazil and Portugal need beyond their words.

// portugueseNames begin a heading over whole names. Italian has "Nome" too, but shorter names.
const portugueseNames texts.Stems = " nome aluno aluna estudante "

// mostlyLong reports whether most names have three words or more, particles aside.
func mostlyLong(names []string) bool {
	isLong := func(name string) bool { return len(slices.DeleteFunc(strings.Fields(name), isParticle)) > 2 }
	return 2*texts.Count(names, isLong) > len(names)
}

// dropNicknames settles "Apelido" beside "Nome": a surname in Portugal, but a nickname in
// Brazil. There "Nome" has the whole name, and many children have no nickname.
func (h *header) dropNicknames(rows []Row) {
	last := h.columns[lastName]
	if !slices.Contains(headingWords(rows[h.row].Cell(last)), "apelido") || h.names().FirstName != h.columns[someName] {
		return
	}
	var names []string
	without := 0
	for _, row := range rows[h.row+1:] {
		if name := row.Cell(h.columns[someName]); name != "" && !isNote(name) {
			names = append(names, name)
			if filledIn(row.Cell(last)) == "" {
				without++
			}
		}
	}
	if mostlyLong(names) || 3*without > len(names) {
		h.columns[lastName] = 0
	}
}

const taxNumberWords texts.Vocabulary = " cpf nif contribuinte "

var (
	writtenCPF = texts.Pattern(`^\d{3}\.\d{3}\.\d{3}-\d\d$`)
	// A spreadsheet drops the zeros that begin a CPF, so it may be as short as a NIF.
	taxDigits = texts.Pattern(`^\d{9,11}$`)
)

// holdsTaxNumbers knows a column of Brazil's CPF or Portugal's NIF, which some schools use
// as the pupil number. They follow a person for life, so they are never kept.
func (t Table) holdsTaxNumbers(columns Columns, column Column) bool {
	if column == 0 {
		return false
	}
	if slices.ContainsFunc(headingWords(t.Heading(columns, column)), taxNumberWords.Has) {
		return true
	}
	filled, fitting := 0, 0
	for _, row := range t.body(columns) {
		cell := row.Cell(column)
		if writtenCPF().MatchString(cell) {
			return true
		}
		if texts.HasDigit(cell) {
			filled++
		}
		if isTaxNumber(texts.Fold(plainID(cell))) {
			fitting++
		}
	}
	// One number in ten has the right check digit by chance, so a few prove nothing.
	return fitting > 2 && 3*fitting > 2*filled
}

func isTaxNumber(digits string) bool {
	const nifLength, cpfLength = 9, 11
	if !taxDigits().MatchString(digits) {
		return false
	}
	cpf := strings.Repeat("0", cpfLength-len(digits)) + digits
	return len(digits) == nifLength && endsInCheckDigit(digits) || endsInCheckDigit(cpf) && endsInCheckDigit(cpf[:cpfLength-1])
}

// endsInCheckDigit is the rule of both numbers: weights from 2 upwards from the right, modulo 11.
func endsInCheckDigit(digits string) bool {
	last, sum := len(digits)-1, 0
	for i := range last {
		sum += int(digits[i]-'0') * (last - i + 1)
	}
	return int(digits[last]-'0') == sum*10%11%10
}

package demo

import (
	"math/rand/v2"
	"strings"
)

// The last names are things from the sea, so that nobody takes them for people.
const (
	firstNames = `Ada Amir Anouk Ben Chloé Dario Elif Emil Farah Finn Greta Hugo Ida Inès Jamal Jonas Kaia Léo Lina
		Łucja Malik Mateo Mia Nils Noor Olivia Omar Pablo Priya Rosa Sami Şükrü Tara Theo Uma Vera Wanda Yara Yusuf Zoë`
	lastNames = "Barnacle Cockle Driftwood Eelgrass Flotsam Kelp Lagoon Limpet Plankton Rockpool Seafoam Tidepool Whelk"
)

type name struct{ first, last string }

// madeUpNames returns different full names: the lists' lengths share no factor.
func madeUpNames(count int, rng *rand.Rand) []name {
	firsts, lasts := strings.Fields(firstNames), strings.Fields(lastNames)
	for _, list := range [][]string{firsts, lasts} {
		rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	}
	names := make([]name, count)
	for i := range names {
		names[i] = name{firsts[i%len(firsts)], lasts[i%len(lasts)]}
	}
	return names
}

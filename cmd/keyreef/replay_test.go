package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryRecordedRunGetsItsGrade(t *testing.T) {
	cases, err := os.ReadFile("../../input/testdata/runs.jsonl")
	require.NoError(t, err)
	require.NotEmpty(t, cases)
	for line := range strings.Lines(string(cases)) {
		c := decode[struct {
			Name, Layout, Text string
			Want               map[string]json.RawMessage
			Events             [][3]int
		}](t, line)
		t.Run(c.Name, func(t *testing.T) {
			recording := "# EVEMU 1.3\nN: A made-up keyboard\n"
			for _, e := range c.Events {
				stamp := fmt.Sprintf("E: %d.%06d", e[0]/1000, e[0]%1000*1000)
				recording += fmt.Sprintf("%s 0001 %04x %04d\t# EV_KEY\n%s 0000 0000 0000\n", stamp, e[1], e[2], stamp)
			}
			s := newShell(t)
			got := decode[map[string]json.RawMessage](t, s.run("replay", s.file("run.evemu", recording), "--layout", c.Layout, "--text", c.Text, "--json"))
			require.Len(t, got, len(c.Want))
			for field, want := range c.Want {
				if number, err := strconv.ParseFloat(string(want), 64); err == nil {
					assert.InDelta(t, number, decode[float64](t, string(got[field])), 1e-9, field)
				} else {
					assert.Equal(t, string(want), string(got[field]), field)
				}
			}
		})
	}
}

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEscapeCodesInASticksFileNameDoNotReachTheTerminal(t *testing.T) {
	stick := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(stick, "\x1b[2J\u009b\x9bä.keyreef"), []byte("not an export"), 0o644))
	var stdout, stderr strings.Builder
	run([]string{"--data", t.TempDir(), "sync", stick}, &stdout, &stderr)
	assert.Contains(t, stderr.String(), "?[2J?\ufffdä.keyreef")
	assert.NotContains(t, stdout.String()+stderr.String(), "\x1b")
}

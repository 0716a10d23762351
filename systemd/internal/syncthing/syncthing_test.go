package syncthing_test

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/systemd/internal/syncthing"
)

// Syncthing 1.29.5 printed the first for a key of ours, and 1.19.2 the second.
const (
	oneID     = "M27ZW7A-LQUJKCK-QRTXREA-Y3WFPX7-IP6TSE7-WNVADJI-LVQH6O6-ULRU5AO"
	anotherID = "5MN44V3-ZIBGO4I-XN224VD-Q7HZ4RF-B3TB4XV-WF2CHVH-2VBJ6S6-DWLBCQA"
)

var notIDs = []string{
	"", "-", oneID[1:], oneID + "A", oneID + "\n", strings.ToLower(oneID), strings.ReplaceAll(oneID, "-", ""),
	strings.Replace(oneID, "M27", "N27", 1), oneID + `"/><gui enabled="true`, strings.Repeat("AAAAAAA-", 7) + "AAAAAAA",
}

func TestOnlyAnExactIDIsOne(t *testing.T) {
	assert.True(t, syncthing.IsID(oneID))
	assert.True(t, syncthing.IsID(anotherID))
	for _, text := range notIDs {
		assert.False(t, syncthing.IsID(text), "%q", text)
	}
}

func TestADamagedIdentityHasNoID(t *testing.T) {
	one, err := syncthing.NewIdentity()
	require.NoError(t, err)
	id, err := one.ID()
	require.NoError(t, err)
	assert.True(t, syncthing.IsID(id))

	other, err := syncthing.NewIdentity()
	require.NoError(t, err)
	for _, damaged := range []syncthing.Identity{
		{},
		{Certificate: one.Certificate, Key: other.Key},
		{Certificate: one.Certificate[:100], Key: one.Key},
	} {
		_, err := damaged.ID()
		assert.Error(t, err)
	}
}

func TestTheConfigKeepsToTheSchoolAndTheLink(t *testing.T) {
	text, err := syncthing.Config(append([]string{oneID, anotherID, oneID}, notIDs...), syncthing.Folder{ID: "f", Path: `/a"&b`})
	require.NoError(t, err)
	type device struct {
		ID      string `xml:"id,attr"`
		Network string `xml:"allowedNetwork"`
	}
	var config struct {
		Devices []device `xml:"device"`
		Folder  struct {
			Path      string   `xml:"path,attr"`
			Devices   []device `xml:"device"`
			Conflicts string   `xml:"maxConflicts"`
		} `xml:"folder"`
		GUI struct {
			Enabled string `xml:"enabled,attr"`
		} `xml:"gui"`
		Options struct {
			All []struct {
				XMLName xml.Name
				Value   string `xml:",chardata"`
			} `xml:",any"`
		} `xml:"options"`
	}
	require.NoError(t, xml.Unmarshal(text, &config))
	assert.Equal(t, []device{{anotherID, "fe80::/64"}, {oneID, "fe80::/64"}}, config.Devices)
	assert.Equal(t, []device{{ID: anotherID}, {ID: oneID}}, config.Folder.Devices)
	assert.Equal(t, `/a"&b`, config.Folder.Path)
	assert.Equal(t, "0", config.Folder.Conflicts)
	assert.Equal(t, "false", config.GUI.Enabled)

	options := map[string]string{}
	for _, option := range config.Options.All {
		options[option.XMLName.Local] += option.Value
	}
	assert.Subset(t, options, map[string]string{
		"listenAddress": "tcp6://[::]:22028", "globalAnnounceEnabled": "false", "relaysEnabled": "false", "natEnabled": "false",
		"stunKeepaliveStartS": "0", "autoUpgradeIntervalH": "0", "urAccepted": "-1", "crashReportingEnabled": "false", "keepTemporariesH": "0",
	})
}

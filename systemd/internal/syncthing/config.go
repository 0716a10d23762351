// Package syncthing makes the files that Debian's syncthing starts from: a key,
// a certificate and the settings. It opens no connection itself.
package syncthing

import (
	"bytes"
	_ "embed"
	"slices"
	"text/template"
)

//go:embed config.xml
var configTemplate string

// Folder is a folder that all devices share.
type Folder struct {
	ID, Path string
	SpareMB  int // nothing is fetched into the last of the disk
}

// Config returns a config.xml in which these devices, and no others, share the
// folders. Text that is no device's id is left out, since one would stop Syncthing.
func Config(devices []string, folders ...Folder) ([]byte, error) {
	devices = slices.DeleteFunc(slices.Clone(devices), func(id string) bool { return !IsID(id) })
	slices.Sort(devices)
	var config bytes.Buffer
	err := template.Must(template.New("config").Parse(configTemplate)).Execute(&config, struct {
		Devices []string
		Folders []Folder
	}{slices.Compact(devices), folders})
	return config.Bytes(), err
}

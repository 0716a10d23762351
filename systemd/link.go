package systemd

// The link is a folder that Syncthing carries between stations, in a unit of its
// own. The kiosk writes Syncthing's key and settings, and root only starts and stops it.

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"keyreef/profiles"
	"keyreef/systemd/internal/syncthing"
)

// The names in linkDir.
const (
	linkSwitch      = "on"    // is there if the teacher wants the link
	linkOwner       = "owner" // the station and the card that the key was made for
	linkCertificate = "cert.pem"
	linkKey         = "key.pem"
	linkConfig      = "config.xml" // the unit does not start without it
	linkFolder      = "folder"
	linkRubbish     = "rubbish" // what is being overwritten
)

// CanLink reports whether the machine has the link's unit and Syncthing. A card
// of the first release has neither, even after an update.
func (h *Host) CanLink() bool {
	return h.station && exists(h.path(linkDir)) && exists(h.path("usr/bin/syncthing"))
}

// LinkWanted reports what [Host.WantLink] was last told.
func (h *Host) LinkWanted() bool { return exists(h.path(linkDir, linkSwitch)) }

// WantLink keeps the teacher's choice for later starts.
func (h *Host) WantLink(on bool) error {
	if on {
		return h.writeLinkFile(linkSwitch, nil)
	}
	return h.removeLinkFiles(linkSwitch)
}

// LinkID returns the id that the other stations must know this one by. A key belongs
// to one station on one card: any other gets a new key, and an empty folder.
func (h *Host) LinkID(station profiles.ID) (string, error) {
	var identity syncthing.Identity
	identity.Certificate, _ = os.ReadFile(h.path(linkDir, linkCertificate)) // what cannot be read is made anew
	identity.Key, _ = os.ReadFile(h.path(linkDir, linkKey))
	if id, err := identity.ID(); err == nil && h.ownsLinkKey(station) {
		return id, nil
	}
	identity, err := syncthing.NewIdentity()
	if err != nil {
		return "", err
	}
	if err := errors.Join(h.StopLink(), h.removeLinkFiles(linkOwner)); err != nil {
		return "", err
	}
	if err := errors.Join(h.writeLinkFile(linkKey, identity.Key), h.writeLinkFile(linkCertificate, identity.Certificate)); err != nil {
		return "", err
	}
	// Last, so that after a power cut it all starts again.
	if err := h.writeLinkFile(linkOwner, []byte(station.String()+" "+h.cardSerial())); err != nil {
		return "", err
	}
	return identity.ID()
}

// ownsLinkKey reports whether the key was made for this station on this card. A card
// that tells no serial number gets the benefit of the doubt.
func (h *Host) ownsLinkKey(station profiles.ID) bool {
	owner, card, _ := strings.Cut(readText(h.path(linkDir, linkOwner)), " ")
	serial := h.cardSerial()
	return owner == station.String() && (card == serial || card == "" || serial == "")
}

// cardSerial returns the number that the maker gave the card or disk, or "". No copy has it.
func (h *Host) cardSerial() string {
	partition, err := filepath.EvalSymlinks(h.path("sys/dev/block", partitionOf(h.path(linkDir))))
	if err != nil {
		return ""
	}
	read := func(name string) string { return readText(filepath.Join(filepath.Dir(partition), name)) }
	return cmp.Or(read("device/cid"), read("device/wwid"), read("wwid"), read("serial")) // SD, SATA, NVMe, virtio
}

// StartLink has the folder that it returns shared with these link ids, which must
// include this station's. Call it again when they change.
func (h *Host) StartLink(ids []string) (folder string, err error) {
	folder = h.path(linkDir, linkFolder)
	config, err := syncthing.Config(ids,
		syncthing.Folder{ID: "keyreef", Path: folder, SpareMB: 32},
		syncthing.Folder{ID: "keyreef-beats", Path: h.path(linkMemoryDir, linkBeats)})
	if err != nil {
		return "", err
	}
	if err := errors.Join(shred(h.path(linkDir, linkRubbish)), os.MkdirAll(folder, 0o700)); err != nil {
		return "", err
	}
	if old, _ := os.ReadFile(h.path(linkDir, linkConfig)); !bytes.Equal(old, config) {
		if err := h.writeLinkFile(linkConfig, config); err != nil {
			return "", err
		}
	}
	return folder, h.request("link-start")
}

// StopLink stops Syncthing and empties the folder, which no erasure would reach any
// more. The key stays, so the link can be switched on again with no stick.
func (h *Host) StopLink() error {
	if !exists(h.path(linkDir, linkConfig)) && !exists(h.path(linkDir, linkFolder)) {
		return shred(h.path(linkDir, linkRubbish))
	}
	// In this order nothing can start Syncthing again, and tell the others that the files have gone.
	if err := h.removeLinkFiles(linkConfig); err != nil {
		return err
	}
	if err := h.request("link-stop"); err != nil {
		return err
	}
	return h.removeLinkFiles(linkFolder)
}

func (h *Host) wipeLink() error {
	if err := h.StopLink(); err != nil || !exists(h.path(linkDir)) {
		return err
	}
	return h.removeLinkFiles(linkOwner, linkKey, linkCertificate, linkSwitch)
}

// writeLinkFile leaves the old file or the new one, whenever the power goes.
func (h *Host) writeLinkFile(name string, content []byte) error {
	draft := h.path(linkDir, "draft")
	if err := errors.Join(os.WriteFile(draft, content, 0o600), syncPaths(draft)); err != nil {
		return err
	}
	return errors.Join(os.Rename(draft, h.path(linkDir, name)), syncPaths(h.path(linkDir)))
}

// removeLinkFiles overwrites and removes files and folders, if they are there.
func (h *Host) removeLinkFiles(names ...string) error {
	for _, name := range names {
		// Under its own name, a half overwritten one would be used after a power cut.
		rubbish := h.path(linkDir, linkRubbish)
		if err := shred(rubbish); err != nil {
			return err
		}
		if err := os.Rename(h.path(linkDir, name), rubbish); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := errors.Join(syncPaths(h.path(linkDir)), shred(rubbish)); err != nil {
			return err
		}
	}
	return nil
}

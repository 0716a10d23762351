package vm

import (
	"encoding/json"
	"fmt"
	"net"
	"time"

	"keyreef/input"
)

// patience bounds every wait. It is generous, because emulation on a busy machine is slow, and only
// a failing test ever waits it out.
const patience = 3 * time.Minute

// QMP is a client of QEMU's machine protocol. It works with any QEMU that was started with QMPFlags.
type QMP struct {
	conn      net.Conn
	replies   *json.Decoder
	unplugged map[string]bool
}

// QMPFlags makes QEMU listen on a Unix socket. Its path must be shorter than 108 bytes.
func QMPFlags(socket string) []string {
	return []string{"-qmp", "unix:" + socket + ",server=on,wait=off"}
}

// DialQMP connects, and waits for the socket if QEMU is still starting.
func DialQMP(socket string) (*QMP, error) {
	conn, err := dial(socket, nil)
	if err != nil {
		return nil, err
	}
	return greet(conn)
}

// dial waits for a socket, unless the QEMU that should make it exits first.
func dial(socket string, exited <-chan struct{}) (net.Conn, error) {
	for deadline := time.Now().Add(patience); ; {
		conn, err := net.Dial("unix", socket)
		if err == nil || time.Now().After(deadline) {
			return conn, err
		}
		select {
		case <-exited:
			return nil, fmt.Errorf("QEMU has exited: %w", err)
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func greet(conn net.Conn) (*QMP, error) {
	q := &QMP{conn: conn, replies: json.NewDecoder(conn), unplugged: map[string]bool{}}
	if _, err := q.Execute("qmp_capabilities", nil); err != nil {
		conn.Close()
		return nil, err
	}
	return q, nil
}

// Close hangs up and leaves QEMU running.
func (q *QMP) Close() error { return q.conn.Close() }

// Arguments is a command's JSON object.
type Arguments map[string]any

type qmpMessage struct {
	Return json.RawMessage
	Error  *struct{ Desc string }
	Event  string
	Data   struct{ Device string }
}

// Execute runs a command and returns its result.
func (q *QMP) Execute(command string, arguments Arguments) (json.RawMessage, error) {
	request := struct {
		Execute   string    `json:"execute"`
		Arguments Arguments `json:"arguments,omitempty"`
	}{command, arguments}
	if err := q.conn.SetDeadline(time.Now().Add(patience)); err != nil {
		return nil, err
	}
	if err := json.NewEncoder(q.conn).Encode(request); err != nil {
		return nil, fmt.Errorf("QMP %s: %w", command, err)
	}
	for {
		switch message, err := q.receive(); {
		case err != nil:
			return nil, fmt.Errorf("QMP %s: %w", command, err)
		case message.Error != nil:
			return nil, fmt.Errorf("QMP %s: %s", command, message.Error.Desc)
		case message.Return != nil:
			return message.Return, nil
		}
	}
}

func (q *QMP) receive() (qmpMessage, error) {
	var message qmpMessage
	err := q.replies.Decode(&message)
	if message.Event == "DEVICE_DELETED" {
		q.unplugged[message.Data.Device] = true
	}
	return message, err
}

// Plug adds a device, described as for -device: driver, id and its properties.
func (q *QMP) Plug(device Arguments) error {
	_, err := q.Execute("device_add", device)
	return err
}

// Unplug removes the device with that id, and waits until it is gone.
func (q *QMP) Unplug(id string) error {
	delete(q.unplugged, id)
	_, err := q.Execute("device_del", Arguments{"id": id})
	for err == nil && !q.unplugged[id] {
		_, err = q.receive()
	}
	return err
}

// Screenshot writes the first display to a PNG file. The path should be absolute.
func (q *QMP) Screenshot(path string) error {
	_, err := q.Execute("screendump", Arguments{"filename": path, "format": "png"})
	return err
}

// SendKeys presses and releases keys at once, ignoring the events' times. They go to the keyboard
// that is bound to the named display, or to the newest one if display is empty. A USB keyboard
// holds 16 events until the guest fetches them, and drops any more.
func (q *QMP) SendKeys(display string, events ...input.Event) error {
	var list []Arguments
	for _, e := range events {
		number, err := scancode(e.Code)
		if err != nil {
			return err
		}
		list = append(list, Arguments{"type": "key", "data": Arguments{
			"down": e.Action != input.Up,
			"key":  Arguments{"type": "number", "data": number},
		}})
	}
	arguments := Arguments{"events": list}
	if display != "" {
		arguments["device"] = display
	}
	_, err := q.Execute("input-send-event", arguments)
	return err
}

// extended marks the scancodes that a PC keyboard sends with a prefix.
const extended = 0x80

// scancode is QEMU's number of a key. Up to F12, evdev took its codes from the PC's.
func scancode(c input.Code) (int, error) {
	const keypadSlash, insert, leftMeta, rightMeta = 98, 110, 125, 126
	if c <= input.KeyF12 {
		return int(c), nil
	}
	if c == input.KeySysRq {
		return 0x54, nil // as with Alt held, when it has no prefix
	}
	number, ok := map[input.Code]int{
		input.KeyKPEnter: 0x1c, input.KeyRightCtrl: 0x1d, keypadSlash: 0x35,
		input.KeyRightAlt: 0x38, input.KeyHome: 0x47, input.KeyUp: 0x48, input.KeyPageUp: 0x49,
		input.KeyLeft: 0x4b, input.KeyRight: 0x4d, input.KeyEnd: 0x4f, input.KeyDown: 0x50,
		input.KeyPageDown: 0x51, insert: 0x52, input.KeyDelete: 0x53, leftMeta: 0x5b, rightMeta: 0x5c,
		input.KeyPower: 0x5e,
	}[c]
	if !ok {
		return 0, fmt.Errorf("no scancode is known for key %d", c)
	}
	return extended | number, nil
}

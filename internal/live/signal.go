package live

// signalBacklog is how many signals may wait for one page. Any more are dropped.
const signalBacklog = 64

// Listener is one page's share in what is shown and never stored: wet ink, and pointing.
type Listener struct {
	table *Table
	// Signals carries what the table's other listeners send, as long as this one keeps up.
	Signals chan []byte
}

// Listen joins in a table's signals until the Listener is closed.
func (t *Table) Listen() *Listener {
	l := &Listener{table: t, Signals: make(chan []byte, signalBacklog)}
	t.listeners.Store(l, nil)
	return l
}

// Close stops listening.
func (l *Listener) Close() { l.table.listeners.Delete(l) }

// Send passes a message to the other listeners, and waits for none.
func (l *Listener) Send(message []byte) {
	for key := range l.table.listeners.Range {
		if other, ok := key.(*Listener); ok && other != l {
			select {
			case other.Signals <- message:
			default:
			}
		}
	}
}

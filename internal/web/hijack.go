package web

import (
	"bufio"
	"net"
	"net/http"
	"time"
)

// frugal hands a connection over with small buffers. A longer message goes past them.
type frugal struct {
	http.ResponseWriter
	buffer int
}

func (f frugal) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(f.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, 128)
	}
	return impatient{conn}, bufio.NewReadWriter(reader, bufio.NewWriterSize(impatient{conn}, f.buffer)), buffers.Flush()
}

// impatient gives each write sendTime. A context for each message would cost far more.
type impatient struct{ net.Conn }

func (c impatient) Write(data []byte) (int, error) {
	if err := c.SetWriteDeadline(time.Now().Add(sendTime)); err != nil {
		return 0, err
	}
	return c.Conn.Write(data)
}

package encoder

import (
	"bytes"
	"encoding/binary"
	"testing"
)

func FuzzATensorComesFromAfterTheHeaderOrIsRefused(f *testing.F) {
	const header = `{"__metadata__":{"format":"pt"},"w":{"dtype":"F32","shape":[3],"data_offsets":[4,16]}}`
	f.Add(int64(len(header)), header+"0000111122223333", uint8(1))
	f.Fuzz(func(t *testing.T, length int64, rest string, index uint8) {
		file := append(binary.LittleEndian.AppendUint64(nil, uint64(length)), rest...)
		tensors, err := readSafetensors(bytes.NewReader(file))
		floats := make([]float32, 2)
		if err != nil || tensors.read(floats, "w", int(index)) != nil {
			return
		}
		read, _ := binary.Append(nil, binary.LittleEndian, floats)
		if length < 0 || length > int64(len(rest)) || !bytes.Contains(file[8+length:], read) {
			t.Errorf("%q is not among the tensors' bytes", read)
		}
	})
}

package encoder

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"unsafe"

	"golang.org/x/sys/cpu"
)

const (
	floatSize = 4
	maxHeader = 100_000_000 // as the format has it
)

// safetensors reads a file of that format: the length of a JSON header, the header, and the tensors' bytes.
type safetensors struct {
	file    io.ReaderAt
	start   int64 // where the header ends
	tensors map[string]struct {
		Type    string   `json:"dtype"`
		Offsets [2]int64 `json:"data_offsets"`
	}
}

func readSafetensors(file io.ReaderAt) (*safetensors, error) {
	var length int64
	err := binary.Read(io.NewSectionReader(file, 0, 8), binary.LittleEndian, &length)
	if err != nil {
		return nil, err
	}
	if length < 0 || length > maxHeader {
		return nil, fmt.Errorf("its header claims %d bytes", length)
	}
	s := &safetensors{file: file, start: 8 + length}
	return s, json.NewDecoder(io.NewSectionReader(file, 8, length)).Decode(&s.tensors)
}

func (s *safetensors) has(name string) bool { return s.tensors[name].Type != "" }

// read fills dst with floats of the named tensor, beginning at the given index.
func (s *safetensors) read(dst []float32, name string, index int) error {
	tensor := s.tensors[name]
	offset := tensor.Offsets[0] + int64(index)*floatSize
	if tensor.Type != "F32" || min(tensor.Offsets[0], offset) < 0 || tensor.Offsets[1] < offset ||
		tensor.Offsets[1]-offset < int64(len(dst))*floatSize {
		return fmt.Errorf("no tensor %s of at least %d floats", name, index+len(dst))
	}
	// Reading into place takes a third of the time of decoding.
	raw := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(dst))), len(dst)*floatSize)
	_, err := s.file.ReadAt(raw, s.start+offset)
	if cpu.IsBigEndian {
		for float := range slices.Chunk(raw, floatSize) {
			slices.Reverse(float)
		}
	}
	return err
}

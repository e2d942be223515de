package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"time"
)

// startPercent lets the heap grow to about 50 MiB, which most commands never reach. Loading
// a pack makes little garbage, and would otherwise be interrupted five times to look for it.
const startPercent = 1000

var collector struct {
	sync.Mutex
	delayed bool
	percent int // for when it is not
}

// delayCollection puts off the next collection. Those after it come as usual.
func delayCollection() {
	collector.delayed, collector.percent = true, 100
	applyGCPercent(startPercent)
	runtime.AddCleanup(new(*byte), func(struct{}) {
		collector.Lock()
		defer collector.Unlock()
		collector.delayed = false
		applyGCPercent(collector.percent)
	}, struct{}{})
}

// setGCPercent sets how far the heap grows between collections, in percent, unless GOGC does.
func setGCPercent(percent int) {
	collector.Lock()
	defer collector.Unlock()
	collector.percent = percent
	if !collector.delayed {
		applyGCPercent(percent)
	}
}

func applyGCPercent(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// releaseStartMemory is for a process that is mostly idle. Once it has started, it gives back what that took.
func releaseStartMemory() {
	const startTime = 2 * time.Second
	time.AfterFunc(startTime, debug.FreeOSMemory)
}

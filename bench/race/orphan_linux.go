package main

import "syscall"

// dieWithParent leaves no server behind, however the race ends.
func dieWithParent() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }

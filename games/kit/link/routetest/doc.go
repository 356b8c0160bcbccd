// Package routetest tries every route from a guest to a host on real sockets, NATs and routers. It holds only tests, for Linux.
//
// The test program starts itself again in new user, process and network namespaces, which have no link to the machine's own.
// Each made-up machine is one more process there, in a network namespace of its own. So no packet can leave, and when the
// outermost process ends, however it ends, the kernel removes everything.
package routetest

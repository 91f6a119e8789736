// The system's Berkeley sockets, and one name for each thing in which Windows departs from them.
#pragma once

#ifdef _WIN32
#include "platform/windows.hpp"
// This needs that one first.
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace chromalife::platform::sockets {

#ifdef _WIN32
using Handle = SOCKET;
inline constexpr int kAddressInUse = WSAEADDRINUSE;
inline constexpr int kAddressNotOurs = WSAEADDRNOTAVAIL;

inline void startSockets() {
    static WSADATA details;
    [[maybe_unused]] static const int started = WSAStartup(MAKEWORD(2, 2), &details);
}
inline int lastError() {
    return WSAGetLastError();
}
inline void closeSocket(Handle handle) {
    closesocket(handle);
}
inline int pollOne(pollfd& watched, int milliseconds) {
    return WSAPoll(&watched, 1, milliseconds);
}
inline void prepare(Handle handle) {
    u_long on = 1;
    ioctlsocket(handle, FIONBIO, &on);
    SetHandleInformation(reinterpret_cast<HANDLE>(handle), HANDLE_FLAG_INHERIT, 0);
}
#else
using Handle = int;
inline constexpr int kAddressInUse = EADDRINUSE;
inline constexpr int kAddressNotOurs = EADDRNOTAVAIL;

inline void startSockets() {}
inline int lastError() {
    return errno;
}
inline void closeSocket(Handle handle) {
    close(handle);
}
inline int pollOne(pollfd& watched, int milliseconds) {
    return poll(&watched, 1, milliseconds);
}
/// Reading never blocks, and a program that we start does not keep the port.
inline void prepare(Handle handle) {
    fcntl(handle, F_SETFL, O_NONBLOCK);
    fcntl(handle, F_SETFD, FD_CLOEXEC);
}
#endif

}  // namespace chromalife::platform::sockets

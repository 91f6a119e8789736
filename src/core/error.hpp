#pragma once

#include <stdexcept>

namespace chromalife {

/// A failure whose message is written for the user and names its cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A bad argument, or a bad or oversized file. Exit code 2.
class InputError : public Error {
public:
    using Error::Error;
};

/// The request is sound but this machine cannot do it: no display, no memory, cannot write. Exit code 3.
class MachineError : public Error {
public:
    using Error::Error;
};

/// A world has no room in its colour mode, but would have in one that stores no colour.
class NoRoomForColour : public MachineError {
public:
    using MachineError::MachineError;
};

}  // namespace chromalife

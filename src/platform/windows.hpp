// Windows's own header, without the macros that take the names min and max.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
// These need that one first.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

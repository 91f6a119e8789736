#pragma once

namespace chromalife {

/// A count of cells. The wide plane has room for 2^126, and a spacefiller passes 2^64 within a second.
__extension__ using Population = unsigned __int128;

}  // namespace chromalife

#include "platform/clipboard.hpp"

#include <fmt/core.h>

#include <charconv>
#include <chrono>
#include <cstdlib>
#include <future>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/child_process.hpp"
#include "platform/file_io.hpp"

#ifdef _WIN32
#include "platform/windows.hpp"
// These need that one first.
#include <gdiplus.h>
#include <shlwapi.h>
#endif

namespace chromalife::platform {
namespace {

void checkClippingSize(std::size_t bytes) {
    if (bytes <= kMaxFileBytes) return;
    throw InputError(fmt::format("the clipboard holds too much: the limit is {} bytes", withCommas(kMaxFileBytes)));
}

#ifdef _WIN32

/// Browsers and screenshot tools offer this beside a bitmap. Each of these three is empty if it is not on offer.
std::string clippedPng() {
    HANDLE data = GetClipboardData(RegisterClipboardFormatW(L"PNG"));
    if (data == nullptr) return {};
    checkClippingSize(GlobalSize(data));
    const auto* bytes = static_cast<const char*>(GlobalLock(data));
    if (bytes == nullptr) return {};
    std::string png(bytes, GlobalSize(data));
    GlobalUnlock(data);
    return png;
}

/// What Print Screen gives, as a PNG.
std::string clippedBitmap() {
    constexpr CLSID kPngEncoder{0x557cf406, 0x1a04, 0x11d3, {0x9a, 0x73, 0x00, 0x00, 0xf8, 0x1e, 0xf3, 0x2e}};
    auto* bitmap = static_cast<HBITMAP>(GetClipboardData(CF_BITMAP));
    ULONG_PTR session = 0;
    const Gdiplus::GdiplusStartupInput usual;
    if (bitmap == nullptr || Gdiplus::GdiplusStartup(&session, &usual, nullptr) != Gdiplus::Ok) return {};
    const std::shared_ptr<void> ender(nullptr, [session](void* /*nothing*/) { Gdiplus::GdiplusShutdown(session); });
    const std::unique_ptr<IStream, void (*)(IStream*)> stream(SHCreateMemStream(nullptr, 0),
                                                              [](IStream* used) { used->Release(); });
    ULARGE_INTEGER size{};
    if (!stream || Gdiplus::Bitmap(bitmap, nullptr).Save(stream.get(), &kPngEncoder, nullptr) != Gdiplus::Ok ||
        FAILED(stream->Seek({}, STREAM_SEEK_END, &size))) {
        throw MachineError("the picture on the clipboard cannot be read");
    }
    checkClippingSize(size.QuadPart);
    std::string png(size.QuadPart, '\0');
    stream->Seek({}, STREAM_SEEK_SET, nullptr);
    stream->Read(png.data(), size.LowPart, nullptr);
    return png;
}

/// The first of those that were copied in Explorer.
std::string clippedFile() {
    auto* files = static_cast<HDROP>(GetClipboardData(CF_HDROP));
    if (files == nullptr) return {};
    std::wstring name(DragQueryFileW(files, 0, nullptr, 0), L'\0');
    DragQueryFileW(files, 0, name.data(), static_cast<UINT>(name.size() + 1));
    return fromUtf16(name);
}

#else

/// Nothing if the program cannot be started, and empty if it fails.
std::optional<std::string> outputOf(std::vector<std::string> words, const std::function<void()>& meanwhile) {
    using namespace std::chrono_literals;
    constexpr auto kPatience = 5s;
    const auto child = ChildProcess::start(std::move(words), ChildProcess::Stream::Output);
    if (!child) return std::nullopt;
    auto reading = std::async(std::launch::async, [&child] {
        std::string output;
        std::vector<std::uint8_t> part(1 << 16);
        while (const std::size_t count = child->read(part)) {
            checkClippingSize(output.size() + count);
            output.append(reinterpret_cast<const char*>(part.data()), count);
        }
        if (child->wait() != 0) output.clear();
        return output;
    });
    const auto deadline = std::chrono::steady_clock::now() + kPatience;
    while (reading.wait_for(5ms) != std::future_status::ready) {
        if (std::chrono::steady_clock::now() > deadline) {
            child->kill();
            throw MachineError("the program that holds the clipboard does not answer");
        }
        meanwhile();
    }
    return reading.get();
}

#endif

}  // namespace

#if defined(_WIN32)

std::optional<Clipping> readClipping(const std::function<void()>& /*meanwhile*/) {
    if (!OpenClipboard(nullptr)) throw MachineError("another program is using the clipboard");
    const std::shared_ptr<void> closer(nullptr, [](void* /*nothing*/) { CloseClipboard(); });
    if (std::string png = clippedPng(); !png.empty()) return Clipping{Clipping::Kind::Image, std::move(png)};
    if (std::string png = clippedBitmap(); !png.empty()) return Clipping{Clipping::Kind::Image, std::move(png)};
    if (std::string file = clippedFile(); !file.empty()) return Clipping{Clipping::Kind::FileList, std::move(file)};
    return std::nullopt;
}

#elif defined(__APPLE__)

std::optional<Clipping> readClipping(const std::function<void()>& meanwhile) {
    // It prints the bytes in hexadecimal, as «data PNGf89504E47...».
    const std::string text = outputOf({"osascript", "-e", "the clipboard as «class PNGf»"}, meanwhile).value_or("");
    const std::size_t mark = text.find("PNGf");
    if (mark == std::string::npos) return std::nullopt;
    Clipping clipping{Clipping::Kind::Image, {}};
    for (std::size_t at = mark + 4; at + 2 <= text.size(); at += 2) {
        unsigned byte = 0;
        if (std::from_chars(&text[at], &text[at] + 2, byte, 16).ec != std::errc{}) break;
        clipping.bytes += static_cast<char>(byte);
    }
    return clipping;
}

#else

std::optional<Clipping> readClipping(const std::function<void()>& meanwhile) {
    struct Reader {
        const char* display;               ///< The variable that is set where it works.
        std::vector<std::string> listing;  ///< Prints the types on offer, a line each.
        std::vector<std::string> reading;  ///< A type is to follow.
    };
    const std::vector<Reader> readers{
        {"WAYLAND_DISPLAY", {"wl-paste", "--list-types"}, {"wl-paste", "--no-newline", "--type"}},
        {"DISPLAY",
         {"xclip", "-selection", "clipboard", "-out", "-target", "TARGETS"},
         {"xclip", "-selection", "clipboard", "-out", "-target"}}};
    for (const Reader& reader : readers) {
        const auto types = std::getenv(reader.display) != nullptr ? outputOf(reader.listing, meanwhile) : std::nullopt;
        if (!types) continue;
        for (const std::string type : {"image/png", "image/jpeg", "text/uri-list"}) {
            if (('\n' + *types).find('\n' + type + '\n') == std::string::npos) continue;
            std::vector<std::string> words = reader.reading;
            words.push_back(type);
            return Clipping{type.starts_with("image") ? Clipping::Kind::Image : Clipping::Kind::FileList,
                            outputOf(words, meanwhile).value_or("")};
        }
        return std::nullopt;
    }
    throw MachineError("pasting an image needs the program xclip, or wl-paste under Wayland");
}

#endif

}  // namespace chromalife::platform

#include "platform/environment.hpp"

#include <cstdlib>

namespace chromalife::platform {

void changeEnvironment(const std::vector<std::string>& changes) {
    for (const std::string& change : changes) {
        const std::size_t equals = change.find('=');
        const std::string name = change.substr(0, equals);
        const char* value = equals == std::string::npos ? nullptr : change.c_str() + equals + 1;
#ifdef _WIN32
        _putenv_s(name.c_str(), value != nullptr ? value : "");
#else
        if (value != nullptr) {
            setenv(name.c_str(), value, 1);
        } else {
            unsetenv(name.c_str());
        }
#endif
    }
}

}  // namespace chromalife::platform

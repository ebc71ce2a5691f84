#include "common/os/win32.h"

#include <sddl.h>

#include <array>
#include <system_error>

namespace marble::inline os {
namespace {

void require(BOOL has_succeeded) {
    if (has_succeeded == FALSE) {
        throw std::system_error{static_cast<int>(GetLastError()), std::system_category(),
                                "cannot tell who the user is"};
    }
}

SECURITY_ATTRIBUTES make_attributes() {
    HANDLE token = nullptr;
    require(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token));
    const Handle owner = own_handle(token);
    alignas(TOKEN_USER) std::array<BYTE, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    DWORD size = 0;
    require(GetTokenInformation(token, TokenUser, user.data(), user.size(), &size));
    char* id = nullptr;
    require(ConvertSidToStringSidA(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &id));
    const std::string rights = std::string{"D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;"} + id + ")";
    LocalFree(id);
    SECURITY_ATTRIBUTES attributes{sizeof attributes, nullptr, FALSE};
    require(ConvertStringSecurityDescriptorToSecurityDescriptorA(rights.c_str(), SDDL_REVISION_1,
                                                                 &attributes.lpSecurityDescriptor, nullptr));
    return attributes;
}

} // namespace

std::string describe_system_error(DWORD code) {
    std::string text = std::system_category().message(static_cast<int>(code));
    text.erase(text.find_last_not_of(". \r\n") + 1);
    return text;
}

SECURITY_ATTRIBUTES* for_user_alone() {
    static SECURITY_ATTRIBUTES attributes = make_attributes();
    return &attributes;
}

} // namespace marble::inline os

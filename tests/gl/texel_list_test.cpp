#include "gl/texel_list.hpp"

#include "support/gl_test.hpp"

namespace chromalife::testing {
namespace {

std::vector<glm::ivec4> numberedItems(int count, int mark) {
    std::vector<glm::ivec4> items;
    items.reserve(count);
    for (int i = 0; i < count; ++i) items.emplace_back(i, -i, mark, 0);
    return items;
}

std::vector<glm::ivec4> firstItemsOf(const gl::TexelList& list, std::size_t count) {
    std::vector<glm::ivec4> texels(static_cast<std::size_t>(list.texture().size().area()));
    glBindTexture(GL_TEXTURE_2D, list.texture().id());
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA_INTEGER, GL_UNSIGNED_INT, texels.data());
    texels.resize(count);
    return texels;
}

using TexelLists = GlTest;

TEST_F(TexelLists, LieInReadingOrderHoweverAnUpdateMeetsTheRows) {
    std::vector<glm::ivec4> expected = numberedItems(9000, 0);
    gl::TexelList list;
    list.assign(expected);
    for (const auto& [first, count] : {std::pair{5, 3}, {2047, 2}, {2048, 2048}, {1000, 7500}, {8999, 1}}) {
        const std::vector<glm::ivec4> items = numberedItems(count, first);
        list.update(first, items);
        std::ranges::copy(items, expected.begin() + first);
        EXPECT_TRUE(firstItemsOf(list, expected.size()) == expected) << first;
    }
}

}  // namespace
}  // namespace chromalife::testing

#include "core/text/stemmer.h"

#include "core/support/strings.h"

#include <libstemmer.h>

#include <memory>

namespace subsume {

std::string stemOf(std::string_view word) {
    if (!isAscii(word)) {
        const QString text = toQString(word);
        return text.front().script() == QChar::Script_Bengali ? bengaliStem(text).toStdString()
                                                              : std::string(word);
    }
    thread_local const std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> english(
        sb_stemmer_new("english", nullptr), sb_stemmer_delete);
    const sb_symbol* stem = sb_stemmer_stem(english.get(), reinterpret_cast<const sb_symbol*>(word.data()),
                                            static_cast<int>(word.size()));
    if (stem == nullptr)
        throw std::bad_alloc();
    return {reinterpret_cast<const char*>(stem), static_cast<std::size_t>(sb_stemmer_length(english.get()))};
}

} // namespace subsume

#include "core/lessons/markdown.h"

#include <md4c.h>

namespace subsume::lessons {
namespace {

QString escapedText(const MD_CHAR* text, MD_SIZE size) {
    return QString::fromUtf8(text, size).toHtmlEscaped();
}

int appendHtml(void* html, const QString& more) {
    *static_cast<QString*>(html) += more;
    return 0;
}

template <bool IsEnd>
QString htmlTag(const char* name) {
    return *name == '\0' ? QString() : QString(IsEnd ? "</" : "<") + name + u'>';
}

template <bool IsEnd>
int takeBlock(MD_BLOCKTYPE type, void* detail, void* html) {
    if (type == MD_BLOCK_OL && !IsEnd)
        return appendHtml(
            html, QStringLiteral("<ol start=\"%1\">").arg(static_cast<MD_BLOCK_OL_DETAIL*>(detail)->start));
    if (type == MD_BLOCK_H)
        return appendHtml(html, IsEnd ? "</strong></p>" : "<p><strong>");
    return appendHtml(html, htmlTag<IsEnd>(type == MD_BLOCK_P       ? "p"
                                           : type == MD_BLOCK_UL    ? "ul"
                                           : type == MD_BLOCK_OL    ? "ol"
                                           : type == MD_BLOCK_LI    ? "li"
                                           : type == MD_BLOCK_QUOTE ? "blockquote"
                                           : type == MD_BLOCK_CODE  ? "pre"
                                                                    : ""));
}

template <bool IsEnd>
int takeSpan(MD_SPANTYPE type, void* detail, void* html) {
    if (IsEnd && (type == MD_SPAN_A || type == MD_SPAN_IMG)) {
        const MD_ATTRIBUTE& address = type == MD_SPAN_A ? static_cast<MD_SPAN_A_DETAIL*>(detail)->href
                                                        : static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src;
        return appendHtml(html, " (" + escapedText(address.text, address.size) + u')');
    }
    return appendHtml(html, htmlTag<IsEnd>(type == MD_SPAN_EM       ? "em"
                                           : type == MD_SPAN_STRONG ? "strong"
                                           : type == MD_SPAN_CODE   ? "code"
                                                                    : ""));
}

int takeText(MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* html) {
    return appendHtml(html, type == MD_TEXT_BR         ? "<br>"
                            : type == MD_TEXT_NULLCHAR ? ""
                                                       : escapedText(text, size));
}

} // namespace

QString markdownAsHtml(const QString& markdown) {
    const MD_PARSER parser{0,
                           MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS,
                           takeBlock<false>,
                           takeBlock<true>,
                           takeSpan<false>,
                           takeSpan<true>,
                           takeText,
                           nullptr,
                           nullptr};
    const QByteArray bytes = markdown.toUtf8();
    QString html;
    if (md_parse(bytes.constData(), static_cast<MD_SIZE>(bytes.size()), &parser, &html) != 0)
        throw std::bad_alloc();
    return html;
}

} // namespace subsume::lessons

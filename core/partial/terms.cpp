#include "core/partial/terms.h"

#include "core/annotation/closed_words.h"
#include "core/text/post_tokens.h"
#include "core/text/stemmer.h"
#include "core/text/stop_words.h"

#include <algorithm>
#include <cmath>

namespace subsume::partial {
namespace {

/// Bengali joins the negation of a past event to its verb: করেনি, যাননি.
bool endsInNegation(std::string_view form) {
    return form.ends_with("েনি") || form.ends_with("ননি") || form.ends_with("\u09bcনি");
}

} // namespace

Terms termsOf(std::string_view text) {
    Terms terms;
    for (PostToken& token : splitPost(text)) {
        if (!token.isWordLike() || token.form.empty())
            continue;
        Term& term = terms.emplace_back();
        term.span = Span::of(token.written, text);
        term.isStopWord = isStopWord(token.form);
        term.isNegation =
            english::isNegation(token.form) || isBengaliNegation(token.form) || endsInNegation(token.form);
        term.isNumber = token.kind == PostToken::Kind::Number;
        term.stem = stemOf(token.form == "n't" ? "not" : token.form);
        term.form = std::move(token.form);
    }
    return terms;
}

Terms contentOf(const Terms& terms) {
    Terms content = terms;
    if (!std::ranges::all_of(terms, &Term::isStopWord))
        std::erase_if(content, [](const Term& term) { return term.isStopWord; });
    std::ranges::stable_sort(content, {}, &Term::stem);
    content.erase(std::ranges::unique(content, {}, &Term::stem).begin(), content.end());
    return content;
}

double binaryCosine(std::size_t shared, std::size_t left, std::size_t right) {
    return shared == 0 ? 0 : static_cast<double>(shared) / std::sqrt(static_cast<double>(left * right));
}

} // namespace subsume::partial

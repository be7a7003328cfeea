#include "core/partial/word_features.h"

#include "core/amr/diagnostic.h"
#include "core/lexicon/vector_source.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <set>

namespace subsume::partial {
namespace {

template <typename Item>
std::size_t sharedCount(const std::set<Item>& left, const std::set<Item>& right) {
    return std::ranges::count_if(left, [&](const Item& item) { return right.contains(item); });
}

double shareOf(std::size_t part, std::size_t whole) {
    return whole == 0 ? 0 : std::min(1.0, static_cast<double>(part) / static_cast<double>(whole));
}

/// Pairs of stems `distance` apart; at 0, the stems themselves.
std::set<std::pair<std::string_view, std::string_view>> stemPairs(const Terms& terms, std::size_t distance) {
    std::set<std::pair<std::string_view, std::string_view>> pairs;
    for (std::size_t index = distance; index < terms.size(); ++index)
        pairs.emplace(terms[index - distance].stem, terms[index].stem);
    return pairs;
}

std::size_t commonSubsequenceLength(const Terms& left, const Terms& right) {
    std::vector<std::size_t> row(right.size() + 1);
    for (const Term& term : left)
        for (std::size_t column = 0, diagonal = 0; column < right.size(); ++column)
            diagonal = std::exchange(row[column + 1], term.stem == right[column].stem
                                                          ? diagonal + 1
                                                          : std::max(row[column], row[column + 1]));
    return row.back();
}

std::set<QString> letterTrigrams(const Terms& terms) {
    std::set<QString> trigrams;
    for (const Term& term : terms) {
        const QString padded = u' ' + toQString(term.form) + u' ';
        for (qsizetype start = 0; start + 3 <= padded.size(); ++start)
            trigrams.insert(padded.mid(start, 3));
    }
    return trigrams;
}

std::set<std::string_view> stemsWhere(const Terms& terms, bool Term::*test) {
    std::set<std::string_view> stems;
    for (const Term& term : terms)
        if (term.*test)
            stems.insert(term.stem);
    return stems;
}

double nearestInWordNet(const Term& term, const Terms& others, const AncestorsOfWord& ancestors) {
    double best = 0;
    for (const Term& other : others)
        best = std::max(best, term.stem == other.stem ? 1
                                                      : WordNetwork::similarity(ancestors.at(term.form),
                                                                                ancestors.at(other.form)));
    return best;
}

} // namespace

void addLexicalFeatures(Features& features, const BySide<Terms>& terms) {
    const auto& [premise, hypothesis] = terms;
    const auto shared = [](const BySide<Terms>& both, std::size_t distance) {
        return sharedCount(stemPairs(both.premise, distance), stemPairs(both.hypothesis, distance));
    };
    const BySide<Terms> content{contentOf(premise), contentOf(hypothesis)};
    const std::size_t distinct =
        stemPairs(premise, 0).size() + stemPairs(hypothesis, 0).size() - shared(terms, 0);
    features.set(Feature::Cosine,
                 binaryCosine(shared(content, 0), content.premise.size(), content.hypothesis.size()));
    features.set(Feature::Unigram, shareOf(shared(terms, 0), distinct));
    features.set(Feature::Bigram, shareOf(shared(terms, 1), distinct));
    features.set(Feature::SkipGram, shareOf(shared(terms, 2), distinct));
    features.set(Feature::Lcs, shareOf(commonSubsequenceLength(premise, hypothesis), distinct));

    const BySide<std::set<QString>> trigrams{letterTrigrams(premise), letterTrigrams(hypothesis)};
    const std::size_t sharedTrigrams = sharedCount(trigrams.premise, trigrams.hypothesis);
    features.set(Feature::Trigrams,
                 binaryCosine(sharedTrigrams, trigrams.premise.size(), trigrams.hypothesis.size()));
    features.set(Feature::Negation, std::ranges::any_of(premise, &Term::isNegation) !=
                                        std::ranges::any_of(hypothesis, &Term::isNegation));
    int sidesWithOwnNumber = 0;
    for (const Side side : bothSides) {
        sidesWithOwnNumber += static_cast<int>(!std::ranges::includes(
            stemsWhere(terms[opposite(side)], &Term::isNumber), stemsWhere(terms[side], &Term::isNumber)));
        features.set(ofSide(Feature::TrigramsH, side), shareOf(sharedTrigrams, trigrams[side].size()));
        double letters = 0;
        for (const Term& term : terms[side])
            letters += amr::characterCount(term.form);
        features.set(ofSide(Feature::LengthH, side), std::log1p(letters));
    }
    features.set(Feature::Numbers, sidesWithOwnNumber);
}

bool isMatched(const Term& term, const Terms& others, const AncestorsOfWord& ancestors) {
    return nearestInWordNet(term, others, ancestors) == 1 ||
           (term.isNegation && std::ranges::any_of(others, &Term::isNegation));
}

void addCoverageFeatures(Features& features, const BySide<Terms>& terms, const AncestorsOfWord& ancestors) {
    const BySide<Terms> content{contentOf(terms.premise), contentOf(terms.hypothesis)};
    double nearness = 0;
    bool isKnown = true;
    for (const Side side : bothSides) {
        std::size_t matched = 0;
        for (const Term& term : content[side]) {
            nearness += nearestInWordNet(term, content[opposite(side)], ancestors);
            matched += isMatched(term, content[opposite(side)], ancestors) ? 1 : 0;
        }
        features.set(ofSide(Feature::WordsH, side), shareOf(matched, content[side].size()));
        features.set(ofSide(Feature::MissingH, side), std::log1p(content[side].size() - matched));
        isKnown &= std::ranges::any_of(content[side], [&](const Term& term) {
            return !term.isNumber && !ancestors.at(term.form).empty();
        });
    }
    if (isKnown)
        features.set(Feature::WordNet,
                     nearness / static_cast<double>(content.premise.size() + content.hypothesis.size()));
}

void addVectorFeatures(Features& features, const BySide<Terms>& terms, const VectorSource& vectors) {
    const Terms premise = contentOf(terms.premise);
    Terms all = premise;
    std::ranges::copy(contentOf(terms.hypothesis), std::back_inserter(all));
    const Eigen::Index rows = std::ssize(premise);
    const Eigen::Index columns = std::ssize(all) - rows;
    Eigen::MatrixXf units = Eigen::MatrixXf::Zero(vectors.dimensions(), std::ssize(all));
    for (Eigen::Index index = 0; index < units.cols(); ++index)
        if (vectors.lookUp(all[index].form,
                           {units.col(index).data(), static_cast<std::size_t>(units.rows())}))
            units.col(index).normalize();
    if (units.leftCols(rows).isZero() || units.rightCols(columns).isZero())
        return;

    Eigen::MatrixXf alike = (units.transpose() * units).cwiseMax(0).cwiseMin(1);
    for (Eigen::Index row = 0; row < alike.rows(); ++row)
        for (Eigen::Index column = 0; column < alike.cols(); ++column)
            if (all[row].stem == all[column].stem)
                alike(row, column) = 1;
    const Eigen::MatrixXf across = alike.topRightCorner(rows, columns);
    const BySide<Eigen::VectorXf> best{across.rowwise().maxCoeff(), across.colwise().maxCoeff().transpose()};
    for (const Side side : bothSides) {
        features.set(ofSide(Feature::VectorsH, side), best[side].mean());
        features.set(ofSide(Feature::WeakestH, side), best[side].minCoeff());
    }
    // The paper divides by the distinct words of the pair, so a shared one counts once.
    const auto twice = static_cast<double>(
        sharedCount(stemPairs(premise, 0), stemPairs({all.begin() + rows, all.end()}, 0)));
    features.set(Feature::Vectors, (best.premise.sum() + best.hypothesis.sum() - twice) /
                                       (static_cast<double>(all.size()) - twice));
    // Squaring keeps the many faint similarities from drowning the few strong ones.
    const Eigen::MatrixXf soft = alike.cwiseAbs2();
    features.set(Feature::SoftCosine,
                 std::min(1.0F, soft.topRightCorner(rows, columns).sum() /
                                    std::sqrt(soft.topLeftCorner(rows, rows).sum() *
                                              soft.bottomRightCorner(columns, columns).sum())));
}

} // namespace subsume::partial

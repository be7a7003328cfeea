#pragma once

#include "app/desktop/state/listing.h"
#include "app/desktop/state/parsing.h"

namespace subsume {

class GraphEditor;
struct Corrections;

/// The edits that menus, buttons and editors offer, each one undoable step.
class PairEditor {
public:
    PairEditor(Document& document, Selection& selection, Listing& listing, Parsing& parsing)
        : m_document(document), m_selection(selection), m_listing(listing), m_parsing(parsing) {}

    /// `shownSide` is the side on the screen, which is the other one while the pair is swapped.
    void typeSentence(Side shownSide, std::string_view sentence);
    void typeGraph(Side shownSide, std::string_view penman);
    /// Throws an InputError, and changes nothing, if the edit is not possible.
    void editGraph(Side shownSide, const QString& title, const std::function<void(GraphEditor&)>& change);
    void correct(Side shownSide, const QString& title, const std::function<void(Corrections&)>& change);
    /// Refuses one of Cover's assumptions for this pair, or allows it again.
    void setRefused(const std::string& rule, bool isRefused);
    void typeNote(const QString& note);
    void typeTags(const QString& commaSeparated);
    void setLabel(std::optional<Label> label);
    void tidyGraphs();
    void revert();
    /// With the two graphs in `pasted`, if it has just two.
    void addPair(std::string_view pasted);
    /// Only a pair that the user added can be removed.
    [[nodiscard]] bool canRemovePair() const;
    void removePair();

    void setTag(const PairList& pairs, const QString& tag, bool on);
    void toggleDisputed(const PairList& pairs);

    /// For each other pair with the sentence of one of the selected pair's repaired graphs, the graphs it
    /// would get.
    [[nodiscard]] std::map<int, BySide<std::string_view>> sharedRepairs() const;
    void applyRepairsToAll();

private:
    void editSelected(const QString& title, const QString& typingInto,
                      const std::function<void(const Dataset&, Pair&, Annotation&)>& change);
    void annotate(const QString& title, const PairList& pairs,
                  const std::function<void(Annotation&)>& change);

    Document& m_document;
    Selection& m_selection;
    Listing& m_listing;
    Parsing& m_parsing;
};

QStringList allTags(const Project& project);

} // namespace subsume

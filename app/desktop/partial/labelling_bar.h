#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/listing.h"
#include "app/desktop/state/selection.h"
#include "core/corpus/partial_class.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLineEdit;

namespace subsume {

/// Lets one person give the open pair a class with the keys 1 to 4, and moves on to the next pair.
class LabellingBar : public QWidget {
    Q_OBJECT

public:
    explicit LabellingBar(Document& document, Selection& selection, const Listing& listing,
                          QWidget* parent = nullptr);

    /// Whether the product's and other people's answers are to be hidden.
    [[nodiscard]] bool isBlind() const;

signals:
    void blindnessChanged();

private:
    [[nodiscard]] QString person() const;
    void give(std::optional<PartialClass> partialClass);
    void showLabels();

    Document& m_document;
    Selection& m_selection;
    const Listing& m_listing;
    QLineEdit* m_person;
    QButtonGroup* m_buttons;
    QCheckBox* m_blind;
    QLabel* m_given;
};

} // namespace subsume

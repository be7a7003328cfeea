#include "app/desktop/dialogs/figure_dialog.h"

#include "widgets/graph/scene.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>

namespace subsume {

FigureDialog::FigureDialog(std::shared_ptr<const ExplainedPair> explained, PairFigureOptions options,
                           QWidget* parent)
    : QDialog(parent),
      m_explained(std::move(explained)),
      m_options(std::move(options)),
      m_preview(new QLabel),
      m_remark(theme::plainLabel()) {
    constexpr double usualWidth = 15;
    setWindowTitle(tr("Figure for a paper"));
    m_preview->setObjectName("preview");
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setAccessibleName(tr("Preview"));
    m_remark->setObjectName("figureRemark");
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setWidget(m_preview);
    auto* width = new QDoubleSpinBox;
    width->setObjectName("width");
    width->setRange(4, 40);
    width->setDecimals(1);
    width->setSuffix(tr(" cm"));
    width->setValue(m_options.width = m_options.width > 0 ? m_options.width : usualWidth);
    auto* widthLabel = new QLabel(tr("&Width"));
    widthLabel->setBuddy(width);
    const Explanation& explanation = m_explained->explanation;
    QWidget* copyBoxes = addCopyButton("copyBoxes", tr("Copy the boxes as LaTeX"), [this] {
        QApplication::clipboard()->setText(boxesLatex(*m_explained));
    });
    copyBoxes->setEnabled(explanation.forms.has_value());
    QWidget* controls =
        columnOf({addChoice("showsVerdict", tr("&Verdict"), m_options.showsVerdict),
                  addChoice("showsSentences", tr("S&entences"), m_options.showsSentences),
                  addChoice("showsGraphs", tr("&Graphs"), m_options.showsGraphs),
                  addChoice("showsBoxes", tr("&Boxes"), m_options.showsBoxes, explanation.forms.has_value()),
                  addChoice("showsReasons", tr("&Reasons"), m_options.showsReasons),
                  addChoice("showsCounterExample", tr("C&ounter-example"), m_options.showsCounterExample,
                            explanation.counterExample.has_value()),
                  addChoice("isPlain", tr("&Plain words in the graphs"), m_options.style.isPlain),
                  addChoice("isGrey", tr("Gre&yscale"), m_options.isGrey),
                  rowOf({widthLabel, {width, 1}}),
                  {nullptr, 1},
                  addCopyButton("copyFigure", tr("Copy the figure"),
                                [this] {
                                    QApplication::clipboard()->setMimeData(
                                        figureForClipboard(pairFigure(m_explained, m_options)).release());
                                }),
                  addCopyButton("copyExample", tr("Copy a numbered example as LaTeX"),
                                [this] { QApplication::clipboard()->setText(exampleLatex(*m_explained)); }),
                  copyBoxes});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* save =
        buttons->addButton(tr("&Save as PDF, SVG, PNG or TikZ…"), QDialogButtonBox::ActionRole);
    save->setObjectName("saveFigure");
    save->setDefault(true);
    fillWith(this, {{rowOf({{area, 1}, controls}), 1}, rowOf({{m_remark, 1}, buttons})});
    layout()->setContentsMargins(8, 8, 8, 8);
    resize(880, 560);

    connect(width, &QDoubleSpinBox::valueChanged, this, [this](double centimetres) {
        m_options.width = centimetres;
        showPreview();
    });
    connect(save, &QPushButton::clicked, this, &FigureDialog::wantsToSave);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPreview();
}

QCheckBox* FigureDialog::addChoice(const char* name, const QString& text, bool& option, bool isOffered) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(option && isOffered);
    box->setEnabled(isOffered);
    connect(box, &QCheckBox::toggled, this, [this, &option](bool isOn) {
        option = isOn;
        showPreview();
    });
    return box;
}

QWidget* FigureDialog::addCopyButton(const char* name, const QString& text,
                                     const std::function<void()>& copy) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, copy] {
        try {
            copy();
            m_remark->setText(tr("Copied."));
        } catch (const InputError& error) {
            m_remark->setText(error.problem().message);
        }
    });
    return button;
}

void FigureDialog::showPreview() {
    constexpr double pointsPerPixel = 0.75;
    constexpr double leastReadable = 6;
    try {
        const Figure figure = pairFigure(m_explained, m_options);
        QPixmap preview = QPixmap::fromImage(figureImage(figure).scaled(
            figure.size * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
        preview.setDevicePixelRatio(devicePixelRatioF());
        m_preview->setPixmap(preview);
        const double points = Scene::smallText * pointsPerPixel * figure.zoom;
        m_remark->setText((points < leastReadable ? tr("⚠ At this width the smallest text is only %1 pt.")
                                                  : tr("At this width the smallest text is %1 pt."))
                              .arg(points, 0, 'f', 1));
    } catch (const InputError& error) {
        m_preview->clear();
        m_remark->setText(error.problem().message);
    }
}

} // namespace subsume

#include "app/desktop/dialogs/settings_dialog.h"

#include "core/models/store/model_store.h"

#include <QComboBox>
#include <QDoubleSpinBox>

namespace subsume {
namespace {

void listModels(QComboBox* combo, ModelKind kind, const QString& current) {
    const QString usual = defaultModelName(kind);
    combo->insertItem(0,
                      usual.isEmpty() ? SettingsDialog::tr("default (no model is installed)")
                                      : SettingsDialog::tr("default (%1)").arg(usual),
                      "");
    for (const QString& name : installedModelNames(kind))
        combo->addItem(name, name);
    selectValue(combo, current);
}

} // namespace

SettingsDialog::SettingsDialog(MetricSettings settings, QWidget* parent)
    : FormDialog(tr("Metric settings"), parent),
      m_settings(std::move(settings)),
      m_root(new QComboBox),
      m_vectors(new QComboBox),
      m_encoder(new QComboBox),
      m_classifier(new QComboBox) {
    // In the order of smatch::RootTriple.
    m_root->addItems({tr("must have the same concept, as in the paper"),
                      tr("need only be paired, as in smatch.py"), tr("do not count")});
    m_root->setCurrentIndex(static_cast<int>(m_settings.root));
    m_root->setObjectName("root");
    addField(tr("Smatch: the &roots"), m_root);

    m_vectors->addItem(tr("none: only equal words match"), "none");
    listModels(m_vectors, ModelKind::Encoder, m_settings.vectors);
    addFileChoice(tr("NMover, WWLK: word vectors"), m_vectors, m_settings.vectors,
                  tr("GloVe, word2vec or fastText vectors"));
    m_steps = addNumber(tr("WWLK: &steps (K)"), "steps", m_settings.wwlkSteps,
                        {0, MetricSettings::mostWwlkSteps}, 0);

    listModels(addField(tr("BertSco: &encoder"), m_encoder), ModelKind::Encoder, m_settings.encoder);
    listModels(addField(tr("NLI: &classifier"), m_classifier), ModelKind::Classifier, m_settings.classifier);
    addNote(tr("Models are installed under Data > Models and data."));
}

MetricSettings SettingsDialog::settings() const {
    MetricSettings chosen = m_settings;
    chosen.root = static_cast<smatch::RootTriple>(m_root->currentIndex());
    chosen.vectors = m_vectors->currentData().toString();
    chosen.wwlkSteps = static_cast<int>(m_steps->value());
    chosen.encoder = m_encoder->currentData().toString();
    chosen.classifier = m_classifier->currentData().toString();
    return chosen;
}

} // namespace subsume

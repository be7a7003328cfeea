#include "widgets/argument/situation_picture.h"

#include "core/support/problem.h"
#include "widgets/theme.h"

#include <QEvent>
#include <QPainter>

#include <numeric>

namespace subsume {
namespace {

constexpr qreal pictureMargin = 12;

/// The individuals that arrows connect, as one graph each.
std::vector<ShownGraph> groupsOf(const CounterExample& example) {
    constexpr qsizetype mostTraits = 3;
    std::vector<int> groups(example.individuals.size());
    std::iota(groups.begin(), groups.end(), 0);
    for (const CounterExample::Relation& relation : example.relations)
        std::ranges::replace(groups, int{groups[relation.to]}, int{groups[relation.from]});
    std::vector<ShownGraph> graphs(groups.size());
    std::vector<int> places;
    for (int index = 0; const CounterExample::Individual& own : example.individuals) {
        std::vector<ShownGraph::Node>& nodes = graphs[groups[index]].nodes;
        places.push_back(static_cast<int>(nodes.size()));
        nodes.push_back(
            {index++, own.name,
             own.traits.size() > mostTraits + 1 ? own.traits.first(mostTraits) << "…" : own.traits});
    }
    for (const auto& [from, to, text] : example.relations)
        graphs[groups[from]].edges.push_back({0, places[from], places[to], text});
    std::erase_if(graphs, [](const ShownGraph& it) { return it.nodes.empty(); });
    return graphs;
}

} // namespace

SituationPicture::SituationPicture(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("The individuals of the counter-example"));
}

Scene SituationPicture::sceneOf(const CounterExample& example, const QPalette& palette, qreal width) {
    const QColor text = palette.color(QPalette::Text);
    Scene scene{{0, 0}};
    QPointF corner(pictureMargin, pictureMargin);
    for (const ShownGraph& group : groupsOf(example)) {
        const GraphLayout layout = layOutGraph(group);
        if (corner.x() > pictureMargin && corner.x() + layout.size.width() + pictureMargin > width)
            corner = {pictureMargin, scene.size.height()};
        for (const GraphLayout::EdgeRoute& edge : layout.edges) {
            scene.items.emplace_back(Scene::Line{edge.path.translated(corner), QPen(text, 1.2), true});
            scene.items.emplace_back(Scene::Box{edge.labelBox.translated(corner), edge.text, text});
        }
        for (const GraphLayout::NodeBox& node : layout.nodes) {
            scene.items.emplace_back(Scene::Box{.rect = node.box.translated(corner),
                                                .pen = QPen(text, 1.2),
                                                .fill = palette.color(QPalette::AlternateBase),
                                                .radius = 12});
            scene.items.emplace_back(
                Scene::Box{node.textBox.translated(corner), node.text, text, Scene::largeText});
            for (qsizetype line = 0; line < node.notes.size(); ++line)
                scene.items.emplace_back(
                    Scene::Box{node.noteBoxes[line].translated(corner), node.notes[line], text});
        }
        corner.rx() += layout.size.width() + pictureMargin;
        scene.size = scene.size.expandedTo({corner.x(), corner.y() + layout.size.height() + pictureMargin});
    }
    return scene;
}

void SituationPicture::setExample(CounterExample example) {
    m_example = std::move(example);
    layOut();
}

void SituationPicture::layOut() {
    constexpr qreal usualWidth = 380;
    try {
        m_scene = sceneOf(m_example, palette(), usualWidth);
    } catch (const InputError& error) {
        m_scene = {{usualWidth, 40},
                   {Scene::Box{{0, 0, usualWidth, 40}, error.problem().message, theme::faded(palette())}}};
    }
    if (m_example.individuals.empty())
        m_scene = {{usualWidth / 2, 40},
                   {Scene::Box{{0, 0, usualWidth / 2, 40},
                               tr("Nobody and nothing"),
                               theme::faded(palette()),
                               Scene::largeText}}};
    setMinimumSize(m_scene.size.toSize());
    update();
}

bool SituationPicture::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        layOut();
    return QWidget::event(event);
}

void SituationPicture::paintEvent(QPaintEvent* /*event*/) {
    if (m_scene.size.isEmpty())
        return;
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const qreal scale =
        std::clamp(std::min(width() / m_scene.size.width(), height() / m_scene.size.height()), 1.0, 1.4);
    painter.translate((width() - scale * m_scene.size.width()) / 2,
                      (height() - scale * m_scene.size.height()) / 2);
    painter.scale(scale, scale);
    m_scene.paint(painter);
}

} // namespace subsume

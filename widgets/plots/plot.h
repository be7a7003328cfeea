#pragma once

#include <QWidget>

class QCustomPlot;

namespace subsume {

/// Two axes and a legend that follow the theme and can be drawn into a file. What is on the layer
/// `liveLayer` is redrawn alone, so that following a slider is quick.
class Plot : public QWidget {
    Q_OBJECT

public:
    Plot(const QString& xLabel, const QString& yLabel, QWidget* parent);

    void setXLabel(const QString& label);
    void setTextFont(const QFont& font);
    [[nodiscard]] QStringList legend() const;
    /// Where a point of the data is, in the coordinates of canvas().
    [[nodiscard]] QPoint pixelOf(QPointF point) const;
    [[nodiscard]] QWidget* canvas() const;
    /// Draws the plot in a palette of its own, for a file.
    void paintInto(QPaintDevice& device, QSize size, qreal scale, const QPalette& colours);

protected:
    static constexpr auto liveLayer = "live";

    [[nodiscard]] QCustomPlot& plot() const { return *m_plot; }
    void redraw(bool everything);
    /// Colours what a subclass has added.
    virtual void colourItems(const QPalette& /*colours*/) {}
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void applyPalette(const QPalette& colours);

    QCustomPlot* m_plot;
    bool m_redrawQueued = false;
    bool m_redrawEverything = false;
};

} // namespace subsume

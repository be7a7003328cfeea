#pragma once

#include "widgets/graph/scene.h"

namespace subsume {

/// A `tikzpicture` in which a pixel of the scene is `points` long. It needs only the package tikz.
QString tikzPicture(const Scene& scene, double points);

} // namespace subsume

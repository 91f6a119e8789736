// What the shaders in shaders/world/soups need to be told.
#pragma once

#include "gpu/jobs/job.hpp"

namespace chromalife::gpu {

/// A row job. Both jobs refer to `soup` and `laws`, which must outlive them.
Job sowingJob(Selection whole, const Soup& soup, const Laws& laws);
/// A colour job, for a soup that has a shape.
Job regionsJob(Selection whole, const Soup& soup, const Laws& laws);

}  // namespace chromalife::gpu

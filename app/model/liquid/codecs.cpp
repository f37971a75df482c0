// How the Liquid screen's jobs travel to a worker. They are together because the codec is slow to compile.
#include "app/model/job_codec.hpp"
#include "app/model/liquid/experiments.hpp"
#include "app/model/liquid/watch.hpp"

namespace shoal {

template struct JobCodec<lab::TaskRequest>;
template struct JobCodec<lab::WatchRequest>;
template struct JobCodec<lab::CollectRequest>;
template struct JobCodec<lab::FitRequest>;
template struct JobCodec<lab::ExperimentRequest>;

}  // namespace shoal

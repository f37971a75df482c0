# An R peer's turn; engine.mjs describes the protocol.

arguments <- commandArgs(trailingOnly = TRUE)
folder <- arguments[2]
pairs <- arguments[-(1:2)]
settings <- type.convert(setNames(as.list(sub(".*=", "", pairs)), sub("=.*", "", pairs)), as.is = TRUE)
file <- file.path(folder, "points")
points <- matrix(readBin(file, "double", file.size(file) / 8), ncol = settings$dims, byrow = TRUE)
invisible(loadNamespace(sub("R ", "", arguments[1])))

run <- switch(settings$call,
  dbscan = function() dbscan::dbscan(points, settings$eps, settings$minPts)$cluster - 1,
  kDistances = function() sort(dbscan::kNNdist(points, settings$k - 1)),
  diana = function() cluster::diana(points, keep.diss = FALSE, keep.data = FALSE)$height
)

cpu <- function() sum(proc.time()[1:2])
take_sample <- function() {
  start <- cpu()
  repeats <- 0
  while (cpu() - start < 0.03) {
    answer <<- run()
    repeats <- repeats + 1
  }
  1000 * (cpu() - start) / repeats
}

deadline <- cpu() + settings$seconds
first <- take_sample()
writeBin(as.double(answer), file.path(folder, "answer"))
times <- c()
while (length(times) < settings$runs && cpu() < deadline) times <- c(times, take_sample())
writeLines(c(paste(if (length(times)) times else first, collapse = " "), readLines("/proc/self/status")))

# An R peer's turn; clustering.mjs describes the protocol.

arguments <- commandArgs(trailingOnly = TRUE)
folder <- arguments[2]
pairs <- arguments[-(1:2)]
setting <- function(key) as.numeric(sub(".*=", "", pairs[startsWith(pairs, paste0(key, "="))]))
file <- file.path(folder, "points")
points <- matrix(readBin(file, "double", file.size(file) / 8), ncol = setting("dims"), byrow = TRUE)

# The call that gives labels or merge heights.
run <- switch(arguments[1],
  "R dbscan" = function() dbscan::dbscan(points, setting("eps"), setting("minPts"))$cluster - 1,
  "R cluster" = function() cluster::diana(points, keep.diss = FALSE, keep.data = FALSE)$height
)

now <- function() as.numeric(Sys.time())
deadline <- now() + setting("seconds")
writeBin(as.double(run()), file.path(folder, "answer"))
times <- c()
while (length(times) == 0 || (length(times) < setting("runs") && now() < deadline)) {
  start <- now()
  run()
  times <- c(times, 1000 * (now() - start))
}
writeLines(c(paste(times, collapse = " "), readLines("/proc/self/status")))

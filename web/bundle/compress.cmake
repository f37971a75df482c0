# Writes INPUT.xz. It is over a quarter smaller than gzip's, which keeps the page within its size.
file(ARCHIVE_CREATE OUTPUT ${INPUT}.xz PATHS ${INPUT} FORMAT raw COMPRESSION XZ)

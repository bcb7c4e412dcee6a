/** A phone must hold the file in memory several times over. */
export const FILE_MEGABYTES = 64;

/** Of games' logs in a backup. The rest of a file's room is for editors that spread it out. */
export const LOG_BYTES = 48 << 20;

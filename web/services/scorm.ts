export const scormServices = {};

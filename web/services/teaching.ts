export const teachingServices = {};

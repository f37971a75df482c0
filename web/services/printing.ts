export const printingServices = {};

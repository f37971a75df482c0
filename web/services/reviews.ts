export const reviewServices = {};

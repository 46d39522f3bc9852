export function exporting(_sandbox) {}

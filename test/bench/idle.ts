export function idle(_sandbox) {}

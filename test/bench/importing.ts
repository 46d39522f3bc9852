export function importing(_sandbox) {}

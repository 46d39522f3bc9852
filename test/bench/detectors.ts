export function detectors(_sandbox) {}
